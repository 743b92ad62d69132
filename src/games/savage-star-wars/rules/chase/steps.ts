import { ramming } from "../../data/rules/chases.yaml";
import { fatigue } from "../../data/rules/harm.yaml";
import type { Chase, ChaseStep, Runner } from "../format/chase";
import type { Defences } from "../format/summary";
import { answering } from "../format/vehicle";
import { sceneryOf } from "../table/berths";
import { statesAt, type Company } from "../table/company";
import { endTurnOf } from "../table/order";
import { findCombatant, type Table } from "../table/table";
import { rowForSize } from "../vehicles/figures";
import { challengerOf, fieldOf, type Contender } from "./field";
import { findRunner, forRunners, movedBy } from "./track";

// What the table makes of a manoeuvre.

/** The level of Fatigue that would put anyone down leaves the rider on foot. */
const afterStumble = ({ mountFatigue = 0 }: Runner): Partial<Runner> =>
  mountFatigue < fatigue.limit ? { mountFatigue: mountFatigue + 1 } : { mounted: undefined, mountFatigue: undefined };

function stepped(runner: Runner, { round, by = 0, spends, guard, left, stumbles, tiresMount }: ChaseStep): Runner {
  return {
    ...movedBy(runner, by),
    ...(spends && { [spends]: round }),
    ...(guard && { guard: guard === "none" ? undefined : { is: guard, round } }),
    ...(left && { left }),
    ...(stumbles !== undefined && { stumbles: stumbles || undefined }),
    ...(tiresMount && afterStumble(runner)),
  };
}

/** Nothing, if nobody is waiting for that answer. */
function answered(chase: Chase, { id, challenge }: Runner, answer: ChaseStep["answers"]): Chase | undefined {
  if (!challenge) return undefined;
  const calm = forRunners(chase, [id], ({ challenge, ...runner }) => runner);
  if (answer === "held") return calm;
  if (challenge.task === "force") return forRunners(calm, [id], (runner) => movedBy(runner, challenge.toward));
  const won = challenge.task === "ram" ? { rams: { rival: id, raise: answer === "lost-by-raise" } } : { alongside: id };
  return forRunners(calm, [challenge.by], (runner) => ({ ...runner, ...won }));
}

function contested(
  company: Company,
  chase: Chase,
  first: Runner,
  { challenges, answers }: ChaseStep,
): Chase | undefined {
  if (answers) return answered(chase, first, answers);
  if (!challenges) return chase;
  const { rival, ...challenge } = challenges;
  const other = findRunner(chase, rival);
  // A rival answers one at a time.
  return other && !challengerOf(company, other)
    ? forRunners(chase, [rival], (one) => ({
        ...one,
        challenge: { ...challenge, by: first.id },
        contests: (one.contests ?? 0) + 1,
      }))
    : undefined;
}

/** Nothing, if the chase called `id` is over, or the step no longer fits it. */
export function takeStep(table: Table, id: string, step: ChaseStep): Table | undefined {
  const first = findRunner(table.chase, step.runners[0]);
  if (table.chase?.id !== id || !first || !answering(first, step.about)) return undefined;
  const chase = contested(
    sceneryOf(table),
    forRunners(table.chase, step.runners, (runner) => stepped(answering(runner, step.about) ?? runner, step)),
    first,
    step,
  );
  if (!chase) return undefined;
  const one = findCombatant(table, first.who.id);
  // The others of a group still have their turn.
  const isOver =
    step.endsTurn &&
    one &&
    step.round === table.round &&
    step.runners.length >= statesAt(one).filter((state) => state !== "down").length;
  return isOver ? endTurnOf({ ...table, chase }, one.id) : { ...table, chase };
}

const toughnessOf = ({ toughness = 0, armour = 0 }: Defences): number => toughness + armour;

/** The dice that `dealer` deals to the other in a collision. `rammer` is one of the two. */
function ramDice(dealer: Contender, other: Contender, rammer: Contender): number {
  const [own, theirs] = [toughnessOf(dealer.body), toughnessOf(other.body)];
  const tougher = own <= theirs ? 0 : own >= 2 * theirs ? ramming.twiceAsToughDice : ramming.tougherDice;
  const speed =
    rammer.kmh >= ramming.veryFast ? ramming.veryFastDice : rammer.kmh >= ramming.fast ? ramming.fastDice : 0;
  const raise = dealer === rammer && rammer.rams?.raise ? ramming.raiseDice : 0;
  return rowForSize(ramming.scales, dealer.body.size ?? 0).dice + tougher + speed + raise;
}

/** Who deals how many dice to whom, the rammer first. */
export function collisionOf(
  company: Company,
  rammer: Contender,
): { dealer: Contender; other: Contender; dice: number }[] {
  const rival = fieldOf(company).find(({ id }) => id === rammer.rams?.rival);
  const pairs = rival
    ? ([
        [rammer, rival],
        [rival, rammer],
      ] as const)
    : [];
  return pairs.map(([dealer, other]) => ({ dealer, other, dice: ramDice(dealer, other, rammer) }));
}
