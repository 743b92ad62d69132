import * as v from "valibot";

const amount = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));
const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(20));
const sides = v.picklist([4, 6, 8, 10, 12]);
const ids = v.array(v.string());

export const DICE = ["d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2", "d12+3", "d12+4", "d12+5", "d12+6"] as const;
export const POINT_KINDS = ["hero", "villain", "force", "darkSide"] as const;

export const STATS = [
  "size",
  "pace",
  /** Each point doubles Pace, once all else is counted; a negative one halves it. */
  "pace-doubling",
  "parry",
  "dodge",
  "toughness",
  "armour",
  "max-wounds",
  /** Steps of the running die, and a flat modifier to the running roll. */
  "running-step",
  "running",
  /** Steps of Strength for the load limit, for a weapon's minimum, and for the minimum of worn gear. */
  "load-step",
  "weapon-strength-step",
  "worn-strength-step",
  /** Kilograms of armour that do not count toward the load. */
  "free-armour-weight",
  /** The first step gives a d4 to unarmed damage. */
  "unarmed-step",
  "thrown-range",
  "healing-days",
  "fear-table",
  /** Points taken off the bonus of those who gang up, and off the roll and the damage of a power. */
  "gang-up-guard",
  "force-resistance",
  "threshold",
  "duration-multiplier",
] as const;

export const BUDGETS = [
  "attributes",
  "skills",
  "smarts-skills",
  "edges",
  "funds",
  "gear-funds",
  "gear-prices",
  "smarts-languages",
  /** Points of Hindrances that must be taken and buy nothing. */
  "owed-hindrances",
] as const;

/** Rules that are one of a kind. The engine asks for the capability, never for the Edge. */
export const CAPABILITIES = [
  "force",
  "dark-side-sensitive",
  "forsaken",
  "no-light-powers",
  "no-dark-powers",
  "advanced-domain",
  "extra-powers",
  "absorption",
  "power-surge",
  "channeling",
  "soul-drain",
  "berserk",
  "cheat-death",
  "vehicle-soak",
  "give-tokens",
  "temporary-skill",
  "both-weapons-parry",
  "deflect",
  "natural-weapons",
  "tiring",
  "hardy",
  "construct",
  "fearless",
  "fearsome",
  "leads-wild-cards",
] as const;

/** Circumstances: every one of `when` must hold, and none of `unless`. */
const conditional = { when: v.optional(ids), unless: v.optional(ids) };

/**
 * The rolls concerned, any of: `any` (every trait roll), `attribute/spirit`, `skill/notice`,
 * `skill/notice:alertness`, `linked/agility` (the skills of that attribute), `choice` (what the player chose).
 */
const onRolls = { on: ids, ...conditional };

export const effectSchema = v.variant("type", [
  /** Of the bonuses that share a `group`, only the highest counts. */
  v.strictObject({ type: v.literal("roll"), ...onRolls, add: amount, group: v.optional(v.string()) }),
  /** Cancels penalties: up to `points` (else all), from the entries in `sources` (else any). */
  v.strictObject({ type: v.literal("ignore"), ...onRolls, points: v.optional(count), sources: v.optional(ids) }),
  v.strictObject({ type: v.literal("reroll"), ...onRolls }),
  v.strictObject({ type: v.literal("extra-die"), ...onRolls }),
  v.strictObject({ type: v.literal("wild-die"), ...onRolls, sides }),
  v.strictObject({ type: v.literal("auto-fail"), ...onRolls }),
  /** Moves the trait's die itself, past its maximum if need be. */
  v.strictObject({ type: v.literal("die-step"), ...onRolls, steps: amount }),
  /** What making such a roll costs: a permanent point, or a condition. */
  v.strictObject({
    type: v.literal("aftermath"),
    ...onRolls,
    point: v.optional(v.picklist(POINT_KINDS)),
    condition: v.optional(v.string()),
  }),
  /** `on` names the attack; `die` adds an acing die; `raiseDie` replaces the die that a raise adds. */
  v.strictObject({
    type: v.literal("damage"),
    ...onRolls,
    add: v.optional(amount),
    die: v.optional(sides),
    raiseDie: v.optional(sides),
    multiply: v.optional(count),
  }),
  /** `limit` is the value past which this effect moves the stat no further. `group` is as for a roll. */
  v.strictObject({
    type: v.literal("stat"),
    ...conditional,
    stat: v.picklist(STATS),
    add: amount,
    limit: v.optional(amount),
    group: v.optional(v.string()),
  }),
  /** Happens once, when the entry is taken. With `from`, that point is converted instead of one being added. */
  v.strictObject({
    type: v.literal("point"),
    gain: v.picklist(POINT_KINDS),
    from: v.optional(v.picklist(POINT_KINDS)),
  }),
  v.strictObject({ type: v.literal("session-tokens"), add: amount }),
  /** `extra` more cards to keep one of; `redrawUpTo` is the highest card given back; `spare` cards go to allies. */
  v.strictObject({
    type: v.literal("initiative"),
    extra: v.optional(count),
    keep: v.optional(v.picklist(["best", "worst"])),
    redrawUpTo: v.optional(count),
    spare: v.optional(count),
  }),
  /** Applied in the order `set`, `add`, `multiply`. */
  v.strictObject({
    type: v.literal("budget"),
    budget: v.picklist(BUDGETS),
    set: v.optional(amount),
    add: v.optional(amount),
    multiply: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  }),
  /** The die that a trait has for free, and the highest that it may be raised to. */
  v.strictObject({
    type: v.literal("start"),
    trait: v.string(),
    die: v.picklist([...DICE, "unskilled"]),
    maximum: v.optional(v.picklist(DICE)),
  }),
  v.strictObject({ type: v.literal("link"), skill: v.string(), attribute: v.string() }),
  /** Gives an Edge, Hindrance or condition for nothing. It does not stack with the same one taken again. */
  v.strictObject({
    type: v.literal("grant"),
    ...conditional,
    id: v.string(),
    variant: v.optional(v.string()),
    detail: v.optional(v.strictObject({ fr: v.string(), en: v.string() })),
  }),
  v.strictObject({ type: v.literal("capability"), capability: v.picklist(CAPABILITIES) }),
  /** Boxes to tick off on the sheet. */
  v.strictObject({ type: v.literal("uses"), per: v.picklist(["round", "scene", "session"]), count }),
]);

export type Effect = v.InferOutput<typeof effectSchema>;
export type EffectOf<Type extends Effect["type"]> = Extract<Effect, { type: Type }>;
export type Die = (typeof DICE)[number];
export type PointKind = (typeof POINT_KINDS)[number];
export type Stat = (typeof STATS)[number];
export type Budget = (typeof BUDGETS)[number];
export type Capability = (typeof CAPABILITIES)[number];
