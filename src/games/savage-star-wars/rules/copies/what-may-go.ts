import * as v from "valibot";
import type { Effect } from "../../data/schema/effect";
import { powerFormSchema, type PowerForm } from "../../data/schema/power-form";
import { kindOf } from "../character/catalog";
import type { Advance, CustomEntry, Gain, PointChange, Pick as Taken } from "../format/build";
import type { Clock, Note, Page, Tally, Tiredness, Treated } from "../format/campaign";
import type { Character, Part } from "../format/character";
import type { Copy } from "../format/copy";
import { bareEffect } from "../format/fields";
import type { ActivePower, Power, Received } from "../format/force";
import type { Item, Weapon } from "../format/gear";
import type { Member, Npc } from "../format/npc";
import type { Fight, Hit, Injury, OwedRoll } from "../format/play";
import { each, eachValue, fields, partOf, type Take } from "./listing";

type Of<Field extends keyof Character> = NonNullable<Character[Field]>;

// Effects and forms are rules, whose schemas list their fields.
const effects: Take<Effect[]> = each((effect) => v.parse(bareEffect, effect));
const bareForm = powerFormSchema(v.object, bareEffect);
const forms: Take<PowerForm[]> = each((form) => v.parse(bareForm, form));

const copy = {
  pack: true,
  origin: true,
  taken: fields<NonNullable<Copy["taken"]>>({ version: true, marks: true }),
} as const;

const notes = partOf<string>("notes");

const SECRET = "hindrance/secret";

/** A Secret's detail counts as a note. */
const discreet =
  <T extends { id?: string }>(take: Take<T>): Take<T> =>
  (value, parts) =>
    take(value.id === SECRET && !parts.includes("notes") ? { ...value, detail: undefined } : value, parts);

const pick = discreet(fields<Taken>({ id: true, variant: true, choices: true, detail: true }));

type FieldOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Field> = Union extends unknown ? Union[Field & keyof Union] : never;

/** The fields of every type of gain, together. */
type AnyGain = { [Field in FieldOf<Gain>]?: ValueOf<Gain, Field> };

const gain: Take<Gain> = discreet(
  fields<AnyGain>({
    type: true,
    id: true,
    die: true,
    skill: true,
    pick,
    corrected: pick,
    detail: true,
    variant: true,
    means: true,
    was: pick,
    cost: true,
    dropped: true,
  }),
);

/** A custom Hindrance may tell a secret, so its text counts as a note. */
const customEntry: Take<CustomEntry> = (entry, parts) =>
  fields<CustomEntry>({
    id: true,
    name: true,
    text: partOf(kindOf(entry.id) === "hindrance" ? "notes" : "descriptions"),
    effects,
    switchName: true,
    severity: true,
    skill: true,
    language: true,
    replaced: true,
    ...copy,
  })(entry, parts);

const build = {
  concept: true,
  species: true,
  attributes: true,
  skills: eachValue(fields<Of<"skills">[string]>({ die: true, specialisations: true, setAside: true })),
  edges: each(pick),
  hindrances: each(pick),
  advances: each(
    fields<Advance>({
      gains: each(gain),
      history: true,
      deletedNames: true,
      darkSide: true,
      accepted: true,
      corrections: true,
    }),
  ),
  languages: true,
  custom: each(customEntry),
  creditsFrom: true,
  draft: true,
  onPaper: fields<Of<"onPaper">>({
    parry: true,
    dodge: true,
    toughness: true,
    armour: true,
    pace: true,
    runningSides: true,
    orderGiven: true,
    lacks: true,
  }),
  fundsPoints: true,
  accepted: true,
  pointChanges: each(fields<PointChange>({ source: true, gained: true, lost: true, waiting: true, outlived: true })),
} as const;

const conditions = each(fields<Of<"conditions">[number]>({ id: true, rounds: true }));
const hit = fields<Hit>({
  id: true,
  from: true,
  nonLethal: true,
  heavy: true,
  damage: true,
  armourPiercing: true,
  soaked: true,
  soakRoll: true,
  struck: fields<NonNullable<Hit["struck"]>>({ toughness: true, armour: true, shaken: true }),
});

const play = {
  points: fields<Of<"points">>({ hero: true, villain: true, force: true, darkSide: true }),
  consumed: true,
  tokens: fields<Of<"tokens">>({ white: true, red: true, blue: true, black: true, offered: true, yellow: true }),
  owedTests: true,
  session: true,
  wounds: true,
  fatigue: true,
  conditions,
  turnLost: true,
  injuries: each(fields<Injury>({ id: true, lasts: true, since: true })),
  hit,
  laterHits: each(hit),
  owedRolls: each(fields<OwedRoll>({ roll: true, lasts: true })),
  stances: true,
  used: true,
  adjustments: true,
  temporarySkill: fields<Of<"temporarySkill">>({ id: true, die: true, specialisation: true }),
  fight: fields<Fight>({
    round: true,
    card: true,
    choices: true,
    discarded: true,
    spare: true,
    redrawn: true,
    dealt: true,
    rage: true,
    rolled: true,
    deflections: true,
    unrolled: true,
    turn: true,
    complication: true,
    lostHold: true,
    yetToAct: true,
    afterRoll: false,
    fromTable: false,
    counted: false,
    spent: true,
  }),
} as const;

