import acquisition from "virtual:savage-star-wars/acquisition";
import { alternatives } from "../../data/schema/alternatives";
import type { CatalogEntry } from "../../data/schema/entry";
import type { Requirement, SingleRequirement } from "../../data/schema/requirement";
import { ATTRIBUTES, findEntry, SKILLS } from "../character/catalog";
import { stepOf, UNSKILLED } from "../character/die-steps";
import { featureOf, type Feature } from "../character/features";
import { profileOf, rankAfter, rankIndex, type Profile } from "../character/profile";
import { boughtStep, maximumStep, mayRoll, ownedSpecialisations, subjectOf, traitStep } from "../character/traits";
import { knownDomains } from "../force/access";
import type { Pick } from "../format/build";

/** `table`: only the people playing can say. */
export type Status = "met" | "table" | "unmet";

type RepeatRule = "once" | "granted" | "per-choice" | "once-per-rank" | "max-times";

/** Exclusions and repeats are listed only when they stand in the way. */
export type Check =
  | { kind: "requirement"; status: Status; requirement: Requirement }
  | { kind: "exclusion"; status: "unmet"; id: string }
  | { kind: "repeat"; status: "unmet"; rule: RepeatRule };

interface Candidate {
  profile: Profile;
  wanted: Feature;
  atCreation: boolean;
}

const BEST_FIRST = ["met", "table", "unmet"] as const;

const metIf = (condition: boolean): Status => (condition ? "met" : "unmet");
const held = (profile: Profile, id: string): Feature[] => profile.features.filter((feature) => feature.id === id);

/** The specialities of an ordinary skill are never bought: having the skill is enough. */
function hasTrait(profile: Profile, trait: string, step: number, specialisations: readonly string[] = []): boolean {
  if (!mayRoll(profile, trait) || traitStep(profile, trait) < Math.max(step, UNSKILLED + 1)) return false;
  const owned = ownedSpecialisations(profile, trait);
  return !findEntry(trait)?.specialised || specialisations.every((id) => owned.includes(id));
}

function possibleChoices(profile: Profile, choice: CatalogEntry["choice"]): string[] {
  if (choice?.of === "domain") return knownDomains(profile);
  if (choice?.of === "trait") return [...ATTRIBUTES, ...SKILLS].map(({ id }) => id);
  return (choice?.among ?? SKILLS.map(({ id }) => id)).flatMap((skill) =>
    findEntry(skill)?.specialised ? ownedSpecialisations(profile, skill).map((id) => `${skill}:${id}`) : skill,
  );
}

/** Until the player has chosen, it is enough that a fitting choice exists. */
function choicesFit({ profile, wanted }: Candidate, fits: (choice: string) => boolean): boolean {
  if (wanted.choices.length > 0) return wanted.choices.every(fits);
  const { choice } = wanted.entry ?? {};
  const used = held(profile, wanted.id).flatMap(({ choices }) => choices);
  const open = possibleChoices(profile, choice).filter((option) => !used.includes(option) && fits(option));
  return open.length >= (choice?.count ?? 1);
}

function singleStatus(requirement: SingleRequirement, candidate: Candidate): Status {
  const { profile, wanted, atCreation } = candidate;
  if ("rank" in requirement) return metIf(profile.rank >= rankIndex(requirement.rank));
  if ("darkSide" in requirement)
    return metIf(profile.character.points.darkSide > 0 === (requirement.darkSide === "some"));
  if ("trait" in requirement) {
    return metIf(hasTrait(profile, requirement.trait, stepOf(requirement.die), requirement.specialisations));
  }
  if ("has" in requirement) {
    const needed = requirement.sameChoice ? wanted.choices : [];
    return metIf(held(profile, requirement.has).some(({ choices }) => needed.every((one) => choices.includes(one))));
  }
  if ("chosen" in requirement) {
    const { chosen } = requirement;
    const fits = (choice: string): boolean => {
      const { trait, specialisation } = subjectOf(choice);
      if (chosen === "known") return knownDomains(profile).includes(choice);
      if (chosen === "maximum") return boughtStep(profile, trait) >= maximumStep(profile, trait);
      return hasTrait(profile, trait, stepOf(chosen), specialisation ? [specialisation] : []);
    };
    return metIf(choicesFit(candidate, fits));
  }
  switch (requirement.status) {
    case "wild-card":
      return "met";
    case "creation":
      return metIf(atCreation);
    case "creation-or-gm":
      return atCreation ? "met" : "table";
    case "npc":
    case "gm-approval":
      return "table";
  }
}

