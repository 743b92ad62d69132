import { dequal } from "dequal/lite";
import acquisition from "virtual:savage-star-wars/acquisition";
import { entriesOfKind, findEntry } from "../character/catalog";
import { withNoted } from "../character/on-paper";
import { rankIndex, RANKS } from "../character/profile";
import { ACE_EDGES } from "../combat/named-rolls";
import { characterFrom, type Character } from "../format/character";
import { newSession } from "../tokens/deal";
import { startingPoints } from "../tokens/starting-points";
import { DEFAULT_SPECIES } from "./creation";

const SENSITIVE = "edge/force-sensitive";

/** The titles of the Jedi and the Sith: each order bars the powers of the other side. */
export const ORDERS = entriesOfKind("edge")
  .filter(({ effects }) => effects?.some((one) => "capability" in one && /^no-\w+-powers$/.test(one.capability)))
  .map(({ id }) => id);

/** The Edges that change how powers, meditation and the lightsaber go. */
export const FORCE_EDGES = entriesOfKind("edge")
  .filter(({ category }) => category === "force-power" || category === "force-warrior")
  .map(({ id }) => id);

/** The others that bear on what the app does for a paper sheet: its action card, and its rolls aboard a vehicle. */
export const PLAYED_EDGES = [
  ...entriesOfKind("edge").flatMap(({ id, effects }) => (effects?.some(({ type }) => type === "initiative") ? id : [])),
  ...ACE_EDGES.map(({ id }) => id),
  "edge/gunner",
  "edge/steady-hands",
];

const edgesBehind = (id: string): string[] =>
  (acquisition[id]?.requires ?? []).flatMap((one) =>
    "has" in one && FORCE_EDGES.includes(one.has) ? [...edgesBehind(one.has), one.has] : [],
  );

/** It comes with those that it requires, and goes with those that require it. */
export function withEdge(character: Character, id: string, has: boolean): Character {
  if (!has)
    return { ...character, edges: character.edges.filter((edge) => ![edge.id, ...edgesBehind(edge.id)].includes(id)) };
  const added = [...new Set([...edgesBehind(id), id])].filter(
    (one) => !character.edges.some((edge) => edge.id === one),
  );
  return { ...character, edges: [...character.edges, ...added.map((one) => ({ id: one }))] };
}

/** A character whose sheet is on paper, with the points and the first tokens of a Force user. */
export function newTrackers(name: string): Character {
  const blank = characterFrom({ name, species: DEFAULT_SPECIES, edges: [{ id: SENSITIVE }], onPaper: {} });
  return newSession({ ...blank, points: startingPoints(blank) });
}

/** Being Force Sensitive changes the starting points, so they follow, as do their tokens, until either has moved. */
export function withForce(character: Character, hasForce: boolean): Character {
  const others = character.edges.filter(({ id }) => id !== SENSITIVE);
  const edges = hasForce ? [{ id: SENSITIVE }, ...others] : others;
  const changed = { ...character, edges };
  if (!dequal(character.points, startingPoints(character))) return changed;
  return withTokensFollowing(character, { ...changed, points: startingPoints(changed) });
}

/** Points that are put right bring their tokens, as long as those that were dealt are all in hand. */
export const withTokensFollowing = (before: Character, after: Character): Character =>
  dequal(before.tokens, newSession(before).tokens) ? { ...after, tokens: newSession(after).tokens } : after;

/** Advances with no gains count toward Rank alone, and can be filled in once the sheet is a full one. */
export function withAdvances(character: Character, length: number): Character {
  const advances = Array.from({ length }, (_, index) => character.advances[index] ?? { gains: [] });
  // The diary numbers the advances that it earned: they move with the count, so that as many stay due.
  const by = length - character.advances.length;
  const diary = character.diary?.map(({ advance, ...page }) =>
    advance && advance + by > 0 ? { ...page, advance: advance + by } : page,
  );
  return { ...character, advances, ...(diary && { diary }) };
}

const withLowerTitles = (id?: string): string[] => (id ? [...withLowerTitles(findEntry(id)?.replaces), id] : []);

const rankNeeded = (id = ""): number =>
  Math.max(0, ...(acquisition[id]?.requires ?? []).map((one) => ("rank" in one ? rankIndex(one.rank) : 0)));

export const advancesNeeded = (title?: string): number => RANKS[rankNeeded(title)]?.advances ?? 0;

export const orderOf = ({ edges }: Character): string | undefined =>
  edges.findLast(({ id }) => ORDERS.includes(id))?.id;

/**
 * A title brings the fewest advances that it takes, unless the player has a count of their own. It moves no point: the
 * paper sheet already counts them.
 */
export function withOrder(character: Character, title?: string): Character {
  const edges = [
    ...character.edges.filter(({ id }) => !ORDERS.includes(id)),
    ...withLowerTitles(title).map((id) => ({ id })),
  ];
  const titled = withNoted({ ...character, edges }, { orderGiven: true });
  const hasOwnCount = character.advances.length !== advancesNeeded(orderOf(character));
  return hasOwnCount ? titled : withAdvances(titled, advancesNeeded(title));
}

/** From then on the sheet works out its own defences. All else stays. */
export const asFullSheet = ({ onPaper, ...character }: Character): Character => character;
