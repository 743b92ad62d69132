import { attributes } from "../../data/rules/creation.yaml";
import { alternatives } from "../../data/schema/alternatives";
import type { SingleRequirement } from "../../data/schema/requirement";
import { entriesOfKind, findEntry, kindOf } from "../character/catalog";
import { stepOf, UNSKILLED, type Step } from "../character/die-steps";
import { profileOf, rankIndex, type Profile } from "../character/profile";
import { boughtStep, mayRoll, ownedSpecialisations, subjectOf, traitStep } from "../character/traits";
import type { Pick } from "../format/build";
import type { Character } from "../format/character";
import { nextSpecialisationCost, skillStepCost } from "./costs";
import { setCreationDie, setCreationSpecialisation, setCurrentDie, setSpecialisation } from "./edits";
import { addCurrentPick, addPick } from "./picks";
import { checkRequirements, type Check } from "./requirements";

/** A pick that is for `later` has an obstacle of its own. */
export type Prerequisite =
  | { type: "die"; trait: string; step: Step }
  | { type: "specialisation"; skill: string; id: string }
  | { type: "pick"; pick: Pick; later: boolean };

/** What stands between a character and an Edge. */
export interface Way {
  /** In an order in which they can be taken. */
  missing: Prerequisite[];
  /** What cannot be bought, such as a Rank or the game master's approval. */
  obstacles: Check[];
}

/** Attribute points, skill points, and a number of Edges. */
export type WayCost = Record<"attributes" | "skills" | "edges", number>;

/** A way being walked, with the character as it would be by then. */
interface Walk extends Way {
  character: Character;
  atCreation: boolean;
}

const FORCE_EDGE = entriesOfKind("edge").find(({ effects }) =>
  effects?.some((effect) => effect.type === "capability" && effect.capability === "force"),
)?.id;

export const isBlocked = ({ obstacles }: Way): boolean => obstacles.some(({ status }) => status === "unmet");

/** Time lifts other obstacles, but nothing on the way is of use to someone who is shut out. */
export const isShutOut = ({ obstacles }: Way): boolean => obstacles.some(({ kind }) => kind !== "requirement");

export const withinReach = (way: Way): Prerequisite[] =>
  isShutOut(way) ? [] : way.missing.filter((one) => one.type !== "pick" || !one.later);

function take(character: Character, one: Prerequisite, stage: "creation" | "today"): Character {
  const today = stage === "today";
  if (one.type === "pick") return (today ? addCurrentPick : addPick)(character, one.pick);
  if (one.type === "die") return (today ? setCurrentDie : setCreationDie)(character, one.trait, one.step);
  return (today ? setSpecialisation : setCreationSpecialisation)(character, one.skill, one.id, true);
}

/** Takes all that can be taken now, and leaves the Edge itself to the caller. */
export const followWay = (character: Character, way: Way, stage: "creation" | "today"): Character =>
  withinReach(way).reduce((now, one) => take(now, one, stage), character);

function needing(walk: Walk, one: Prerequisite): Walk {
  const isOutdone = (other: Prerequisite): boolean =>
    one.type === "die" && other.type === "die" && other.trait === one.trait;
  const index = walk.missing.findIndex(isOutdone);
  const missing = index < 0 ? [...walk.missing, one] : walk.missing.with(index, one);
  return { ...walk, missing, character: take(walk.character, one, "today") };
}

function toPick(walk: Walk, pick: Pick): Walk {
  const before = toPrerequisites({ ...walk, obstacles: [] }, pick);
  const after = needing(before, { type: "pick", pick, later: isBlocked(before) });
  return { ...after, obstacles: [...walk.obstacles, ...after.obstacles] };
}

function toTrait(start: Walk, trait: string, step: Step, specialisations: readonly string[]): Walk {
  let walk = FORCE_EDGE && !mayRoll(profileOf(start.character), trait) ? toPick(start, { id: FORCE_EDGE }) : start;
  const wanted = Math.max(step, UNSKILLED + 1);
  if (traitStep(profileOf(walk.character), trait) < wanted) walk = needing(walk, { type: "die", trait, step: wanted });
  for (const id of findEntry(trait)?.specialised ? specialisations : []) {
    if (!ownedSpecialisations(profileOf(walk.character), trait).includes(id))
      walk = needing(walk, { type: "specialisation", skill: trait, id });
  }
  return walk;
}

