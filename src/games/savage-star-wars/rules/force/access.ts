import { advancedDomain, newPowers } from "../../data/edges/force-sensitivity.yaml";
import { cutOff, domains, lightAndDark, theForce } from "../../data/rules/force.yaml";
import type { Capability } from "../../data/schema/effect";
import { BOUND, hasCondition, INCAPACITATED, SHAKEN } from "../character/conditions";
import type { Feature } from "../character/features";
import { capability, effectsOf, rankIndex, type Profile } from "../character/profile";
import type { Power } from "../format/force";
import { STUNNED } from "../harm/turn-rolls";
import type { TraitRequest } from "../rolls/request";
import { isCutOff } from "./dissonance";

export const RESIST_POWER_REQUEST: TraitRequest = {
  kind: "trait",
  trait: "attribute/spirit",
  purposes: ["resist-power"],
};

const giving = (profile: Profile, wanted: Capability): Feature[] =>
  effectsOf(profile, "capability").flatMap(({ effect, feature }) => (effect.capability === wanted ? [feature] : []));

const chosenBy = (features: Feature[]): string[] =>
  domains.domains.map(({ id }) => id).filter((id) => features.some(({ choices }) => choices.includes(id)));

/** Advanced Domain names one too, but only deepens it. */
export const teachesDomain = ({ id, entry }: Feature): boolean =>
  entry?.choice?.of === "domain" && id !== advancedDomain.id;

export const knownDomains = ({ features }: Profile): string[] => chosenBy(features.filter(teachesDomain));

export const hasDomainToChoose = ({ features }: Profile): boolean =>
  features.some((feature) => teachesDomain(feature) && feature.choices.length === 0);

export const advancedDomains = (profile: Profile): string[] => chosenBy(giving(profile, "advanced-domain"));

/** Cut off, but able to draw on the soul. */
export const mustDrainSoul = (profile: Profile): boolean =>
  isCutOff(profile.character) && !!capability(profile, "soul-drain");

export interface Bar {
  reason: "no-force" | "condition" | "cut-off" | "order" | "dark-side";
  /** The entry that explains it. */
  source: string;
}

/** Every reason why the power cannot be activated. */
export function activationBars(profile: Profile, { side }: Power): Bar[] {
  const { character } = profile;
  if (!capability(profile, "force")) return [{ reason: "no-force", source: theForce.id }];
  const sources: [Bar["reason"], string | false | undefined][] = [
    ["condition", [INCAPACITATED, BOUND].find((id) => hasCondition(profile, id))],
    ["order", side !== "neutral" && capability(profile, `no-${side}-powers`)?.id],
    ["dark-side", side === "light" && character.points.darkSide > 0 && lightAndDark.id],
    ["cut-off", isCutOff(character) && !mustDrainSoul(profile) && cutOff.id],
  ];
  return sources.flatMap(([reason, source]) => (source ? { reason, source } : []));
}

export const activationBar = (profile: Profile, power: Power): Bar | undefined => activationBars(profile, power)[0];

export type Doubt = "rank" | "domain" | "advanced" | "single" | "cannot-act";

/** What the players should know, though none of it stops the activation. */
export function doubtsAbout(profile: Profile, power: Power): Doubt[] {
  const singles = profile.character.powers.filter(({ tier }) => tier === "single");
  const known = knownDomains(profile).includes(power.domain);
  const doubts: Record<Doubt, boolean> = {
    rank: rankIndex(power.rank) > profile.rank,
    domain: !known,
    advanced: known && power.tier !== "generic" && !advancedDomains(profile).includes(power.domain),
    single: singles.findIndex(({ id }) => id === power.id) >= giving(profile, "extra-powers").length * newPowers.powers,
    "cannot-act": !!profile.character.turnLost || [SHAKEN, STUNNED].some((id) => hasCondition(profile, id)),
  };
  const { npc, onPaper } = profile.character;
  return (Object.keys(doubts) as Doubt[]).filter(
    // How an NPC came by its powers is nobody's concern, and a paper sheet keeps its Edges to itself.
    (doubt) => doubts[doubt] && (doubt === "cannot-act" || (!npc && (!onPaper || doubt === "rank"))),
  );
}

export type Objection = Bar | Exclude<Doubt, "cannot-act">;

/** Why the character may not have the power, whatever state it is in. */
export function objectionsTo(profile: Profile, power: Power): Objection[] {
  const bars = activationBars(profile, power).filter(({ reason }) => reason !== "condition" && reason !== "cut-off");
  if (power.nameOnly || !capability(profile, "force")) return bars;
  return [...doubtsAbout(profile, power).filter((doubt) => doubt !== "cannot-act"), ...bars];
}
