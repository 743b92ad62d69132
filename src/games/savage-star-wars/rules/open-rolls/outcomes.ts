import { dequal } from "dequal/lite";
import type { PointKind } from "../../data/schema/effect";
import { setFatigue, setWounds } from "../character/conditions";
import { changeFight } from "../character/turn";
import { withReceived } from "../force/received";
import type { Clock } from "../format/campaign";
import type { Character } from "../format/character";
import { MOST_DISSONANCE, type ActivePower, type Received } from "../format/force";
import type { Item } from "../format/gear";
import { MOST_TOKENS, type Injury, type OwedRoll, type Token } from "../format/play";
import { changeItem } from "../gear/items";
import { declaredForTurn, setSwitch } from "../rolls/situation";

interface Counter {
  /** By what is counted: a colour, an item, a power. */
  read(character: Character): Record<string, number>;
  write(character: Character, value: number, of: string): Character;
}

const only = (read: (character: Character) => number | undefined, write: Counter["write"]): Counter => ({
  read: (character) => ({ "": read(character) ?? 0 }),
  write,
});

const ofItems = (read: (item: Item) => number, write: (item: Item, value: number) => Item): Counter => ({
  read: ({ gear }) => Object.fromEntries(gear.map((item) => [item.id, read(item)])),
  write: (character, value, of) => changeItem(character, of, (item) => write(item, value)),
});

type Lasting = Pick<ActivePower, "id"> & Partial<Pick<ActivePower, "roundsLeft" | "minutesLeft" | "extensions">>;

/** Of active powers and received effects alike. */
const ofPowers = (field: Exclude<keyof Lasting, "id">): Counter => ({
  read: ({ activePowers, received = [] }) =>
    Object.fromEntries(
      [...activePowers, ...received].flatMap((one: Lasting) =>
        one[field] === undefined ? [] : [[one.id, one[field]]],
      ),
    ),
  write: (character, value, of) => {
    const set = <One extends Lasting>(one: One): One => (one.id === of ? { ...one, [field]: value } : one);
    const activePowers = character.activePowers.map(set);
    return withReceived({ ...character, activePowers }, character.received?.map(set) ?? []);
  },
});

const COUNTERS = {
  wounds: only(({ wounds }) => wounds, setWounds),
  fatigue: only(({ fatigue }) => fatigue, setFatigue),
  dissonance: only(
    ({ dissonance }) => dissonance,
    (character, value) => ({ ...character, dissonance: Math.min(value, MOST_DISSONANCE) }),
  ),
  token: {
    read: ({ tokens }) => tokens,
    write: (character, value, of) => ({ ...character, tokens: { ...character.tokens, [of]: value } }),
  },
  point: {
    read: ({ points }) => points,
    write: (character, value, of) => ({ ...character, points: { ...character.points, [of]: value } }),
  },
  owedTests: only(
    ({ owedTests }) => owedTests,
    (character, value) => ({ ...character, owedTests: Math.min(value, MOST_TOKENS) }),
  ),
  credits: only(
    ({ credits }) => credits,
    (character, credits) => ({ ...character, credits }),
  ),
  soaked: only(
    ({ hit }) => hit?.soaked,
    (character, soaked) => (character.hit ? { ...character, hit: { ...character.hit, soaked } } : character),
  ),
  rage: only(
    ({ fight }) => fight?.rage,
    (character, rage) => changeFight(character, { rage }),
  ),
  shots: ofItems(
    ({ weapon }) => weapon?.ammunition ?? 0,
    (item, ammunition) => (item.weapon ? { ...item, weapon: { ...item.weapon, ammunition } } : item),
  ),
  quantity: ofItems(
    ({ quantity }) => quantity,
    (item, quantity) => ({ ...item, quantity }),
  ),
  rounds: ofPowers("roundsLeft"),
  minutes: ofPowers("minutesLeft"),
  extensions: ofPowers("extensions"),
} satisfies Record<string, Counter>;

interface Members {
  condition: Character["conditions"][number];
  stance: string;
  injury: Injury;
  owed: OwedRoll;
  power: ActivePower;
  received: Received;
  /** A condition that has been rolled against this round. */
  rolled: string;
  /** A token whose bonus lasts the round. */
  bonus: Token;
  declared: string;
  turnLost: true;
  /** The clock is one whole, and so is taken back as one. */
  clock: Clock;
}

interface List<Member> {
  read(character: Character): Member[];
  write(character: Character, members: Member[]): Character;
  /** What tells two members apart, where the list holds each only once. */
  idOf?(member: Member): string;
  /** Its other fields are counters of their own. */
  isCounted?: boolean;
  /** What it gains goes with a cost that is listed already. */
  isOnlyLost?: boolean;
}

const field = <Field extends "conditions" | "stances" | "injuries" | "owedRolls" | "activePowers">(
  name: Field,
): List<Character[Field][number]> => ({
  read: (character) => character[name],
  write: (character, members) => ({ ...character, [name]: members }),
});

