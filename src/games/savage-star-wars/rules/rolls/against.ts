import { totalOf, type Line } from "../../../../chance/lines";
import { scale } from "../../data/rules/situations.yaml";
import { dodge } from "../../data/rules/stats.yaml";
import { findCircumstance, findEntry } from "../character/catalog";
import type { Profile } from "../character/profile";
import { nonZero } from "../character/stat-lines";
import { sizeLines } from "../character/stats";
import { FORCE_SKILL } from "../character/traits";
import type { Defence, Defences, Target } from "../format/summary";
import { isMotion } from "./motion";
import type { RollRequest, TraitRequest } from "./request";
import { PRONE_TARGET } from "./situation";

export const VULNERABLE = "condition/vulnerable";
const PRONE = "condition/prone";

/** The one target whose defences the roll's own figures count. */
export const soleTarget = (request: RollRequest): Target | undefined =>
  request.kind === "trait" && request.covers ? undefined : request.against?.[0];

export const suffers = ({ conditions }: Pick<Defences, "conditions">, condition: string): boolean =>
  conditions.some(({ id }) => id === condition);

export const scaleOfSize = (size: number): number => scale.scales.find(({ upTo = Infinity }) => size <= upTo)?.add ?? 0;

export const scaleOf = (profile: Profile): number => scaleOfSize(totalOf(sizeLines(profile)));

/** A mounted weapon has its vehicle's. */
export const attackerScale = (profile: Profile, attack?: TraitRequest): number =>
  attack?.size === undefined ? scaleOf(profile) : scaleOfSize(attack.size);

/** Lying prone is a rival of cover, and is none itself. */
const isBehindCover = ({ switches = {} }: RollRequest): boolean =>
  Object.entries(switches).some(([id, on]) => on && id !== PRONE_TARGET && findCircumstance(id)?.group === "cover");

export const isSwitchedIn = ({ switches = {} }: RollRequest, group: string): boolean =>
  Object.entries(switches).some(([id, on]) => on && findCircumstance(id)?.group === group);

/** The switch for each range past short. */
const RANGES = ["medium-range", "long-range", "extreme-range"];

/** Nothing at short range. */
const rangeAt = (squares: number, range: readonly number[] = []): string | undefined =>
  RANGES.findLast((_, band) => squares > (range[band] ?? Infinity));

/** What the track tells of an attack, even one that is aimed at the spot where its target stands. */
function chaseFacts(request: RollRequest): string[] {
  const across = request.against?.[0]?.across;
  if (!across || request.kind !== "trait") return [];
  const band = isSwitchedIn(request, "range") ? undefined : rangeAt(across.squares, request.range);
  return [...(band ? [band] : []), ...(across.unstable ? ["unstable-platform"] : [])];
}

/** What the target's conditions tell of the roll. A switch still overrules it. */
export function targetFacts(request: RollRequest): string[] {
  const target = soleTarget(request);
  if (!target) return chaseFacts(request);
  return [
    ...chaseFacts(request),
    ...(suffers(target, VULNERABLE) && !request.purposes?.includes("helps") ? ["vulnerable-target"] : []),
    ...(suffers(target, PRONE) && !isBehindCover(request) ? [PRONE_TARGET] : []),
  ];
}

/** A defence at rest, then what moves it now. Nothing, if nobody has given it. */
export function defenceLines(target: Defences, stat: Defence): Line[] | undefined {
  const value = target[stat];
  const shifts = target.shifts.filter((shift) => shift.stat === stat).map(({ stat, ...line }) => line);
  return value === undefined
    ? undefined
    : [{ value, source: `rule/${stat === "armour" ? "toughness" : stat}` }, ...shifts];
}

/** What this attack must reach. */
export function linesToHit(request: TraitRequest, target: Target): Line[] | undefined {
  const lines = request.defence && defenceLines(target, request.defence);
  const isCaught = isBehindCover(request) || request.switches?.["the-drop"];
  const lost = request.defence === "dodge" && isCaught && target.footwork;
  return lines && lost ? [...lines, { ...lost, value: -lost.value }] : lines;
}

export const resistanceLines = (request: RollRequest): Line[] => {
  const line = request.trait === FORCE_SKILL && soleTarget(request)?.forceResistance;
  return line ? [{ ...line, value: -line.value }] : [];
};

export const SHOT = "shot";

/** A power that is shot at one target works on 4 like any other, so what a Dodge has over that is a penalty. */
export const dodgedBy = (figure: number = dodge.base): Line[] =>
  nonZero([{ value: dodge.base - figure, source: dodge.id }]);

function shotLines(request: TraitRequest, target: Target): Line[] {
  const lines = request.purposes?.includes(SHOT) && linesToHit({ ...request, defence: "dodge" }, target);
  return lines ? dodgedBy(totalOf(lines)) : [];
}

const VULNERABLE_TARGET = "rule/vulnerable-target";

/** The rule's switch is offered for the usual skills, but a Test may be made with any. */
function openingLines(request: TraitRequest, others: Line[]): Line[] {
  const isOpen =
    request.purposes?.includes("test") &&
    targetFacts(request).includes("vulnerable-target") &&
    !request.switches?.["the-drop"];
  if (
    !isOpen ||
    request.switches?.["vulnerable-target"] === false ||
    others.some(({ source }) => source === VULNERABLE_TARGET)
  )
    return [];
  return (findEntry(VULNERABLE_TARGET)?.effects ?? []).flatMap((effect) =>
    effect.type === "roll" ? { value: effect.add, source: VULNERABLE_TARGET } : [],
  );
}

/** A craft that holds steady is as good as Vulnerable, and no better. */
const trackLines = ({ across }: Target, others: Line[]): Line[] =>
  (across?.lines ?? []).filter(
    ({ source }) =>
      source !== "rule/hold-steady" ||
      !others.some((other) => [VULNERABLE_TARGET, "rule/the-drop"].includes(other.source)),
  );

/** What the target's Size and Edges do to the roll. `others` are its modifiers so far. */
export function targetLines(profile: Profile, request: TraitRequest, others: Line[]): Line[] {
  const target = soleTarget(request);
  if (!target) return [];
  const gap = scaleOfSize(target.size ?? 0) - attackerScale(profile, request);
  const grapples = request.specialisation === "grappling";
  const gang = totalOf(others.filter(({ source }) => source === "rule/gang-up"));
  const guard = target.gangUpGuard;
  return nonZero([
    { value: request.defence ? gap : grapples ? -Math.abs(gap) : 0, source: scale.id },
    ...(guard ? [{ ...guard, value: -Math.min(gang, guard.value) }] : []),
    ...(request.defence ? trackLines(target, others) : []),
    ...shotLines(request, target),
    ...resistanceLines(request),
    ...openingLines(request, others),
  ]);
}

/** A named target takes the place of the figures that were noted by hand. */
export function aimedAt<Request extends RollRequest>(request: Request, against: Target[] = []): Request {
  if (against.length === 0) return request.against ? { ...request, against: undefined } : request;
  const lines = request.lines?.filter(
    (line) => line.source !== scale.id && line.source !== dodge.id && !(against[0]?.across && isMotion(line)),
  );
  const isNoted = request.kind === "trait" && request.defence;
  return { ...request, against, lines, ...(isNoted && { target: undefined }) };
}
