import { totalOf, type Line } from "../../../../chance/lines";
import { vehicles } from "../../data/rules/vehicles.yaml";
import type { Capability } from "../../data/schema/effect";
import { entriesOfKind } from "../character/catalog";
import { hasCondition } from "../character/conditions";
import { sidesAt, UNSKILLED } from "../character/die-steps";
import { emblemOf } from "../character/emblem";
import { factsOf } from "../character/facts";
import { isExtra } from "../character/members";
import { isOfTheMoment } from "../character/moment";
import { lacksDefence, lacksDie } from "../character/on-paper";
import { capability, effectsOf, profileOf, type Profile } from "../character/profile";
import { remembered } from "../character/remembered";
import { setStance } from "../character/stances";
import { nonZero } from "../character/stat-lines";
import {
  armourLines,
  atRest,
  currentLines,
  dissonanceOf,
  dodgeLines,
  paceLines,
  parryLines,
  sizeLines,
  toughnessLines,
  woundLimit,
} from "../character/stats";
import { subjectOf, traitStep } from "../character/traits";
import { initiativeOf } from "../combat/fight";
import type { Character } from "../format/character";
import { LONGEST_NAME } from "../format/fields";
import { TOKENS } from "../format/play";
import { DEFENCES, MOST_SHIFTS, type Defence, type Summary } from "../format/summary";
import { isPastTreatment } from "../harm/clock";
import { hitsEntered } from "../harm/hit";
import { owedBy } from "../harm/owed-rolls";
import { isGroup, isOut } from "../npc/state";
import { owesUnseenRoll } from "../harm/turn-rolls";
import { verdictOf } from "../rolls/verdict";

const LINES: Record<Defence, (profile: Profile) => Line[]> = {
  parry: parryLines,
  dodge: dodgeLines,
  toughness: toughnessLines,
  armour: armourLines,
};

/** What each source adds now, beyond what it adds at rest. */
function shiftsBetween(rest: Line[], now: Line[]): Line[] {
  const shifts = new Map<string, Line>();
  for (const { value, source, label } of [...now, ...rest.map((line) => ({ ...line, value: -line.value }))]) {
    const key = `${source} ${label?.en}`;
    shifts.set(key, { source, ...(label && { label }), value: value + (shifts.get(key)?.value ?? 0) });
  }
  return nonZero([...shifts.values()]);
}

/** The lines as one, which goes by the first. */
const asOne = (lines: Line[]): Line | undefined =>
  lines[0] && totalOf(lines) > 0
    ? { source: lines[0].source, label: lines[0].label, value: totalOf(lines) }
    : undefined;

function rollsSeen(actor: Character): Pick<Summary, "lastRoll" | "answer"> {
  const latestFirst = Object.values(actor.rolls ?? {})
    .sort((a, b) => b.order - a.order)
    .flatMap(({ intent, thrown, moment, order }) => {
      if (thrown?.request.kind !== "trait" || !thrown.request.trait) return [];
      const { total, outcome, raises } = verdictOf(thrown).best;
      return { intent, moment, order, trait: thrown.request.trait, result: { total, outcome, raises } };
    });
  const last = latestFirst.slice(0, 1).find((roll) => isOfTheMoment(actor, roll));
  const [answer] = latestFirst.flatMap(({ intent, result }) =>
    intent.kind === "answer" && intent.ask.question.kind === "call" ? { ask: intent.ask.id, ...result } : [],
  );
  return { lastRoll: last && { trait: last.trait, ...last.result }, answer };
}

/** A leader who has fallen leads nobody. */
export const sustainedBy = (actor: Character): string[] => [
  ...actor.activePowers.map(({ id }) => id),
  ...(actor.leading && !isOut(actor) ? [actor.leading] : []),
  ...(actor.allies ?? []).flatMap((ally) => sustainedBy(ally.actor)),
];

const STEERING_SKILLS = [...new Set(vehicles.crafts.map(({ steers }) => subjectOf(steers).trait))];

const steeringDice = (profile: Profile): Summary["steers"] =>
  Object.fromEntries(
    STEERING_SKILLS.flatMap((skill) => {
      const step = traitStep(profile, skill, factsOf(profile));
      return lacksDie(profile.character, skill) ? [] : [[skill, step === UNSKILLED ? 0 : sidesAt(step)]];
    }),
  );

function summed(actor: Character): Summary {
  const profile = profileOf(actor);
  const rest = profileOf({ ...atRest(profile).character, adjustments: actor.adjustments });
  const covered = profileOf(setStance(actor, "in-cover", true));
  const has = (wanted: Capability): true | undefined => capability(profile, wanted) && true;
  const given = DEFENCES.filter((stat) => !lacksDefence(actor, stat));
  return {
    name: actor.name,
    emblem: emblemOf(actor),
    ...Object.fromEntries(given.map((stat) => [stat, totalOf(LINES[stat](rest))])),
    shifts: given
      .flatMap((stat) => shiftsBetween(LINES[stat](rest), LINES[stat](profile)).map((line) => ({ ...line, stat })))
      .slice(0, MOST_SHIFTS),
    size: actor.onPaper ? undefined : totalOf(sizeLines(profile)),
    pace: actor.onPaper ? undefined : totalOf(paceLines(profile)),
    steers: steeringDice(profile),
    footwork: asOne(shiftsBetween(dodgeLines(covered), dodgeLines(profile))),
    gangUpGuard: asOne(currentLines(profile, "gang-up-guard")),
    forceResistance: asOne(currentLines(profile, "force-resistance")),
    hardy: has("hardy"),
    construct: has("construct"),
    fearless: has("fearless"),
    extra: isExtra(actor) || undefined,
    woundLimit: woundLimit(profile),
    wounds: actor.wounds,
    pastTreatment: isPastTreatment(actor) || undefined,
    owesRoll: owedBy(actor, "incapacitation") && true,
    fatigue: actor.fatigue,
    conditions: entriesOfKind("condition").flatMap(({ id }) => (hasCondition(profile, id) ? { id } : [])),
    initiative: initiativeOf(actor),
    drawsWith: [...new Set(effectsOf(profile, "initiative").map(({ feature }) => feature.id))],
    tokens: Object.fromEntries(TOKENS.map((token) => [token, actor.tokens[token]])),
    dissonance: dissonanceOf(profile),
    lostHold: actor.fight?.lostHold ? actor.fight.round : undefined,
    sustains: sustainedBy(actor),
    owesBleedingRoll: owesUnseenRoll(actor) || undefined,
    owesInjury: owedBy(actor, "injury") && true,
    rollsOwed: actor.owedRolls.length || undefined,
    hitsWaiting: hitsEntered(actor).length || undefined,
    asked: actor.asked?.map(({ id }) => id) ?? [],
    ...rollsSeen(actor),
  };
}

export const summarise = remembered(summed);

export const numbered = (name: string, member: number): string => `${name.slice(0, LONGEST_NAME - 4)} ${member + 1}`;

/** An Extra of a group goes by the group's name and a number. */
export const calledBy = (actor: Character, member?: number): string =>
  member === undefined || !isGroup(actor) ? actor.name : numbered(actor.name, member);