function requirementStatus(requirement: Requirement, candidate: Candidate): Status {
  const statuses = alternatives(requirement).map((single) => singleStatus(single, candidate));
  return BEST_FIRST.find((status) => statuses.includes(status)) ?? "unmet";
}

const excludes = ({ id, variant }: Feature, other: Feature): boolean =>
  !!(acquisition[id]?.excludes?.includes(other.id) || variant?.excludes?.includes(other.id));

function conflicts({ profile, wanted }: Candidate): string[] {
  const clashing = profile.features.filter((feature) => excludes(wanted, feature) || excludes(feature, wanted));
  return [...new Set(clashing.map(({ id }) => id))];
}

function takenAtThisRank({ character, rank }: Profile, id: string): boolean {
  const byAdvance = character.advances.some(
    ({ gains }, index) =>
      rankAfter(index + 1) === rank &&
      gains.some((gain) => gain.type === "edge" && gain.pick.id === id && !gain.dropped),
  );
  return byAdvance || (rank === 0 && character.edges.some((pick) => pick.id === id));
}

function brokenRepeatRule({ profile, wanted }: Candidate): RepeatRule | undefined {
  const { id, entry, choices, detail } = wanted;
  const earlier = held(profile, id);
  if (earlier.length === 0) return undefined;
  if (!entry?.repeat) return earlier.some(({ origin }) => origin === "granted") ? "granted" : "once";
  if (earlier.length >= (acquisition[id]?.maxTimes ?? Infinity)) return "max-times";
  if (entry.repeat === "once-per-rank" && takenAtThisRank(profile, id)) return "once-per-rank";
  const same = (other: Feature): boolean =>
    other.choices.length + choices.length > 0
      ? choices.some((choice) => other.choices.includes(choice)) && other.detail?.en === detail?.en
      : !!detail && Object.values(other.detail ?? {}).includes(detail.en);
  return entry.repeat !== "freely" && earlier.some(same) ? "per-choice" : undefined;
}

/**
 * Whether a character may take an Edge or a Hindrance. `profile` is the character just before taking it;
 * for an advance, it already counts that advance, since the one that changes Rank may buy an Edge of the new Rank.
 */
export function checkRequirements(profile: Profile, pick: Pick, atCreation = profile.character.draft): Check[] {
  const { character } = profile;
  // A borrowed skill is gone within hours, so it opens no Edge.
  const lasting = character.temporarySkill ? profileOf({ ...character, temporarySkill: undefined }) : profile;
  const candidate = { profile: lasting, wanted: featureOf(character, pick), atCreation };
  const rule = brokenRepeatRule(candidate);
  return [
    ...(acquisition[pick.id]?.requires ?? []).map((requirement): Check => ({
      kind: "requirement",
      requirement,
      status: requirementStatus(requirement, candidate),
    })),
    ...conflicts(candidate).map((id): Check => ({ kind: "exclusion", id, status: "unmet" })),
    ...(rule ? [{ kind: "repeat", rule, status: "unmet" } as const] : []),
  ];
}

/** The worst status among the checks. */
export const overallStatus = (checks: readonly Check[]): Status =>
  BEST_FIRST.findLast((status) => checks.some((check) => check.status === status)) ?? "met";
