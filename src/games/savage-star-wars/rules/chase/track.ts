import { remainingCards, type Card } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { changePosition, chases } from "../../data/rules/chases.yaml";
import type { Address } from "../format/address";
import { LONGEST_TRACK, type Camp, type Chase, type Runner } from "../format/chase";
import type { Glimpse } from "../format/glimpse";
import type { VehicleDesign } from "../format/vehicle";
import { isDown, isOfExtras, isSameBody, statesAt, type Company, type Figure } from "../table/company";
import { craftOf } from "../vehicles/figures";

// The cards, and who stands on them.

export const runnerId = ({ id, member }: Address): string => `${id} ${member ?? ""}`;

export const findRunner = (chase: Chase | undefined, id: string | undefined): Runner | undefined =>
  chase?.runners.find((one) => one.id === id);

/** A boarding, begun or won, ends once the two no longer share a card, whichever has moved. */
export function forRunners(chase: Chase, ids: string[], change: (runner: Runner) => Runner): Chase {
  const runners = chase.runners.map((one) => (ids.includes(one.id) ? change(one) : one));
  const parted = (one: Runner): Runner => {
    const isGone = (id?: string): boolean => !!id && !runners.some((other) => other.id === id && other.at === one.at);
    return {
      ...one,
      ...(isGone(one.alongside) && { alongside: undefined }),
      ...(one.challenge?.task === "board" && isGone(one.challenge.by) && { challenge: undefined }),
    };
  };
  return { ...chase, runners: runners.map(parted) };
}

/** Nobody falls behind the first card. */
export const movedBy = (runner: Runner, cards: number): Runner => ({
  ...runner,
  at: Math.max(0, Math.min(runner.at + cards, LONGEST_TRACK - 1)),
});

/** A card stays out of the second deck for as long as anyone could be looking at it. */
const IN_VIEW = 30;

export const drawChaseCard = (cards: Card[], place: number, chance: Chance): Card =>
  chance.card(remainingCards(cards.filter((_, other) => other !== place && Math.abs(other - place) < IN_VIEW / 2)));

export function laidUpTo(chase: Chase, length: number, chance: Chance): Chase {
  const cards = [...chase.cards];
  while (cards.length < Math.min(length, LONGEST_TRACK)) cards.push(drawChaseCard(cards, cards.length, chance));
  return cards.length > chase.cards.length ? { ...chase, cards } : chase;
}

/** With enough cards for the leader's best roll. */
export const laidAhead = (chase: Chase, chance: Chance): Chase =>
  laidUpTo(
    chase,
    Math.max(chases.cards, ...chase.runners.map(({ at, left }) => (left ? 0 : at + changePosition.raise + 1))),
    chance,
  );

/** One runner for each Extra of a group, or each craft of a flight, who is not down. */
export function runnersFor(one: Figure, at: number): Runner[] {
  return statesAt(one).flatMap((state, member) => {
    const who = { id: one.id, ...(isOfExtras(one) && { member }) };
    return state === "down" ? [] : { id: runnerId(who), who, at };
  });
}

/** Those who flee start ahead, and the others have room to be bumped back. */
export const startingLine = (figures: Figure[], fleeing: Camp): Runner[] =>
  figures.flatMap((one) =>
    runnersFor(one, chases.cardsBehind + (one.player === (fleeing === "players") ? chases.headStart : 0)),
  );

/** The squares to a card that suit the swiftest kind of craft among these. */
export function squaresFor(designs: VehicleDesign[]): number {
  const rows = chases.ranges.filter(({ id }, place) => place === 0 || designs.some((one) => craftOf(one).chase === id));
  return Math.max(...rows.map(({ squares }) => squares));
}

/** All of them who still stand, if they are a group. */
function isAboard(one: Figure, hulls: Glimpse[]): boolean {
  const aboard = hulls.flatMap(({ members, seen }) => (members ?? [seen]).flatMap(({ hull }) => hull?.aboard ?? []));
  return statesAt(one).every(
    (state, member) => state === "down" || aboard.some((who) => who.id === one.id && (who.member ?? 0) === member),
  );
}

/** A flight does not count, since its other craft can still be aimed at. */
export const carries = ({ members, seen }: Glimpse, who: Address): boolean =>
  !members && !!seen.hull?.aboard.some((one) => isSameBody(one, who));

/**
 * An attack most likely goes to a vehicle that is under way, and not to those inside. The party's is in a chase, or when
 * the attacker is in a vehicle too.
 */
export function isExposed({ hulls = [], chase }: Company, one: Figure, attacker?: Figure): boolean {
  const isDogfight = !chase && !!attacker && isAboard(attacker, hulls);
  const isRunner = ({ id }: Figure): boolean => !!chase?.runners.some(({ who, left }) => who.id === id && !left);
  const underWay = hulls.filter((hull) => !isDown(hull) && (!hull.player || isDogfight || isRunner(hull)));
  return hulls.includes(one as Glimpse) ? underWay.includes(one as Glimpse) : isRunner(one) || !isAboard(one, underWay);
}

/** Who is most likely in a chase: the vehicles and all who are aboard none or, if the foes have none, everyone on foot. */
export function likelyRunners({ combatants, hulls = [] }: Company): Figure[] {
  const able = hulls.filter((one) => !isDown(one));
  const vehicles = able.some(({ player }) => !player) ? able : [];
  return [...vehicles, ...combatants.filter((one) => !isDown(one) && !isAboard(one, vehicles))];
}
