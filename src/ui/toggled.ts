/** The list with or without an item, as a chip or a switch asks. It never holds the item twice. */
export function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return on ? [...others, item] : others;
}
