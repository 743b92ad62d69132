import { dequal } from "dequal/lite";
import { advancedDomain } from "../../data/edges/force-sensitivity.yaml";
import { findEntry } from "../character/catalog";
import { capability, profileOf, rankIndex, type Profile } from "../character/profile";
import { knownDomains, objectionsTo } from "../force/access";
import { addPower, removePower } from "../force/known-powers";
import { PRESETS } from "../force/presets";
import type { Pick } from "../format/build";
import type { Character } from "../format/character";
import { MOST_POWERS, type Power } from "../format/force";
import { updatePick, type Place } from "./picks";

const usesTheForce = (profile: Profile): boolean => !!capability(profile, "force");

/** Powers outlive the Edge that gave them, until the player removes them. */
export const dealsWithPowers = (profile: Profile): boolean =>
  usesTheForce(profile) || profile.character.powers.length > 0;

export const lacksPowers = (profile: Profile): boolean =>
  usesTheForce(profile) && profile.character.powers.length === 0;

export const copyOfPreset = ({ powers }: Character, preset: Power): Power | undefined =>
  powers.find((power) => power.preset === preset.id || power.id === preset.id);

export const learnPreset = (character: Character, preset: Power): Character =>
  copyOfPreset(character, preset) || character.powers.length >= MOST_POWERS ? character : addPower(character, preset);

export const namesDomain = ({ id }: Pick): boolean => findEntry(id)?.choice?.of === "domain";

/** The lowest Rank among the presets that this pick opens in its Domain. Infinity, if the app has none. */
export function firstPresetRank({ id, choices = [] }: Pick): number {
  const opened = PRESETS.filter(
    ({ domain, tier }) => choices.includes(domain) && tier === (id === advancedDomain.id ? "advanced" : "generic"),
  );
  return Math.min(...opened.map(({ rank }) => rankIndex(rank)));
}

const isUnedited = (power: Power): boolean => PRESETS.some((preset) => dequal({ ...power, id: preset.id }, preset));

/**
 * A Domain comes with the powers that the character may have, except the dark ones, which the player must want. One
 * that is no longer known takes its own away, except those that the player has written or edited.
 */
export function withPowersOfDomains(former: Character, changed: Character): Character {
  const profile = profileOf(changed);
  const [before, after] = [knownDomains(profileOf(former)), knownDomains(profile)];
  const lost = changed.powers.filter(
    (power) => before.includes(power.domain) && !after.includes(power.domain) && isUnedited(power),
  );
  const gained = PRESETS.filter(
    (preset) =>
      after.includes(preset.domain) &&
      !before.includes(preset.domain) &&
      preset.side !== "dark" &&
      objectionsTo(profile, preset).length === 0,
  );
  const without = lost.reduce((now, { id }) => removePower(now, id), changed);
  return gained.reduce(learnPreset, without);
}

export const chooseDomain = (character: Character, place: Place, domain: string): Character =>
  withPowersOfDomains(character, updatePick(character, place, { choices: [domain] }));
