import type { Line } from "../../../../chance/lines";
import { breakingFree, grappling, push } from "../../data/rules/close-combat.yaml";
import { scale } from "../../data/rules/situations.yaml";
import { findCircumstance } from "../character/catalog";
import { addCondition, removeCondition } from "../character/conditions";
import type { Profile } from "../character/profile";
import type { Character } from "../format/character";
import { scaleOf } from "../rolls/against";
import type { TraitRequest } from "../rolls/request";
import { declaredForTurn } from "../rolls/situation";
import type { Score } from "../rolls/verdict";

const STRENGTH = "attribute/strength";
const ATHLETICS = "skill/athletics";

/** The rule of each, and the traits that may be rolled for it. */
export const MANOEUVRES = {
  push: { rule: push.id, traits: [STRENGTH, ATHLETICS] },
  grapple: { rule: grappling.id, traits: [ATHLETICS] },
  "break-free": { rule: breakingFree.id, traits: [ATHLETICS, STRENGTH] },
};

export type Manoeuvre = keyof typeof MANOEUVRES;

function linesOf(profile: Profile, manoeuvre: Manoeuvre, trait: string): Line[] {
  const { character } = profile;
  const own = scaleOf(profile);
  const line = {
    push: { value: declaredForTurn(character).includes("running") ? push.runUpBonus : 0, source: push.id },
    grapple: { value: -Math.abs((character.situation?.scale ?? own) - own), source: scale.id },
    "break-free": { value: trait === STRENGTH ? breakingFree.withStrength : 0, source: breakingFree.id },
  }[manoeuvre];
  return line.value ? [line] : [];
}

export function manoeuvreRequest(profile: Profile, manoeuvre: Manoeuvre, trait: string): TraitRequest {
  const scene = Object.entries(profile.character.situation?.switches ?? {}).filter(([id]) => {
    const group = findCircumstance(id)?.group;
    return group === "light" || (group === "gang-up" && manoeuvre === "grapple");
  });
  return {
    kind: "trait",
    trait,
    // An attribute roll with a purpose would not count as an action.
    ...(trait === ATHLETICS && { purposes: [], specialisation: manoeuvre === "push" ? undefined : "grappling" }),
    switches: Object.fromEntries(scene),
    lines: linesOf(profile, manoeuvre, trait),
    opposed: {},
  };
}

/** The tightest hold on the character, with what a success leaves of it. */
export const holdOn = ({ conditions }: Character): (typeof breakingFree.escapes)[number] | undefined =>
  breakingFree.escapes.find(({ held }) => conditions.some(({ id }) => id === held));

export function settleEscape(character: Character, { outcome, raises }: Score): Character {
  const hold = holdOn(character);
  if (!hold || outcome !== "success") return character;
  const free = breakingFree.escapes.reduce((current, { held }) => removeCondition(current, held), character);
  return hold.becomes && raises === 0 ? addCondition(free, hold.becomes) : free;
}
