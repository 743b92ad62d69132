import type { Chance } from "../../../../chance/chance";
import { incapacitation, injuries } from "../../data/rules/harm.yaml";
import { addCondition, hasCondition, removeCondition, setWounds, withoutHealedInjuries } from "../character/conditions";
import { isExtra } from "../character/members";
import { capability, profileOf } from "../character/profile";
import { woundLimit } from "../character/stats";
import { rolledAgainst } from "../character/turn";
import type { Character } from "../format/character";
import type { Injury } from "../format/play";
import type { TraitRequest } from "../rolls/request";
import type { Score, Verdict } from "../rolls/verdict";
import { owe, owedBy, paid } from "./owed-rolls";

export const DEAD = "condition/dead";
export const BLEEDING_OUT = "condition/bleeding-out";

const MOST_INJURIES = 50;

export const INCAPACITATION_REQUEST: TraitRequest = {
  kind: "trait",
  trait: "attribute/vigor",
  purposes: ["incapacitation"],
};

/** Whatever deals it, a Wound past the limit calls for a living Wild Card's Incapacitation roll. */
export function sufferWounds(character: Character, wounds: number): Character {
  if (wounds === 0) return character;
  const profile = profileOf(character);
  const hurt = setWounds(character, character.wounds + wounds);
  const rolls = hurt.wounds > woundLimit(profile) && !isExtra(character) && !hasCondition(profile, DEAD);
  return rolls ? owe(hurt, { roll: "incapacitation" }) : hurt;
}

export type Degree = Score["outcome"] | "raise";
type Fate = (typeof incapacitation.results)[number];

export const degreeOf = ({ outcome, raises }: Score): Degree => (raises > 0 ? "raise" : outcome);

export const isConstruct = (character: Character): boolean => !!capability(profileOf(character), "construct");

/** A Construct does not Bleed Out. */
export function fateOf(character: Character, score: Score): Fate {
  const fate = incapacitation.results.find(({ outcome }) => outcome === degreeOf(score)) as Fate;
  return fate.forConstruct && isConstruct(character)
    ? { ...fate, effect: fate.forConstruct, condition: undefined }
    : fate;
}

export function die(character: Character): Character {
  const dead = addCondition(removeCondition(character, BLEEDING_OUT), DEAD);
  return capability(profileOf(character), "cheat-death") ? owe(dead, { roll: "cheat-death" }) : dead;
}

/** Its rolls come as a turn begins, so one whose turn has already come owes none before the next round. */
function withFate(character: Character, condition: string): Character {
  const stricken = addCondition(character, condition);
  return character.fight?.turn ? rolledAgainst(stricken, condition) : stricken;
}

export function settleIncapacitation(character: Character, { best }: Verdict): Character {
  const { dies, injury, condition } = fateOf(character, best);
  const rolled = paid(character, "incapacitation");
  if (dies) return die(rolled);
  const survivor = condition ? withFate(rolled, condition) : rolled;
  return withoutHealedInjuries(owe(survivor, { roll: "injury", lasts: injury as Injury["lasts"] }));
}

export interface InjuryRoll {
  faces: number[];
  /** The further die that some locations call for. */
  detail?: number;
  id: string;
}

export function rollInjury(chance: Chance): InjuryRoll {
  const faces = Array.from({ length: injuries.dice }, () => chance.die(injuries.sides));
  const total = faces.reduce((sum, face) => sum + face);
  const rows = injuries.locations.filter(({ from, to }) => total >= from && total <= to);
  const detail = rows.length > 1 ? chance.die(injuries.subSides) : undefined;
  const row = rows.find(({ subTo = Infinity }) => (detail ?? 0) <= subTo);
  return { faces, detail, id: row?.injury ?? "" };
}

const addInjury = (character: Character, injury: Injury): Character => ({
  ...character,
  injuries: [...character.injuries, injury].slice(0, MOST_INJURIES),
});

export const removeInjury = (character: Character, index: number): Character => ({
  ...character,
  injuries: character.injuries.toSpliced(index, 1),
});

export function sufferInjury(character: Character, { id }: InjuryRoll): Character {
  const lasts = owedBy(character, "injury")?.lasts;
  return lasts ? addInjury(paid(character, "injury"), { id, lasts }) : character;
}

/** Any die will do, since only odd or even matters. */
export const CHEAT_DEATH_SIDES = 6;

export const cheatsDeath = (face: number): boolean => face % 2 === 0;

export const settleCheatDeath = (character: Character, face: number): Character =>
  paid(cheatsDeath(face) ? removeCondition(character, DEAD) : character, "cheat-death");
