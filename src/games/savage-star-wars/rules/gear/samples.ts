import type { Language, Localized } from "../../../../i18n/localized";
import * as gear from "../../data/gear.yaml";
import { dieAt, stepOfSides } from "../character/die-steps";
import type { Character } from "../format/character";
import type { Item } from "../format/gear";
import { parseDamage } from "./damage-notation";
import { itemFrom } from "./items";

type Figure = "armourPiercing" | "rateOfFire" | "shots" | "armour" | "parry" | "minimumStrength" | "bonus";

export const SAMPLE_GROUPS = ["ranged", "melee", "explosives", "armour", "medical", "tools", "communication"] as const;

interface SampleProfile {
  /** One of `SAMPLE_GROUPS`. */
  group: string;
  weight: number;
  cost: number;
  damage?: string | Localized;
  skill?: string;
  specialisation?: string;
  stun?: boolean;
  heals?: boolean;
  /** The roll that gets its `bonus`. */
  helps?: string;
}

export type SampleId = keyof typeof gear.names;
type Sample = { id: SampleId; profile: readonly SampleProfile[] } & Partial<
  Record<Figure | "short" | "medium" | "long", number>
>;

const { names, ...entries } = gear;
const samples = new Map<string, Sample>(Object.values(entries).map((sample) => [sample.id, sample]));

export const SAMPLE_IDS = Object.keys(names) as SampleId[];

export const samplesOf = (group: (typeof SAMPLE_GROUPS)[number]): SampleId[] =>
  SAMPLE_IDS.filter((id) => samples.get(id)?.profile[0]?.group === group);

/** A copy that the player owns and may edit, named in one language. */
export function sampleItem(sample: SampleId, id: string, language: Language): Item {
  const { profile, armour, parry, minimumStrength, short, medium, long, ...figures } = samples.get(sample) as Sample;
  const { armourPiercing, rateOfFire, shots, bonus } = figures;
  const { weight, cost, damage, skill, specialisation, stun, helps } = profile[0] as SampleProfile;
  const dice = damage && parseDamage(typeof damage === "string" ? damage : damage.en);
  const range: [number, number, number] | undefined = short && medium && long ? [short, medium, long] : undefined;
  return itemFrom({
    id,
    sample,
    name: names[sample][language],
    kind: skill ? "weapon" : armour ? "armour" : "item",
    equipped: !!armour,
    weight,
    cost,
    armour,
    parry,
    ...(minimumStrength && { minimumStrength: dieAt(stepOfSides(minimumStrength)) }),
    ...(helps && bonus && { effects: [{ type: "roll", on: [helps], add: bonus }] }),
    ...(skill && {
      weapon: {
        skill,
        specialisation,
        ...dice,
        ...(stun && { stun }),
        armourPiercing,
        rateOfFire,
        shots,
        ammunition: shots,
        ...(range && { range }),
      },
    }),
  });
}

export const hasHealingKit = ({ gear: items }: Character): boolean =>
  items.some(({ sample = "", quantity }) => quantity > 0 && samples.get(sample)?.profile[0]?.heals);
