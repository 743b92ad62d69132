import * as v from "valibot";
import { unchanged, type RecordKind } from "../../../storage/kind";
import { mergeById } from "../../../storage/merge";
import { awareness } from "../data/awareness.yaml";
import { light } from "../data/light.yaml";
import type { Search } from "../rules/events";
import { SPECIAL_SENSES, type Sense, type SpecialSense } from "../rules/senses";
import type { MissRoll, Sighting } from "../rules/sighting";

const sense = v.picklist(SPECIAL_SENSES);
const state = v.picklist(awareness.states.map(({ id }) => id));
const metres = v.optional(v.pipe(v.number(), v.minValue(0)));
const flag = v.optional(v.boolean());
const check = v.looseObject({ face: v.number(), total: v.number() });

const observer = v.looseObject({
  id: v.string(),
  name: v.string(),
  perception: v.number(),
  senses: v.array(v.looseObject({ id: sense, range: metres })),
  sightless: flag,
});

const pair = v.looseObject({
  id: v.string(),
  observer: v.string(),
  target: v.string(),
  stealth: v.number(),
  awareness: state,
  light: v.picklist(light.levels.map(({ id }) => id)),
  distance: metres,
  invisible: flag,
  moving: flag,
  // A sense may fail against one target and not another, such as vibration against a flier.
  blocked: v.array(sense),
  outOfRange: v.array(sense),
  lastMiss: v.optional(v.looseObject({ face: v.number(), missChance: v.number(), missed: v.boolean() })),
  lastSearch: v.optional(v.looseObject({ perception: check, stealth: check, found: v.boolean(), awareness: state })),
});

const schema = v.looseObject({
  observers: v.pipe(v.array(observer), v.nonEmpty()),
  pairs: v.pipe(v.array(pair), v.nonEmpty()),
  shown: v.string(),
  bonusNeedsInvisibility: v.boolean(),
});

export interface Observer {
  id: string;
  name: string;
  perception: number;
  senses: Pick<Sense, "id" | "range">[];
  sightless?: boolean;
}

export interface Pair extends Pick<Sighting, "awareness" | "light" | "distance" | "invisible" | "moving"> {
  id: string;
  observer: string;
  target: string;
  stealth: number;
  blocked: SpecialSense[];
  outOfRange: SpecialSense[];
  lastMiss?: MissRoll;
  lastSearch?: Search;
}

export interface Board {
  observers: Observer[];
  pairs: Pair[];
  /** The id of the pair on screen. */
  shown: string;
  bonusNeedsInvisibility: boolean;
}

export const sensesKind: RecordKind<Board> = {
  kind: "senses",
  format: 2,
  migrations: { 1: unchanged },
  merge: async () => mergeById("observers", "pairs"),
  schema,
};

export const newObserver = (id: string): Observer => ({ id, name: "", perception: 0, senses: [] });

export const newPair = (id: string, observer: string, light: Pair["light"] = "normal"): Pair => ({
  id,
  observer,
  target: "",
  stealth: 0,
  awareness: "presence",
  light,
  blocked: [],
  outOfRange: [],
});

/** What one observer knew of the target, and which of its senses reached it, says nothing of another. */
export const watchedBy = (pair: Pair, observer: string): Pair =>
  observer === pair.observer ? pair : { ...pair, observer, awareness: "unaware", blocked: [], outOfRange: [] };

export const newBoard = (): Board => ({
  observers: [newObserver("first")],
  pairs: [newPair("first", "first")],
  shown: "first",
  bonusNeedsInvisibility: false,
});
