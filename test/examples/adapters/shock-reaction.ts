import { reactionFrom } from "../../../src/games/shocks/rules/horror";

const NAMES = { rage: "enragé", paralysis: "paralysie", unconscious: "inconscience", flight: "fuite" };

export default function shockReaction({ rolls }) {
  const left = [...rolls];
  const { id, madness } = reactionFrom(() => left.shift());
  return { reaction: NAMES[id], temporaryMadness: madness };
}
