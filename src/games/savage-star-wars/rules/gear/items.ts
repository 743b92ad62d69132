import * as v from "valibot";
import type { Character } from "../format/character";
import { itemSchema, MOST_CREDITS, MOST_ITEMS, type Item } from "../format/gear";

export const itemFrom = (outline: v.InferInput<typeof itemSchema>): Item => v.parse(itemSchema, outline);

export const blankItem = (id: string, kind: Item["kind"]): Item =>
  itemFrom({
    id,
    name: "",
    kind,
    equipped: kind !== "item",
    ...(kind === "weapon" && { weapon: { skill: "skill/shooting", specialisation: "pistol", dice: [6, 6] } }),
  });

export const addItem = (character: Character, item: Item): Character => ({
  ...character,
  gear: [...character.gear, item].slice(0, MOST_ITEMS),
});

export const changeItem = (character: Character, id: string, change: (item: Item) => Item): Character => ({
  ...character,
  gear: character.gear.map((item) => (item.id === id ? change(item) : item)),
});

export const removeItem = (character: Character, id: string): Character => ({
  ...character,
  gear: character.gear.filter((item) => item.id !== id),
});

export const gearCost = (gear: readonly Item[]): number =>
  gear.reduce((sum, item) => sum + item.cost * item.quantity, 0);

export const addCredits = (character: Character, amount: number): Character => ({
  ...character,
  credits: Math.max(-MOST_CREDITS, Math.min(character.credits + amount, MOST_CREDITS)),
});
