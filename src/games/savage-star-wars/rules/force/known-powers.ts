import { domains, powers } from "../../data/rules/force.yaml";
import type { Profile } from "../character/profile";
import type { Character } from "../format/character";
import type { Power } from "../format/force";
import { knownDomains } from "./access";
import { endPowers } from "./active-powers";

export const blankPower = (profile: Profile, id: string): Power => ({
  id,
  name: "",
  domain: knownDomains(profile)[0] ?? domains.domains[0]?.id ?? "",
  tier: "generic",
  side: "neutral",
  rank: "novice",
  points: 1,
  duration: powers.usualDuration,
  notes: "",
});

export const addPower = (character: Character, power: Power): Character => ({
  ...character,
  powers: [...character.powers, power],
});

export const editPower = (character: Character, id: string, fields: Partial<Power>): Character => ({
  ...character,
  powers: character.powers.map((power) => (power.id === id ? { ...power, ...fields } : power)),
});

export const removePower = (character: Character, id: string): Character => ({
  ...endPowers(character, (active) => active.power === id),
  powers: character.powers.filter((power) => power.id !== id),
});
