import * as v from "valibot";
import { entryFields, entryId, localized, slug } from "../../../../reference/entry-schema.ts";
import { effectSchema } from "./effect.ts";
import { powerFormSchema } from "./power-form.ts";
import { RANKS, requirementSchema } from "./requirement.ts";

const flag = v.optional(v.boolean());
const effects = v.optional(v.array(effectSchema));

/** A fact that effects depend on. It is declared once, by any entry, and named in `when` and `unless`. */
const circumstance = v.strictObject({
  id: slug,
  /** Reads as the label of a switch: "Against fear", "In the wild". */
  name: localized,
  /**
   * `roll`: a switch on the roll. `purpose`: what the roll is for; a switch too, unless the roll came with its purpose.
   * `stance`: stays on the character until turned off. `automatic`: the engine knows, so it is never a switch.
   */
  scope: v.optional(v.picklist(["roll", "purpose", "stance", "automatic"]), "roll"),
  /** Circumstances of one group exclude each other. */
  group: v.optional(slug),
  /** Set in the fight's situation: for every action of the `turn`, for its `attacks`, or for those of the `fight`. */
  keptFor: v.optional(v.picklist(["turn", "attacks", "fight"])),
  onByDefault: flag,
  /** On by default while this stance holds. */
  onDuring: v.optional(slug),
  /** For an automatic circumstance: holds while the action card is this low. */
  cardAtMost: v.optional(v.number()),
});

/** One way of taking an entry. Its effects add to those of the entry. Every Hindrance has at least one. */
const variant = v.strictObject({
  id: slug,
  name: localized,
  severity: v.optional(v.picklist(["minor", "major"])),
  points: v.optional(v.number()),
  effects,
  excludes: v.optional(v.array(entryId)),
  /** An entry without which a new character cannot start with this variant, though play may lead to it. */
  needsAtCreation: v.optional(entryId),
});

/** What the player names on taking the entry. `among` lists skills, or `skill/id:specialisation`. */
const choice = v.strictObject({
  of: v.picklist(["trait", "specialisation", "domain"]),
  among: v.optional(v.array(v.string())),
  count: v.optional(v.number()),
});

const specialisation = v.strictObject({
  id: slug,
  name: localized,
  /** Owned with the skill, on top of the first one. */
  free: flag,
  /** May be the specialisation that a core skill starts with; with none marked, any may. */
  starting: flag,
});

const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const hazardDamage = v.strictObject({
  name: v.optional(localized),
  dice: count,
  sides: count,
  add: v.optional(v.number()),
  /** The player gives a height, and the damage counts once for every full `metres` of it. */
  height: v.optional(v.strictObject({ metres: count, maxTimes: count })),
});

/** What the engine needs at start. The build puts these fields, with `id` and `name`, in the catalog. */
export const catalogFields = {
  effects,
  circumstances: v.optional(v.array(circumstance)),
  /** A rule whose effects apply to every character. */
  universal: flag,
  variants: v.optional(v.array(variant)),
  /** An upgrade silences this entry's effects, except what it granted and the points that it changed. */
  replaces: v.optional(entryId),
  /** An Edge's category: a row of `rule/edges`. */
  category: v.optional(slug),
  choice: v.optional(choice),
  /** `per-choice`: again for another choice or another detail (a faction, an oath). */
  repeat: v.optional(v.picklist(["freely", "per-choice", "once-per-rank"])),

  attribute: v.optional(entryId),
  core: flag,
  /** Outside a fight, its rolls offer none of a fight's switches. */
  social: flag,
  /** A specialised skill buys its specialisations; an ordinary one only names specialities. */
  specialised: flag,
  specialisations: v.optional(v.array(specialisation)),
  /** The skills, or `skill/id:specialisation`, that may limit this one. */
  limitedBy: v.optional(v.array(v.string())),

  abilities: v.optional(v.array(entryId)),
  /** A species' native language: a row of `rule/languages`. */
  language: v.optional(slug),
};

const SHEET_ROLLS = [
  "soak",
  "unshake",
  "unstun",
  "bleeding-out",
  "incapacitation",
  "rage",
  "black-test",
  "first-aid",
  "natural-healing",
  "fear",
  "resist-fatigue",
] as const;

/** What only the builder and the reference need. */
export const acquisitionFields = {
  requires: v.optional(v.array(requirementSchema)),
  /** Works both ways: one of the two entries saying so is enough. */
  excludes: v.optional(v.array(entryId)),
  maxTimes: v.optional(v.number()),
  /** When the Fatigue that the entry causes goes. With `inTurn`, its levels go one after the other. */
  wearsOff: v.optional(
    v.strictObject({
      minutes: v.optional(v.number()),
      hours: v.optional(v.number()),
      /** For a Major Hindrance. */
      majorHours: v.optional(v.number()),
      inTurn: flag,
      /** Only time spent resting counts. */
      ofRest: flag,
      once: v.optional(v.picklist(["asleep", "relieved"])),
    }),
  ),
  /** A species ability's cost in species points. */
  cost: v.optional(v.number()),
  /** Makes the entry a preset Force power. `domain` is a row of `rule/domains`. */
  power: v.optional(
    v.strictObject({
      rank: v.picklist(RANKS),
      domain: slug,
      side: v.picklist(["light", "dark", "neutral"]),
      /** The duration that version 1.0 copied to characters, where it is not that of the first form. */
      formerRounds: v.optional(v.number()),
    }),
  ),
  /** What a Leadership Edge gives to allies. */
  confers: effects,
  /** Buttons that roll a trait for the active character. */
  rolls: v.optional(
    v.array(
      v.strictObject({
        trait: v.string(),
        circumstances: v.optional(v.array(slug)),
        modifier: v.optional(v.number()),
        name: v.optional(localized),
        /** A manoeuvre roll for this task: on foot, or at the station of whoever pilots a vehicle with this skill. */
        steers: v.optional(
          v.picklist(["steer", "position", "flee", "force", "ram", "board", "complication", "control"]),
        ),
        opposed: flag,
        /** The roll of the sheet that it stands for, with its consequences. */
        plays: v.optional(v.picklist(SHEET_ROLLS)),
      }),
    ),
  ),
  /** The player picks one of each list for the entry's `rolls`. As a YAML alias of a table's rows, it repeats no figure. */
  rollModifiers: v.optional(
    v.array(
      v.array(
        v.object({
          name: localized,
          add: v.number(),
          suit: v.optional(v.string()),
          bumps: v.optional(v.number()),
          isAction: v.optional(v.boolean()),
        }),
      ),
    ),
  ),
  /** Buttons that roll damage against the active character. */
  damage: v.optional(v.array(hazardDamage)),
};

/** The ways to cast a preset Force power, the helpful one first. */
const forms = v.optional(v.array(powerFormSchema(v.strictObject as unknown as typeof v.object, effectSchema)));

export const savageEntry = v.strictObject({ ...entryFields, ...catalogFields, ...acquisitionFields, forms });

export type SavageEntry = v.InferOutput<typeof savageEntry>;
export type CatalogEntry = Pick<SavageEntry, "id" | "name" | keyof typeof catalogFields>;
export type Acquisition = Pick<SavageEntry, keyof typeof acquisitionFields> & {
  /** Only on a species that the app adds, since it is offered beside the conversion's. */
  origin?: "app";
};
export type Circumstance = v.InferOutput<typeof circumstance>;
export type HazardDamage = v.InferOutput<typeof hazardDamage>;
export type Variant = v.InferOutput<typeof variant>;
export type Specialisation = v.InferOutput<typeof specialisation>;
