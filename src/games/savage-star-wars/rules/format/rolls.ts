import * as v from "valibot";
import type { OpenRoll } from "../open-rolls/open-roll";
import { addressSchema } from "./address";
import { sessionTally } from "./campaign";
import { byId, id, openObject, shortText, whole } from "./fields";
import { MOST_DAMAGE } from "./play";

export const MOST_PATIENT_WOUNDS = 9;
export const EVASIONS = ["evade", "evade-as-action"] as const;

const outcomes = v.array(openObject({ kind: id }));

/** Only a move writes a roll and only its own panel opens it, so no more than its outline is checked. */
const openRoll = openObject({
  id,
  at: whole(0, 8.64e15),
  order: whole(0, Number.MAX_SAFE_INTEGER),
  intent: openObject({ kind: id }),
  paid: outcomes,
  applied: outcomes,
}) as unknown as v.GenericSchema<OpenRoll>;

const defence = v.optional(whole(0, MOST_DAMAGE));

/** What the player knows of the scene, and has declared for the turn. */
export const situationSchema = openObject({
  switches: v.optional(v.record(id, v.boolean())),
  /** The latest targets at the table, of what harms and of what helps. */
  foes: v.optional(v.array(addressSchema)),
  friends: v.optional(v.array(addressSchema)),
  /** The target's, for a melee attack and for a ranged one. */
  parry: defence,
  dodge: defence,
  scale: v.optional(whole(-99, 99)),
  /** Of a chase whose track is not on this device. The gap is in km/h. */
  targetGuard: v.optional(v.picklist(EVASIONS)),
  ownGuard: v.optional(v.picklist(EVASIONS)),
  speedGap: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  /** As a profile writes it: a total, and the armour within it. */
  toughness: defence,
  armour: defence,
  targetIsVehicle: v.optional(v.boolean()),
  targetShaken: v.optional(v.boolean()),
  patientWounds: v.optional(whole(1, MOST_PATIENT_WOUNDS)),
  patientIsConstruct: v.optional(v.boolean()),
  /** Until the player says, the bag tells. */
  healingKit: v.optional(v.boolean()),
});

/** Something that time ended or brought about. `name` is for what the player named. */
const lapse = openObject({ kind: id, id, name: v.optional(shortText) });

/** The latest rolls, by id. */
export const openRolls = v.optional(v.unwrap(byId(openRoll)));

/** What is in progress. It is stored, but a change to nothing else leaves no line in the journal. */
export const fieldsInProgress = {
  rolls: openRolls,
  allyRolls: openRolls,
  tally: sessionTally,
  situation: v.optional(situationSchema),
  lapsed: v.optional(openObject({ unread: v.array(lapse) })),
};

export type Lapse = v.InferOutput<typeof lapse>;
export type Situation = v.InferOutput<typeof situationSchema>;