const LISTS: { [Kind in keyof Members]: List<Members[Kind]> } = {
  condition: { ...field("conditions"), idOf: ({ id }) => id },
  stance: { ...field("stances"), idOf: String },
  injury: field("injuries"),
  owed: field("owedRolls"),
  power: { ...field("activePowers"), idOf: ({ id }) => id, isCounted: true },
  received: { read: ({ received = [] }) => received, write: withReceived, idOf: ({ id }) => id, isCounted: true },
  rolled: {
    read: ({ fight }) => fight?.rolled ?? [],
    write: (character, rolled) => changeFight(character, { rolled }),
    idOf: String,
  },
  bonus: {
    read: ({ fight }) => fight?.spent ?? [],
    write: (character, spent) => changeFight(character, { spent }),
    isOnlyLost: true,
  },
  turnLost: {
    read: ({ turnLost }) => (turnLost ? [turnLost] : []),
    write: ({ turnLost, ...character }, [lost]) => (lost ? { ...character, turnLost: lost } : character),
    idOf: String,
  },
  clock: {
    read: ({ clock }) => (clock ? [clock] : []),
    write: ({ clock, ...character }, [kept]) => (kept ? { ...character, clock: kept } : character),
    idOf: () => "clock",
  },
  declared: {
    read: declaredForTurn,
    write: (character, ids) =>
      [...declaredForTurn(character), ...ids].reduce((all, id) => setSwitch(all, id, ids.includes(id)), character),
    idOf: String,
  },
};

export interface Count {
  kind: keyof typeof COUNTERS;
  of: string;
  from: number;
  to: number;
}

/** Something that the character gained (`on`) or lost, and its place in its list. */
export type Mark = {
  [Kind in keyof Members]: { kind: Kind; on: boolean; member: Members[Kind]; index: number };
}[keyof Members];

/** One thing that really changed. It can be taken back alone, whatever else has happened since. */
export type Outcome = Count | Mark;

function countsBetween(before: Character, after: Character): Count[] {
  return Object.entries(COUNTERS).flatMap(([kind, { read }]) => {
    const later: Record<string, number> = read(after);
    return Object.entries(read(before)).flatMap(([of, from]) => {
      const to = later[of];
      return typeof to === "number" && to !== from ? [{ kind: kind as Count["kind"], of, from, to }] : [];
    });
  });
}

const listOf = (kind: string): List<unknown> => LISTS[kind as keyof Members] as List<unknown>;

function marksBetween(before: Character, after: Character): Mark[] {
  return Object.keys(LISTS).flatMap((kind) => {
    const { read, idOf, isCounted, isOnlyLost } = listOf(kind);
    const same = (a: unknown, b: unknown): boolean => (isCounted ? idOf?.(a) === idOf?.(b) : dequal(a, b));
    const onlyIn = (members: unknown[], others: unknown[], on: boolean): Mark[] => {
      const unmatched = [...others];
      return members.flatMap((member, index) => {
        const match = unmatched.findIndex((other) => same(member, other));
        if (match >= 0) unmatched.splice(match, 1);
        return match >= 0 ? [] : [{ kind, on, member, index } as Mark];
      });
    };
    const gained = isOnlyLost ? [] : onlyIn(read(after), read(before), true);
    return [...gained, ...onlyIn(read(before), read(after), false)];
  });
}

export const outcomesBetween = (before: Character, after: Character): Outcome[] => [
  ...countsBetween(before, after),
  ...marksBetween(before, after),
];

function placeOf(character: Character, { kind, member }: Mark): number {
  const { read, idOf } = listOf(kind);
  return read(character).findLastIndex((other) => (idOf ? idOf(other) === idOf(member) : dequal(other, member)));
}

function takeBackOne(character: Character, outcome: Outcome): Character {
  if ("from" in outcome) {
    const { read, write }: Counter = COUNTERS[outcome.kind];
    const now = read(character)[outcome.of];
    return now === undefined ? character : write(character, Math.max(0, now - outcome.to + outcome.from), outcome.of);
  }
  const { read, write, idOf } = listOf(outcome.kind);
  const place = placeOf(character, outcome);
  if (outcome.on) return place < 0 ? character : write(character, read(character).toSpliced(place, 1));
  return idOf && place >= 0 ? character : write(character, read(character).toSpliced(outcome.index, 0, outcome.member));
}

export const takeBack = (character: Character, outcomes: readonly Outcome[]): Character =>
  outcomes.reduce(takeBackOne, character);

const USED_UP: Outcome["kind"][] = ["owed", "power", "turnLost"];

/**
 * False once something that was gained has been used up: a point lost again, a roll made, a power ended, a lost turn
 * bought back. Nor can the clock be put back once more time has gone by.
 */
export const canTakeBack = (character: Character, outcomes: readonly Outcome[]): boolean =>
  outcomes.every((outcome) => {
    if ("from" in outcome)
      return outcome.kind !== "point" || character.points[outcome.of as PointKind] >= outcome.to - outcome.from;
    if (!outcome.on) return true;
    if (outcome.kind === "clock") return outcome.member.now === character.clock?.now;
    return !USED_UP.includes(outcome.kind) || placeOf(character, outcome) >= 0;
  });

/** Whether all that these outcomes changed is still as they left it. */
export const isUntouched = (character: Character, outcomes: readonly Outcome[]): boolean =>
  canTakeBack(character, outcomes) &&
  outcomes.every((outcome) =>
    "from" in outcome
      ? (COUNTERS[outcome.kind] as Counter).read(character)[outcome.of] === outcome.to
      : !outcome.on || placeOf(character, outcome) >= 0,
  );
