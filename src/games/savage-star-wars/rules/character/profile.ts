import { ranks } from "../../data/rules/creation.yaml";
import type { Capability, Effect, EffectOf } from "../../data/schema/effect";
import type { Character } from "../format/character";
import { declaredEffects, featuresOf, type Feature } from "./features";
import { remembered } from "./remembered";

export interface Held<Kind extends Effect = Effect> {
  effect: Kind;
  feature: Feature;
}

/** A character with its ids resolved. Rules ask it which effects match, never which Edges are there. */
export interface Profile {
  character: Character;
  /** 0 is Novice. */
  rank: number;
  features: Feature[];
  effects: Map<Effect["type"], Held[]>;
}

export const RANKS = ranks.ranks;
export type RankId = (typeof RANKS)[number]["id"];

export const rankAfter = (advances: number): number => RANKS.findLastIndex((rank) => advances >= rank.advances);
export const rankIndex = (id: RankId): number => RANKS.findIndex((rank) => rank.id === id);

export const profileOf = remembered((character: Character): Profile => {
  const features = featuresOf(character);
  const effects = new Map<Effect["type"], Held[]>();
  for (const feature of features) {
    for (const effect of declaredEffects(feature)) {
      if (feature.replaced && effect.type !== "point") continue;
      const sameType = effects.get(effect.type) ?? [];
      sameType.push({ effect, feature });
      effects.set(effect.type, sameType);
    }
  }
  return { character, rank: rankAfter(character.advances.length), features, effects };
});

export const effectsOf = <Type extends Effect["type"]>(profile: Profile, type: Type): Held<EffectOf<Type>>[] =>
  (profile.effects.get(type) ?? []) as Held<EffectOf<Type>>[];

/** The feature that gives this capability, if any does. */
export const capability = (profile: Profile, wanted: Capability): Feature | undefined =>
  effectsOf(profile, "capability").find(({ effect }) => effect.capability === wanted)?.feature;

export type Facts = ReadonlySet<string>;

export const holds = ({ when, unless }: { when?: string[]; unless?: string[] }, facts: Facts): boolean =>
  (when?.every((id) => facts.has(id)) ?? true) && !unless?.some((id) => facts.has(id));
