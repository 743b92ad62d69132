import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Channel } from "../../../../link/channel";
import { Heard } from "../../../../link/heard";
import { fingerprint } from "../../../../patches/fingerprint";
import { defineSetting } from "../../../../storage/settings";
import { newId } from "../../../../storage/write-ahead";
import { phoneFrameSchema, type PhoneFrame, type Phones } from "../../rules/link/frames";
import { PHONE_MARK } from "../../rules/others/ledger";

// Where each device keeps its word on the relay, and what it is called there.

export const TABLE_SLOT = "table";
/** The house rules, which are large and seldom change. */
export const OFFER_SLOT = "offer";
export const END_SLOT = "end";

const SEATS = "seats/";
export const EVERY_SEAT = `${SEATS}+`;
export const seatSlot = (phone: string): string => SEATS + phone;
const phoneIn = (slot: string): string => slot.slice(SEATS.length);

export const endSchema = v.object({ is: v.picklist(["closed", "replaced"]) });

const ownId = defineSetting("device.link-id", v.string(), "");

export const deviceId = (): string => ownId.peek() || (ownId.value = newId().slice(0, 10));

/** The same under any code, so that a sheet finds its seat and its messages again. Two phones with one sheet differ. */
export const phoneName = (character: string): string => PHONE_MARK + deviceId() + fingerprint(character).toString(36);

const PHONE_SLOT = new RegExp(`^${SEATS}${PHONE_MARK}\\w{1,39}$`);

/** The words of every phone but `own`. */
export const heardPhones = (own = ""): Heard<PhoneFrame> =>
  new Heard(phoneFrameSchema, (slot) => PHONE_SLOT.test(slot) && slot !== seatSlot(own));

export const framesOf = ({ words }: Heard<PhoneFrame>): ReadonlySignal<Phones> =>
  computed(() => new Map([...words.value].flatMap(([slot, { body }]) => (body ? [[phoneIn(slot), body]] : []))));

export const devicesOn = ({ present }: Channel): ReadonlySignal<ReadonlySet<string>> =>
  computed(() => new Set(present.value.values()));
