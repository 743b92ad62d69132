import { EMBLEM_SIGNS, NOTABLE_SIDES, SKILL_EMBLEMS } from "../../data/emblem-signs";
import { EMBLEM_ICONS, type EmblemId } from "../../data/emblems";
import type { Character } from "../format/character";
import { stepOfSides } from "./die-steps";
import { effectsOf, profileOf, type Profile } from "./profile";
import { boughtStep } from "./traits";

const PLAIN: EmblemId = "traveller";

const isEmblem = (id = ""): id is EmblemId => Object.hasOwn(EMBLEM_ICONS, id);

export const knownEmblem = (id?: string): EmblemId => (isEmblem(id) ? id : PLAIN);

/** Dice count as they were bought, so that an injury or a power changes nobody's emblem. */
function shows(profile: Profile, sign: string): boolean {
  const { species, consumed, points, npc, gear } = profile.character;
  if (sign === "dark") return consumed || points.darkSide > points.force;
  if (sign === "claws") return !!npc && gear.some(({ weapon }) => weapon?.specialisation === "natural-weapons");
  if (sign.startsWith("skill/")) return boughtStep(profile, sign) >= stepOfSides(NOTABLE_SIDES);
  return (
    sign === species ||
    profile.features.some(({ id }) => id === sign) ||
    effectsOf(profile, "capability").some(({ effect }) => effect.capability === sign)
  );
}

/** A d4 says nothing of anyone. */
function byBestSkill(profile: Profile): EmblemId {
  let best = { emblem: PLAIN, step: stepOfSides(4) };
  for (const [skill, emblem] of Object.entries(SKILL_EMBLEMS)) {
    const step = boughtStep(profile, skill);
    if (step > best.step) best = { emblem, step };
  }
  return best.emblem;
}

export function suggestedEmblem(actor: Character): EmblemId {
  const profile = profileOf(actor);
  const row = EMBLEM_SIGNS.find(([, ...signs]) => signs.every((sign) => shows(profile, sign)));
  return row?.[0] ?? byBestSkill(profile);
}

export const emblemOf = (actor: Character): EmblemId =>
  isEmblem(actor.emblem) ? actor.emblem : suggestedEmblem(actor);