const timeLeft = { roundsLeft: true, minutesLeft: true } as const;

const lasting = each(
  fields<Received>({
    id: true,
    source: true,
    form: true,
    name: true,
    effects,
    ...timeLeft,
    once: true,
    sustainedBy: false,
    from: true,
    single: true,
    escape: fields<NonNullable<Received["escape"]>>({ trait: true, modifier: true }),
  }),
);

/** What somebody at the table keeps up stays there. */
const received: Take<Received[]> = (all, parts) =>
  lasting(
    all.filter(({ sustainedBy }) => !sustainedBy),
    parts,
  );

const force = {
  dissonance: true,
  powers: each(
    fields<Power>({
      id: true,
      name: true,
      preset: true,
      domain: true,
      tier: true,
      side: true,
      rank: true,
      points: true,
      threshold: true,
      duration: true,
      forms,
      nameOnly: true,
      stance: true,
      ...copy,
      notes,
    }),
  ),
  activePowers: each(
    fields<ActivePower>({
      id: true,
      power: true,
      name: true,
      on: true,
      form: true,
      effects,
      gives: effects,
      ...timeLeft,
      duration: true,
      threshold: true,
      extensions: true,
    }),
  ),
  received,
  dormant: false,
  dissonanceDeck: true,
} as const;

const weapon = fields<Weapon>({
  skill: true,
  specialisation: true,
  strength: true,
  dice: true,
  bonus: true,
  armourPiercing: true,
  range: true,
  rateOfFire: true,
  shots: true,
  ammunition: true,
  stun: true,
  heavy: true,
  linked: true,
});

const bag = {
  gear: each(
    fields<Item>({
      id: true,
      name: true,
      sample: true,
      kind: true,
      quantity: true,
      weight: true,
      cost: true,
      equipped: true,
      armour: true,
      parry: true,
      minimumStrength: true,
      weapon,
      ...copy,
      effects,
      notes,
    }),
  ),
  credits: true,
  notes,
  portrait: partOf<string>("portrait"),
} as const;

const note = fields<Note>({ id: true, at: true, text: true, about: true });

const page = fields<Page>({
  session: true,
  at: true,
  summary: partOf("diary"),
  ended: true,
  // One that came from an item, a power or an ally is still a note of the sheet.
  notes: partOf("diary", (all, parts) =>
    each(note)(
      all.filter(({ about }) => about === undefined || parts.includes("notes")),
      parts,
    ),
  ),
  money: each(
    fields<Page["money"][number]>({ by: true, reason: (reason, parts) => (parts.includes("diary") ? reason : "") }),
  ),
  advance: true,
  tally: fields<Tally>({ rolls: true, best: true, tokens: true }),
});

/** Without the diary, there still go the figures of the latest page and the latest advance earned, which are play. */
const diary: Take<Page[]> = (pages, parts) => {
  const inPlay = [pages.at(-1), pages.findLast(({ advance }) => advance)];
  return each(page)(
    pages.filter((one) => parts.includes("diary") || inPlay.includes(one)),
    parts,
  );
};

const clock = fields<Clock>({
  now: true,
  skips: true,
  woundDates: true,
  healingFrom: true,
  treated: each(fields<Treated>({ who: true, wounds: true, at: true })),
  tiredness: each(fields<Tiredness>({ cause: true, since: true })),
});

const campaign = {
  clock,
  diary,
  abandoned: partOf("diary", each(page)),
} as const;

const npc = fields<Npc>({
  members: each(
    fields<Member>({
      wounds: true,
      fatigue: true,
      conditions,
      turnLost: true,
      hit,
      laterHits: each(hit),
      asked: false,
      received,
      dormant: false,
      clock,
      rolled: true,
    }),
  ),
  parry: true,
  dodge: true,
  toughness: true,
  armour: true,
  pace: true,
  size: true,
  woundLimit: true,
  abilities: each(fields<NonNullable<Npc["abilities"]>[number]>({ id: true, detail: true })),
  modifiers: true,
  ownTokens: fields<NonNullable<Npc["ownTokens"]>>({ white: true, red: true, blue: true, black: true }),
  stock: each(fields<NonNullable<Npc["stock"]>[number]>({ id: true, quantity: true })),
});

const inProgress = { rolls: false, allyRolls: false, tally: false, situation: false, lapsed: false } as const;

/** What ties it to the table of this device. */
const ties = { seated: false, trail: false, leading: false, asked: false } as const;
const mail = { outbox: false, inbox: false, sent: false, refunded: false, charged: false, taken: false } as const;

const actor = {
  name: true,
  emblem: true,
  ...ties,
  ...build,
  ...play,
  ...force,
  ...bag,
  ...campaign,
  ...inProgress,
  npc,
} as const;

type Ally = Of<"allies">[number];

/** What a link holds of a character, when it sends these parts. */
export const whatMayGo: (character: Character, parts: readonly Part[]) => unknown = fields<Character>({
  ...actor,
  ...mail,
  allies: each(fields<Ally>({ id: true, actor: fields<Ally["actor"]>(actor) })),
  // The link itself says what it leaves out.
  lacks: false,
});