/** Nothing, for a requirement that cannot be bought. */
function toRequirement(walk: Walk, requirement: SingleRequirement, { choices }: Pick): Walk | undefined {
  if ("trait" in requirement)
    return toTrait(walk, requirement.trait, stepOf(requirement.die), requirement.specialisations ?? []);
  if ("has" in requirement) return toPick(walk, { id: requirement.has, ...(requirement.sameChoice && { choices }) });
  if (!("chosen" in requirement) || !choices?.length) return undefined;
  const { chosen } = requirement;
  if (chosen === "known" || chosen === "maximum") return undefined;
  return choices
    .map(subjectOf)
    .reduce(
      (now, { trait, specialisation }) => toTrait(now, trait, stepOf(chosen), specialisation ? [specialisation] : []),
      walk,
    );
}

function effort(from: Walk, to: Walk): number {
  const cost = costOfWay(profileOf(from.character), to);
  return (isBlocked(to) ? 100 : 0) + to.missing.length + cost.attributes + cost.skills + cost.edges;
}

function toPrerequisites(start: Walk, pick: Pick): Walk {
  const checksAt = ({ character, atCreation }: Walk): Check[] =>
    checkRequirements(profileOf(character), pick, atCreation);
  return checksAt(start).reduce((walk, check, index): Walk => {
    if (check.status === "met") return walk;
    const obstructed = { ...walk, obstacles: [...walk.obstacles, check] };
    if (check.kind !== "requirement" || check.status === "table") return obstructed;
    // An earlier prerequisite may have brought this one with it.
    if (checksAt(walk)[index]?.status === "met") return walk;
    const walks = alternatives(check.requirement).flatMap((single) => toRequirement(walk, single, pick) ?? []);
    return walks.toSorted((a, b) => effort(walk, a) - effort(walk, b))[0] ?? obstructed;
  }, start);
}

const rankOf = (check: Check): number | undefined =>
  check.kind === "requirement" && "rank" in check.requirement ? rankIndex(check.requirement.rank) : undefined;

/** `profile` is the character without the pick. Of several alternatives, the way takes the cheapest. */
export function wayTo({ character }: Profile, pick: Pick, atCreation: boolean): Way {
  const { missing, obstacles } = toPrerequisites({ character, atCreation, missing: [], obstacles: [] }, pick);
  const once = [...new Map(obstacles.map((check) => [JSON.stringify(check), check])).values()];
  const highest = Math.max(...once.map((check) => rankOf(check) ?? 0));
  return { missing, obstacles: once.filter((check) => (rankOf(check) ?? highest) === highest) };
}

const isAttribute = (one: Prerequisite): boolean => one.type === "die" && kindOf(one.trait) === "attribute";

/** Without the Edge itself. Attributes are raised first, since they make skills cheaper. */
export function costOfWay({ character }: Profile, { missing }: Way): WayCost {
  const cost = { attributes: 0, skills: 0, edges: 0 };
  let before = profileOf(character);
  for (const one of missing.toSorted((a, b) => Number(isAttribute(b)) - Number(isAttribute(a)))) {
    const after = profileOf(take(before.character, one, "today"));
    if (one.type === "pick") cost.edges += Number(kindOf(one.pick.id) === "edge");
    else if (one.type === "specialisation") cost.skills += nextSpecialisationCost(before, one.skill);
    else {
      for (let step = boughtStep(after, one.trait); step > boughtStep(before, one.trait); step--) {
        if (isAttribute(one)) cost.attributes += attributes.stepCost;
        else cost.skills += skillStepCost(before, one.trait, step);
      }
    }
    before = after;
  }
  return cost;
}

/** What these Edges still need among the others, even if it cannot be had yet. */
export const picksLeadingTo = (profile: Profile, ids: readonly string[], atCreation: boolean): string[] =>
  ids.flatMap((id) =>
    wayTo(profile, { id }, atCreation).missing.flatMap((one) => (one.type === "pick" ? one.pick.id : [])),
  );

/** When none of these Edges can be had yet, the Edges that lead to them and can be, the nearest first. */
export function firstEdgesToward(profile: Profile, ids: readonly string[], atCreation: boolean): string[] {
  const firsts: string[] = [];
  for (const id of ids) {
    const way = wayTo(profile, { id }, atCreation);
    if (!isBlocked(way)) return [];
    const edges = withinReach(way).flatMap((one) => (one.type === "pick" ? one.pick.id : []));
    firsts.push(...edges.filter((edge) => kindOf(edge) === "edge").reverse());
  }
  return [...new Set(firsts)];
}
