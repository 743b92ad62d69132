import type { Character } from "../format/character";
import { POINTS, type Points } from "../tokens/points";

type Field = keyof Character;

/** The fields that a roll's consequences changed, before and after. */
export type Settlement = Partial<Record<Field, { before: unknown; after: unknown }>>;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Storing a character may put its keys in another order. */
const same = (a: unknown, b: unknown): boolean =>
  a === b || (isObject(a) && isObject(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])));

/** Points add up, so one roll's can be taken back from under later gains, as long as they are still held. */
function rebased(earlier: Settlement, now: Points): Settlement {
  const { before, after } = (earlier.points ?? {}) as { before?: Points; after?: Points };
  if (!before || !after || POINTS.some(({ id }) => after[id] > before[id] && now[id] < after[id])) return earlier;
  const without = Object.fromEntries(POINTS.map(({ id }) => [id, now[id] - after[id] + before[id]]));
  return { ...earlier, points: { before: { ...now, ...without }, after: now } };
}

/**
 * Consequences apply as soon as the dice fall, so nothing is lost if the app closes. When a reroll or a forgotten
 * modifier changes the verdict, the earlier ones are taken back first. Points aside, a field that something else has
 * changed meanwhile is left as it is.
 */
export function resettle(
  character: Character,
  settled: Settlement,
  pay: (character: Character) => Character,
  settle: (character: Character) => Character,
): { character: Character; settlement: Settlement } {
  const earlier = rebased(settled, character.points);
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
