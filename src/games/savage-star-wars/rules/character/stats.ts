import { totalOf, type Line } from "../../../../chance/lines";
import { size as largeCreatures } from "../../data/creatures.yaml";
import { wounds } from "../../data/rules/harm.yaml";
import { dodge, pace, parry, size, toughness } from "../../data/rules/stats.yaml";
import type { Stat } from "../../data/schema/effect";
import type { Item } from "../format/gear";
import type { Printed } from "../format/npc";
import { D12, halfOf, sidesAt, stepOfSides } from "./die-steps";
import { factsOf } from "./facts";
import { isInUse } from "./in-use";
import { itemLabel } from "./item-label";
import { isExtra } from "./members";
import { lacksDie, withDie } from "./on-paper";
import { capability, profileOf, type Profile } from "./profile";
import { statLines, type StatLine } from "./stat-lines";
import { heavyArmourLines } from "./strength";
import { flatModifier, traitStep } from "./traits";

const MOST_DOUBLINGS = 10;

const BASE = { fr: "Base", en: "Base" };
const AS_PRINTED = { fr: "Selon le profil", en: "As in the stat block" };
const AS_NOTED = { fr: "Selon la fiche papier", en: "As on the paper sheet" };

/** A stat with every effect that holds now. */
export const currentLines = (profile: Profile, stat: Stat, base: Line[] = []): StatLine[] =>
  statLines(profile, stat, factsOf(profile), base);

export const baseLine = ({ id, base }: { id: string; base: number }): Line => ({
  value: base,
  source: id,
  label: BASE,
});

export const atRest = ({ character }: Profile): Profile =>
  profileOf({
    ...character,
    wounds: 0,
    conditions: [],
    injuries: [],
    stances: [],
    activePowers: [],
    received: [],
    adjustments: {},
    fight: undefined,
  });

/** A printed figure is what the stat comes to at rest, so one line makes up the difference and play still moves it. */
function figureLines(
  profile: Profile,
  figure: Printed,
  source: string,
  baseOf: (profile: Profile) => Line[],
): StatLine[] {
  const stat = figure === "woundLimit" ? "max-wounds" : figure;
  const { npc, onPaper } = profile.character;
  const given: Partial<Record<Printed, number>> | undefined = npc ?? onPaper;
  const printed = given?.[figure];
  const rested = printed !== undefined && atRest(profile);
  const value = rested && printed - totalOf(currentLines(rested, stat, baseOf(rested)));
  return [
    ...currentLines(profile, stat, baseOf(profile)),
    ...(value ? [{ value, source, label: npc ? AS_PRINTED : AS_NOTED }] : []),
  ];
}

function halfLine(profile: Profile, trait: string): Line {
  const { character } = profile;
  // A die that is only on paper is taken for a middling one, so that each step up or down counts for 1.
  const known = lacksDie(character, trait) ? { ...profile, character: withDie(character, trait, "d8") } : profile;
  const step = traitStep(known, trait, factsOf(profile));
  return { value: halfOf(step < D12 ? step : step + Math.max(0, flatModifier(profile, trait))), source: trait };
}

const itemLine = (item: Item, value: number): Line => ({ value, source: "rule/gear", label: itemLabel(item) });

const equipped = (profile: Profile): Item[] => profile.character.gear.filter(isInUse);

export const sizeLines = (profile: Profile): StatLine[] =>
  figureLines(profile, "size", size.id, () => [baseLine(size)]);

export const dodgeLines = (profile: Profile): Line[] =>
  figureLines(profile, "dodge", dodge.id, () => [baseLine(dodge)]);

export function paceLines(profile: Profile): Line[] {
  const lines = figureLines(profile, "pace", pace.id, (one) => [baseLine(pace), ...heavyArmourLines(one)]);
  const { wounds: taken } = profile.character;
  if (taken > 0) lines.push({ value: wounds.pace * taken, source: wounds.id });
  // What is printed with a Pace of 0 does not move at all.
  const minimum = Math.min(pace.minimum, profile.character.npc?.pace ?? pace.minimum);
  for (const doubling of currentLines(profile, "pace-doubling")) {
    const squares = Math.max(minimum, totalOf(lines));
    lines.push({
      ...doubling,
      value: Math.ceil(squares * 2 ** Math.min(doubling.value, MOST_DOUBLINGS)) - totalOf(lines),
    });
  }
  const short = minimum - totalOf(lines);
  return short > 0 ? [...lines, { value: short, source: pace.id }] : lines;
}

/** Below d4, each step lost is a point off the roll. */
export function runningDie(profile: Profile): { sides: number; lines: Line[] } {
  const usual = profile.character.onPaper?.runningSides ?? pace.runningSides;
  const steps = currentLines(profile, "running-step", [{ value: stepOfSides(usual), source: pace.id }]);
  const step = totalOf(steps);
  const belowFirstDie = step < 0 ? [{ value: step, source: steps.at(-1)?.source ?? pace.id }] : [];
  return { sides: sidesAt(step), lines: currentLines(profile, "running", belowFirstDie) };
}

function parryBase(profile: Profile): Line[] {
  const items = equipped(profile).toSorted((a, b) => b.parry - a.parry);
  const helping = items.filter((item) => item.parry > 0).slice(0, capability(profile, "both-weapons-parry") ? 2 : 1);
  const gear = [...helping, ...items.filter((item) => item.parry < 0)].map((item) => itemLine(item, item.parry));
  return [baseLine(parry), halfLine(profile, "skill/fighting"), ...gear];
}

export const parryLines = (profile: Profile): Line[] => figureLines(profile, "parry", parry.id, parryBase);

/** Only the best armour worn counts. */
function armourBase(profile: Profile): Line[] {
  const [best] = equipped(profile).toSorted((a, b) => b.armour - a.armour);
  return best?.armour ? [itemLine(best, best.armour)] : [];
}

/** Trackers that were told "No Force" keep their Dissonance unseen, in case that was a slip. */
export const dissonanceOf = (profile: Profile): number =>
  profile.character.onPaper && !capability(profile, "force") ? 0 : profile.character.dissonance;

export const armourLines = (profile: Profile): Line[] => figureLines(profile, "armour", toughness.id, armourBase);

/** Size that stopped at its floor still costs Toughness. */
function toughnessBase(profile: Profile): Line[] {
  const fromSize = sizeLines(profile)
    .map(({ withheld = 0, ...line }) => ({ ...line, value: line.value + Math.min(0, withheld) }))
    .filter((line) => line.value !== 0);
  return [baseLine(toughness), halfLine(profile, "attribute/vigor"), ...fromSize];
}

/** Without armour. */
export const toughnessLines = (profile: Profile): Line[] =>
  figureLines(profile, "toughness", toughness.id, toughnessBase);

function woundLimitBase(profile: Profile): Line[] {
  const { character } = profile;
  const band =
    character.npc && largeCreatures.bands.findLast(({ fromSize }) => totalOf(sizeLines(profile)) >= fromSize);
  return [{ value: (isExtra(character) ? 0 : wounds.limit) + (band?.wounds ?? 0), source: wounds.id }];
}

/** The most Wounds that the character can bear; one more incapacitates. */
export const woundLimit = (profile: Profile): number =>
  totalOf(figureLines(profile, "woundLimit", wounds.id, woundLimitBase));
