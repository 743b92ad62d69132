import { buyingOff } from "../../data/rules/creation.yaml";
import type { CatalogEntry } from "../../data/schema/entry";
import { ATTRIBUTES, entriesOfKind, findEntry, kindOf, SKILLS, specialisationsOf } from "../character/catalog";
import { UNSKILLED } from "../character/die-steps";
import { featureOf, type Feature } from "../character/features";
import { appliedGains, type GainOf } from "../character/gains";
import type { Profile } from "../character/profile";
import { boughtStep, ownedSpecialisations, startingStep } from "../character/traits";
import type { Gain } from "../format/build";
import type { Character } from "../format/character";
import { chosenSpecialisations } from "./costs";
import { priced, pricedBuyOff } from "./record-advances";

const RAISES = [
  ...ATTRIBUTES.map(({ id }) => ({ type: "attribute", id }) as const),
  ...SKILLS.map(({ id }) => ({ type: "skill", id }) as const),
];

/** Every way to remove or lessen a Hindrance. */
function buyOffsOf(hindrance: Feature): Gain[] {
  const { id, entry, variant, detail } = hindrance;
  const lesser = variant?.severity === "major" && entry?.variants?.find(({ severity }) => severity === "minor");
  return buyingOff.prices
    .filter(({ only = id }) => only === id)
    .flatMap(({ id: means }): GainOf<"buy-off">[] => {
      const removal = { type: "buy-off", id, detail: detail?.en, means } as const;
      return lesser ? [{ ...removal, variant: lesser.id }, removal] : [removal];
    })
    .map((gain) => pricedBuyOff(gain, hindrance))
    .filter(({ cost }) => cost);
}

export const specialisableSkills = (profile: Profile): CatalogEntry[] =>
  SKILLS.filter(({ id, specialised }) => specialised && boughtStep(profile, id) > UNSKILLED);

/** Those that a skill may take as its first, which is free. */
export function firstSpecialisations(character: Character, skill: string): string[] {
  const open = specialisationsOf(skill, character).filter(({ free }) => !free);
  return (open.some(({ starting }) => starting) ? open.filter(({ starting }) => starting) : open).map(({ id }) => id);
}

/** What an advance can buy, with its price. Edges have a picker of their own. */
export function possibleGains(profile: Profile): Gain[] {
  const specialisations = specialisableSkills(profile).flatMap(({ id: skill }) =>
    specialisationsOf(skill, profile.character)
      .filter(({ id }) => !ownedSpecialisations(profile, skill).includes(id))
      .map(({ id }): Gain => ({ type: "specialisation", skill, id })),
  );
  return [
    ...[...RAISES, ...specialisations].map((gain) => priced(profile, gain)),
    ...profile.features.filter(({ id, entry }) => entry && kindOf(id) === "hindrance").flatMap(buyOffsOf),
  ];
}

/** The same for two gains that buy the same thing. Nothing for one that can be bought any number of times. */
function purchaseKey(gain: Gain): string | undefined {
  switch (gain.type) {
    case "attribute":
    case "skill":
      return `${gain.id} ${gain.die}`;
    case "specialisation":
      return `${gain.skill} ${gain.id}`;
    case "edge":
      return [gain.pick.id, ...(findEntry(gain.pick.id)?.repeat ? (gain.pick.choices ?? []) : [])].join(" ");
    case "buy-off":
      return findEntry(gain.id)?.repeat ? undefined : [gain.id, gain.was?.variant, gain.variant].join(" ");
    case "saving":
      return undefined;
  }
}

/** Each record takes one offer, so an Edge that the sheet has twice can be recorded twice. */
function unrecorded({ advances }: Character, offers: Gain[]): Gain[] {
  // An Edge that an advance applies is not among those of the copied sheet.
  const recorded = advances.flatMap((advance) =>
    advance.history ? advance.gains : appliedGains(advance).filter(({ type }) => type !== "edge"),
  );
  const keys = recorded.flatMap((gain) => purchaseKey(gain) ?? []);
  return offers.filter((offer) => {
    const index = keys.indexOf(purchaseKey(offer) ?? "");
    if (index >= 0) keys.splice(index, 1);
    return index < 0;
  });
}

/** What a past advance may have bought, and no advance records yet, with its likely price. */
export function pastGains(profile: Profile): Gain[] {
  const { character } = profile;
  const raises = RAISES.flatMap((gain) => {
    const start = startingStep(profile, gain.id);
    return Array.from({ length: boughtStep(profile, gain.id) - start }, (_, at) =>
      priced(profile, gain, start + at + 1),
    );
  });
  const specialisations = SKILLS.flatMap(({ id: skill }) =>
    chosenSpecialisations(profile, skill).map((id): Gain => ({ type: "specialisation", skill, id })),
  );
  const edges = character.edges.map((pick): Gain => ({ type: "edge", pick }));
  // A Hindrance that was bought off is on the sheet no more, so it may be any.
  const buyOffs = entriesOfKind("hindrance")
    .flatMap(({ id, variants = [] }) => variants.map((variant) => featureOf(character, { id, variant: variant.id })))
    .flatMap(buyOffsOf)
    .filter((gain) => gain.type === "buy-off" && gain.means === buyingOff.prices[0]?.id);
  const others = [...specialisations, ...edges].map((gain) => priced(profile, gain));
  return unrecorded(character, [...raises, ...others, ...buyOffs]);
}
