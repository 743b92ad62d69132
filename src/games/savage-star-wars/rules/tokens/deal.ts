import { effectsOf, profileOf } from "../character/profile";
import { refreshUses } from "../character/uses";
import type { Character } from "../format/character";
import type { Token } from "../format/play";
import { newNpcSession } from "./npc-tokens";
import { POINTS } from "./points";
import { addTokens, COLOURS } from "./spending";

export type LuckColour = "white" | "red";

const TAKEN_FIRST = COLOURS.filter((colour) => colour.badLuckOrder).toSorted(
  (a, b) => (a.badLuckOrder ?? 0) - (b.badLuckOrder ?? 0),
);

function sessionTokens(character: Character, sign: 1 | -1): number {
  const amounts = effectsOf(profileOf(character), "session-tokens").map(({ effect }) => effect.add * sign);
  return amounts.filter((amount) => amount > 0).reduce((sum, amount) => sum + amount, 0);
}

/** The colours that a lucky token may take. */
function luckColours({ points: { hero, villain, force, darkSide } }: Character): LuckColour[] {
  const [light, dark] = hero + villain > 0 ? [hero > 0, villain > 0] : [force >= darkSide, darkSide >= force];
  return [...(light ? (["white"] as const) : []), ...(dark ? (["red"] as const) : [])];
}

/** How many tokens of this deal the player must choose a colour for. */
export const coloursToChoose = (character: Character): number =>
  luckColours(character).length > 1 ? sessionTokens(character, 1) : 0;

/** Leftovers are lost, except Legend. Then one token per point, the lucky ones, and bad luck last. */
function dealTokens(character: Character, chosen: readonly LuckColour[]): Character {
  const tokens = { ...character.tokens, offered: 0 };
  for (const { id, token } of POINTS) tokens[token as Token] = character.points[id];
  let dealt = { ...character, tokens };

  const lawful = luckColours(character);
  for (let index = 0; index < sessionTokens(character, 1); index++) {
    dealt = addTokens(dealt, lawful.find((colour) => colour === chosen[index]) ?? lawful[0] ?? "white", 1);
  }
  for (let lost = 0; lost < sessionTokens(character, -1); lost++) {
    const colour = TAKEN_FIRST.find(({ id }) => dealt.tokens[id] > 0);
    if (colour) dealt = addTokens(dealt, colour.id, -1);
  }
  return dealt;
}

export const newSession = (character: Character, chosen: readonly LuckColour[] = []): Character => ({
  ...refreshUses(dealTokens(character, chosen), "session"),
  session: character.session + 1,
  ...(character.allies && { allies: character.allies.map((one) => ({ ...one, actor: newNpcSession(one.actor) })) }),
});
