import type { Character } from "../format/character";

type Field = keyof Character;

/** The fields that a roll's consequences changed, before and after. */
export type Settlement = Partial<Record<Field, { before: unknown; after: unknown }>>;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Storing a character may put its keys in another order. */
const same = (a: unknown, b: unknown): boolean =>
  a === b || (isObject(a) && isObject(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])));

/**
 * Consequences apply as soon as the dice fall, so nothing is lost if the app closes. When a reroll or a forgotten
 * modifier changes the verdict, the earlier ones are taken back first. A field that something else has changed
 * meanwhile is left as it is.
 */
export function resettle(
  character: Character,
  earlier: Settlement,
  pay: (character: Character) => Character,
  settle: (character: Character) => Character,
): { character: Character; settlement: Settlement } {
  const fields = Object.keys(earlier) as Field[];
  const overtaken = fields.filter((field) => !same(character[field], earlier[field]?.after));
  const takenBack = fields
    .filter((field) => !overtaken.includes(field))
    .map((field) => [field, earlier[field]?.before]);

  const before = pay({ ...character, ...Object.fromEntries(takenBack) });
  const after: Character = {
    ...settle(before),
    ...Object.fromEntries(overtaken.map((field) => [field, before[field]])),
  };

  const settlement: Settlement = {};
  for (const field of Object.keys({ ...before, ...after }) as Field[]) {
    if (overtaken.includes(field)) settlement[field] = earlier[field];
    else if (!same(before[field], after[field])) settlement[field] = { before: before[field], after: after[field] };
  }
  return { character: after, settlement };
}
