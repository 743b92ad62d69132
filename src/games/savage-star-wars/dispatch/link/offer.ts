import * as v from "valibot";
import { DEFAULT_OPTIONS } from "../../rules/format/house-options";
import { asSent, sizeOf } from "../../rules/packs/pack";
import { houseOptions } from "../../state/house-options";
import { writePack } from "../../state/pack-file";
import { ownPack } from "../../state/packs";

/** The game master's house rules. `pack` is a file's text, and is read as one. */
export const offerSchema = v.object({ options: v.record(v.string(), v.boolean()), pack: v.optional(v.string()) });

export type Offer = v.InferOutput<typeof offerSchema>;

/** Who deals is each player's own affair, away from the table. */
const OFFERED = Object.keys(DEFAULT_OPTIONS).filter((name) => name !== "gmDealsCards");

export const offeredAmong = (options: Record<string, boolean>): Record<string, boolean> =>
  Object.fromEntries(Object.entries(options).filter(([name]) => OFFERED.includes(name)));

export const ownOffer = (): Offer => ({
  options: offeredAmong(houseOptions.value),
  pack: sizeOf(asSent(ownPack.value)) > 0 ? writePack(ownPack.value) : undefined,
});
