import { fold } from "./fold";
import { language } from "./language";

const GROUPED_FROM = 1000;

/** With a true minus. Small whole numbers skip Intl, whose first use is slow on a phone. */
export function number(value: number): string {
  const plain = Number.isInteger(value) && Math.abs(value) < GROUPED_FROM;
  return (plain ? String(value) : value.toLocaleString(language())).replace("-", "−");
}

export const signed = (value: number): string => (value > 0 ? "+" : "") + number(value);

/** Never rounds to a certainty that is not one. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  const figure = rounded === 0 && chance > 0 ? "<1" : rounded === 100 && chance < 1 ? ">99" : String(rounded);
  return figure + (language() === "fr" ? "\u202f%" : "%");
}

/** "2 Wounds". French takes the singular for 0. */
export function counted(count: number, one: string, many = `${one}s`): string {
  const singular = language() === "fr" ? Math.abs(count) < 2 : Math.abs(count) === 1;
  return `${number(count)} ${singular ? one : many}`;
}

const LAST_LINK = { conjunction: { fr: "et", en: "and" }, disjunction: { fr: "ou", en: "or" } };

/** Gives what Intl.ListFormat gives, whose first use alone is slow on a phone. */
export function listed(items: string[], type: keyof typeof LAST_LINK = "conjunction"): string {
  if (items.length < 2) return items.join();
  const comma = language() === "en" && items.length > 2 ? "," : "";
  return `${items.slice(0, -1).join(", ")}${comma} ${LAST_LINK[type][language()]} ${items.at(-1)}`;
}

export function byName<Item>(nameOf: (item: Item) => string): (a: Item, b: Item) => number {
  const keys = new Map<Item, string>();
  const key = (item: Item): string => {
    if (!keys.has(item)) keys.set(item, fold(nameOf(item)));
    return keys.get(item) as string;
  };
  return (a, b) => (key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0);
}
