import type { Language, Localized } from "../../../../i18n/localized";
import * as gear from "../../data/gear.yaml";
import { dieAt, stepOfSides } from "../character/die-steps";
import type { Character } from "../format/character";
import type { Item } from "../format/gear";
import { parseDamage } from "./damage-notation";
import { itemFrom } from "./items";

type Figure = "armourPiercing" | "rateOfFire" | "shots" | "armour" | "parry" | "minimumStrength";

interface SampleProfile {
  weight: number;
  cost: number;
  damage?: string | Localized;
  skill?: string;
  specialisation?: string;
  heals?: boolean;
}

export type SampleId = keyof typeof gear.names;
type Sample = { id: SampleId; profile: readonly SampleProfile[] } & Partial<
  Record<Figure | "short" | "medium" | "long", number>
>;

const { names, ...entries } = gear;
const samples = new Map<string, Sample>(Object.values(entries).map((sample) => [sample.id, sample]));

export const SAMPLE_IDS = Object.keys(names) as SampleId[];

/** A copy that the player owns and may edit, named in one language. */
export function sampleItem(sample: SampleId, id: string, language: Language): Item {
  const { profile, armour, parry, minimumStrength, short, medium, long, ...figures } = samples.get(sample) as Sample;
  const { armourPiercing, rateOfFire, shots } = figures;
  const { weight, cost, damage = "", skill, specialisation } = profile[0] as SampleProfile;
  const dice = parseDamage(typeof damage === "string" ? damage : damage.en);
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
    ...(skill && {
      weapon: {
        skill,
        specialisation,
        ...dice,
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
