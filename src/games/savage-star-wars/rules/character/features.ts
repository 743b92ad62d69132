import type { Localized } from "../../../../i18n/localized";
import type { Effect } from "../../data/schema/effect";
import type { CatalogEntry, Variant } from "../../data/schema/entry";
import type { Pick } from "../format/build";
import type { Character } from "../format/character";
import { catalog, findEntry, inAnyLanguage, kindOf } from "./catalog";
import { appliedGains, heldPick, type GainOf } from "./gains";
import { isInUse } from "./in-use";
import { itemLabel } from "./item-label";
import { namesWeapon, sameName } from "./named-weapons";
import { NAMED_MODIFIER, timedEffects, type Timed } from "./timed-effects";

/** Anything that gives a character effects. */
export interface Feature {
  id: string;
  /** Absent for an id that this version does not know. */
  entry?: CatalogEntry;
  origin: "species" | "taken" | "granted" | "state" | "gear" | "timed" | "rule";
  /** For an active power or a received effect, which have no entry of their own. */
  timed?: Timed;
  grantedBy?: string;
  variant?: Variant;
  choices: string[];
  detail?: Localized;
  /** An upgrade has taken over its effects. */
  replaced: boolean;
}

const asFeature = (entry: CatalogEntry, origin: Feature["origin"]): Feature => ({
  id: entry.id,
  entry,
  origin,
  choices: [],
  replaced: false,
});

const UNIVERSAL = catalog.filter((entry) => entry.universal).map((entry) => asFeature(entry, "rule"));

/** A stat block that lists powers needs no Edge to use them. */
const PRINTED_POWERS = asFeature(
  { id: "rule/the-force", name: inAnyLanguage("Force"), effects: [{ type: "capability", capability: "force" }] },
  "rule",
);

export function featureOf(character: Character, pick: Pick, origin: Feature["origin"] = "taken"): Feature {
  const entry = findEntry(pick.id, character);
  return {
    id: pick.id,
    entry,
    origin,
    variant: entry?.variants?.find((variant) => variant.id === pick.variant) ?? entry?.variants?.[0],
    choices: pick.choices ?? [],
    detail: pick.detail ? inAnyLanguage(pick.detail) : undefined,
    replaced: false,
  };
}

export const declaredEffects = ({ entry, variant }: Feature): Effect[] => [
  ...(entry?.effects ?? []),
  ...(variant?.effects ?? []),
];

/** Everything that the character has, with what it grants, once each. */
export function featuresOf(character: Character): Feature[] {
  const gains = character.advances.flatMap(appliedGains);
  const abilities = findEntry(character.species, character)?.abilities ?? [];
  const ownSpecialisations = [
    ...Object.values(character.skills).flatMap((skill) => skill.specialisations),
    ...gains.flatMap((gain) => (gain.type === "specialisation" ? [gain.id] : [])),
  ].filter((id) => character.custom.some((entry) => entry.id === id));
  const taken = [
    ...character.hindrances,
    ...character.edges,
    ...(character.npc?.abilities ?? []),
    ...gains.flatMap((gain) => (gain.type === "edge" ? [heldPick(gain)] : [])),
    ...ownSpecialisations.map((id) => ({ id })),
  ];
  const own = [
    ...[character.species, ...abilities].map((id) => featureOf(character, { id }, "species")),
    ...taken.map((pick) => featureOf(character, pick)),
    ...[...character.conditions, ...character.injuries].map(({ id }) => featureOf(character, { id }, "state")),
    ...character.gear
      .filter((item) => isInUse(item) && item.effects.length > 0)
      .map((item) => asFeature({ id: item.id, name: itemLabel(item), effects: item.effects }, "gear")),
    ...timedEffects(character).map((timed) => {
      const { source, name, effects } = timed;
      // To benefit from an ally's Edge is not to have it.
      const id = kindOf(source) === "edge" ? NAMED_MODIFIER : source;
      return { ...asFeature({ id, name: inAnyLanguage(name), effects }, "timed"), timed };
    }),
  ];
  const features = withoutDoubles(afterBuyOffs(withGrants(own, character), character));
  const usesForce = character.npc && (character.powers.length > 0 || character.skills["skill/force-mastery"]?.die);
  return [...markReplaced(features), ...(usesForce ? [PRINTED_POWERS] : []), ...UNIVERSAL];
}

function withGrants(own: Feature[], character: Character): Feature[] {
  const features = [...own];
  // The list grows as it is walked, since what is granted may grant in turn.
  for (const giver of features) {
    for (const effect of declaredEffects(giver)) {
      if (effect.type !== "grant" || effect.when?.some((id) => !character.stances.includes(id))) continue;
      if (features.some(({ id, grantedBy }) => id === effect.id && grantedBy === giver.id)) continue;
      const granted = featureOf(character, { id: effect.id, variant: effect.variant }, "granted");
      features.push({ ...granted, detail: effect.detail, grantedBy: giver.id });
    }
  }
  return features;
}

export function boughtOff(features: Feature[], { id, detail }: GainOf<"buy-off">): Feature | undefined {
  const sameId = features.filter((feature) => feature.id === id);
  return sameId.find((feature) => feature.detail?.en === detail) ?? sameId[0];
}

function afterBuyOffs(all: Feature[], character: Character): Feature[] {
  let features = all;
  for (const gain of character.advances.flatMap(appliedGains)) {
    if (gain.type !== "buy-off") continue;
    const bought = boughtOff(features, gain);
    const variant = bought?.entry?.variants?.find(({ id }) => id === gain.variant);
    features = features.flatMap((feature) =>
      feature !== bought ? [feature] : variant ? [{ ...feature, variant }] : [],
    );
  }
  return features;
}

/** A species ability and the Edge of the same name do not stack; two injuries do. */
function withoutDoubles(features: Feature[]): Feature[] {
  const seen = new Set<string>();
  const gravestFirst = features.toSorted((a, b) => (b.variant?.points ?? 0) - (a.variant?.points ?? 0));
  const doubles = gravestFirst.filter(({ id, entry, choices, detail, timed }) => {
    if (timed) return false;
    if (entry?.repeat === "freely" || entry?.repeat === "once-per-rank" || id.startsWith("injury/")) return false;
    const key = entry?.repeat || !entry ? [id, ...choices, detail?.en].join() : id;
    return seen.has(key) || !seen.add(key);
  });
  return features.filter((feature) => !doubles.includes(feature));
}

function markReplaced(features: Feature[]): Feature[] {
  const replaces = (upgrade: CatalogEntry | undefined, id: string): boolean =>
    !!upgrade?.replaces && (upgrade.replaces === id || replaces(findEntry(upgrade.replaces), id));
  const upgrades = features.filter(({ entry }) => entry?.replaces);
  return features.map((feature) => {
    const sameChoice = ({ choices }: Feature): boolean => choices.every((choice) => feature.choices.includes(choice));
    const otherWeapon = ({ detail }: Feature): boolean =>
      namesWeapon(feature) && !!detail && !!feature.detail && !sameName(detail.en, feature.detail.en);
    const replaced = upgrades.some((one) => replaces(one.entry, feature.id) && sameChoice(one) && !otherWeapon(one));
    return replaced ? { ...feature, replaced } : feature;
  });
}
