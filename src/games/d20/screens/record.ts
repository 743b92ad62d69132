import * as v from "valibot";
import { unchanged, type RecordKind } from "../../../storage/kind";
import { mergeById } from "../../../storage/merge";
import { pace, size } from "../data/hiding.yaml";
import { COVERS, type Hider, type Situation } from "../rules/attempt";
import type { Contest, Observer } from "../rules/contest";

export interface Profile extends Hider {
  id: string;
  name: string;
  /** In metres. */
  speed: number;
}

export interface NamedObserver extends Observer {
  id: string;
  name: string;
}

export interface LastRoll extends Contest {
  /** The observers as they were named at the time. */
  names: string[];
  taken: boolean;
}

export interface Hiding {
  profiles: Profile[];
  /** The id of the profile on screen. */
  shown: string;
  situation: Situation;
  observers: NamedObserver[];
  spotPenalties: boolean;
  last?: LastRoll;
}

const flag = v.optional(v.boolean());
const length = v.optional(v.pipe(v.number(), v.minValue(0)));
const check = v.looseObject({ face: v.number(), modifier: v.number() });

const profile = v.looseObject({
  id: v.string(),
  name: v.string(),
  ranks: v.number(),
  dexterity: v.number(),
  armour: v.number(),
  size: v.picklist(size.sizes.map(({ id }) => id)),
  stealthy: v.boolean(),
  rangerLevel: v.number(),
  other: v.optional(v.number()),
  speed: v.number(),
});

const situation = v.looseObject({
  pace: v.picklist(pace.paces.map(({ id }) => id)),
  moved: length,
  cover: v.picklist(COVERS),
  observed: flag,
  diversion: flag,
  hidingPlace: length,
  hasteCoversPace: flag,
  sniping: flag,
  alreadyHidden: flag,
  targetDistance: length,
  attacking: flag,
  invisible: flag,
  naturalTerrain: flag,
  modifier: v.optional(v.number()),
});

const observer = v.looseObject({
  id: v.string(),
  name: v.string(),
  spot: v.number(),
  distance: length,
  distracted: flag,
});

const outcome = v.looseObject({
  spot: check,
  hidden: v.boolean(),
  tie: v.optional(v.picklist(["modifier", "reroll"])),
  reroll: v.optional(v.looseObject({ hide: v.number(), spot: v.number() })),
});

export const hideKind: RecordKind<Hiding> = {
  kind: "hide",
  format: 2,
  migrations: { 1: unchanged },
  merge: async () => mergeById("profiles", "observers"),
  schema: v.looseObject({
    profiles: v.pipe(v.array(profile), v.nonEmpty()),
    shown: v.string(),
    situation,
    observers: v.array(observer),
    spotPenalties: v.boolean(),
    last: v.optional(
      v.looseObject({ hide: check, outcomes: v.array(outcome), names: v.array(v.string()), taken: v.boolean() }),
    ),
  }),
};

export const newProfile = (id: string): Profile => ({
  id,
  name: "",
  ranks: 0,
  dexterity: 0,
  armour: 0,
  size: "medium",
  stealthy: false,
  rangerLevel: 0,
  speed: 9,
});

export const newObserver = (id: string): NamedObserver => ({ id, name: "", spot: 0 });

export const newHiding = (): Hiding => ({
  profiles: [newProfile("first")],
  shown: "first",
  situation: { pace: "slow", cover: "partial", alreadyHidden: true },
  observers: [newObserver("first")],
  spotPenalties: true,
});
