import { cover, illumination } from "../../data/rules/situations.yaml";
import { findCircumstance } from "../character/catalog";
import { effectsOf, holds, type Profile } from "../character/profile";
import { lineFrom } from "../character/stat-lines";
import type { TraitRequest } from "../rolls/request";
import { switchedOn } from "../rolls/situation";

/** A power that deals damage is aimed like a shot: the fight's cover and light hinder it, and range does not. */
export function aimed(profile: Profile, request: TraitRequest): TraitRequest {
  const on = switchedOn(profile.character);
  const light = on.filter((id) => findCircumstance(id)?.declaredBy.id === illumination.id);
  const covered = effectsOf(profile, "roll")
    .filter(({ effect, feature }) => feature.id === cover.id && holds(effect, new Set(on)))
    .map(({ effect, feature }) => lineFrom(feature, effect.add));
  return {
    ...request,
    switches: { ...Object.fromEntries(light.map((id) => [id, true])), ...request.switches },
    lines: [...(request.lines ?? []), ...covered],
  };
}
