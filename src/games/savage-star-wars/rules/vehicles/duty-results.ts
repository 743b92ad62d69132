import type { Chance } from "../../../../chance/chance";
import { rollDie, type RolledDie } from "../../../../chance/dice";
import { changePosition, chaseForce, criticalManoeuvre } from "../../data/rules/chases.yaml";
import { raises } from "../../data/rules/dice.yaml";
import { vehicleRepairs, vehicleShields } from "../../data/rules/vehicles.yaml";
import type { Address } from "../format/address";
import type { ChaseStep } from "../format/chase";
import type { Duty, Order } from "../format/duty";
import type { Body } from "../format/messages";
import { MINUTES_PER_HOUR } from "../harm/clock";
import { woundsSoaked } from "../harm/hit";
import type { Score } from "../rolls/verdict";
import { rowForTotal } from "./figures";
import { PASSENGER } from "./stations";

/** What a duty's roll comes to. */
export interface DutyResult {
  /** For each of its vehicles. */
  order?: Order;
  /** For each of its runners. */
  step?: Omit<ChaseStep, "runners" | "round">;
  /** A critical manoeuvre failure, on foot or mounted. */
  stumbles?: boolean;
  /** Of game time. */
  hours?: number;
}

const gained = ({ outcome, raises }: Score, { success, raise }: { success: number; raise: number }): number =>
  outcome !== "success" ? 0 : raises > 0 ? raise : success;

/** The ways in which the roller may apply the result, the usual one first: cards to move, or the way to bump a rival. */
export function waysToApply({ task }: Duty, score: Score): number[] {
  if (task === "force" && score.outcome === "success") return [-chaseForce.bump, chaseForce.bump];
  const most = task === "position" ? gained(score, changePosition) : 0;
  return most > 0 ? Array.from({ length: most }, (_, fewer) => most - fewer) : [0];
}

function inChase(duty: Duty, score: Score, choice: number): [step: DutyResult["step"], isCritical?: boolean] {
  const { task, bumps, rival } = duty;
  const succeeds = score.outcome === "success";
  const isCritical = score.outcome === "critical-failure";
  switch (task) {
    case "position":
      return [{ by: choice, spends: "moved" }, isCritical];
    case "flee":
      return [succeeds ? { left: "escaped" } : undefined, isCritical];
    case "force":
    case "ram":
    case "board":
      return [
        succeeds && rival ? { challenges: { task, rival: rival.id, total: score.total, toward: choice } } : undefined,
        isCritical,
      ];
    case "resist": {
      const byRaise = (rival?.total ?? 0) - score.total >= raises.step;
      const answers = succeeds ? "held" : byRaise ? "lost-by-raise" : "lost";
      return [{ answers }, isCritical || (answers === "lost-by-raise" && rival?.task === "force")];
    }
    case "complication":
      return [{ spends: "faced", ...(!succeeds && bumps && { by: -bumps }) }, isCritical || (!succeeds && !bumps)];
    default:
      return [undefined, isCritical];
  }
}

export function dutyResult(duty: Duty, score: Score, choice = waysToApply(duty, score)[0] ?? 0): DutyResult {
  const { task, about = "", most = 0, chase, crossing } = duty;
  const succeeds = score.outcome === "success";
  switch (task) {
    case "control":
      // From a rule's page, it answers no hit that the vehicle knows of.
      if (!about) return succeeds ? {} : { order: { does: "lose-control" } };
      return {
        order: { does: "control", due: about, passed: succeeds },
        ...(chase && { step: { by: -chaseForce.bump } }),
      };
    case "soak":
      return { order: { does: "take-hit", hit: about, soaked: Math.min(woundsSoaked(score), most) } };
    case "shields":
      return succeeds ? { order: { does: "shields", count: Math.min(gained(score, vehicleShields), most) } } : {};
    case "repair": {
      const mended = Math.min(gained(score, vehicleRepairs), most);
      const haste = succeeds && score.raises > 0 ? vehicleRepairs.raiseDividesTime : 1;
      return {
        order: { does: "repair", wounds: about ? 0 : mended, ...(about && succeeds && { fault: about }) },
        hours: (Math.max(1, mended) * vehicleRepairs.hoursPerWound) / haste,
      };
    }
    case "cross":
      if (!succeeds) return {};
      return crossing?.leaves ? { order: { does: "leave", who: crossing.leaves } } : { step: { left: "aboard" } };
    default: {
      const [step, isCritical] = inChase(duty, score, choice);
      const mishap =
        duty.vehicles.length > 0 ? { order: { does: "lose-control" as const, about: duty.about } } : { stumbles: true };
      return { ...(step && { step }), ...(isCritical && mishap) };
    }
  }
}

/** With no chase to take it, a step is only something to tell the game master. */
export const changesAnything = ({ chase }: Duty, { step, ...others }: DutyResult): boolean =>
  Object.keys(others).length > 0 || !!(step && chase);

/** The messages that carry a result to the vehicles, the chase and those who wait. */
export function lettersFor(duty: Duty, { order, step, hours }: DutyResult): [to: Address, body: Body][] {
  const { vehicles, chase, waiting = [], crossing } = duty;
  const letters: [Address, Body][] = [];
  if (order) for (const to of vehicles) letters.push([to, { kind: "order", args: order }]);
  if (step && chase)
    letters.push([
      { id: chase.id },
      { kind: "chase", args: { ...step, about: duty.about, runners: chase.runners, round: chase.round } },
    ]);
  if (hours)
    for (const to of waiting) letters.push([to, { kind: "time", args: { minutes: hours * MINUTES_PER_HOUR } }]);
  if (crossing && (order ?? step))
    letters.push([
      crossing.to,
      { kind: "order", args: { does: "station", station: PASSENGER, holder: crossing.holder } },
    ]);
  return letters;
}

type Stumble = (typeof criticalManoeuvre.mounted)[number];

/** What may befall a runner who has no vehicle to lose control of, and the die that decides. */
export function stumblesOf(mounted?: boolean): { rows: readonly Stumble[]; sides: number } {
  const rows = mounted ? criticalManoeuvre.mounted : criticalManoeuvre.onFoot;
  return { rows, sides: Math.max(...rows.map(({ to }) => to)) };
}

export function stumble(mounted: boolean, chance: Chance): { die: RolledDie; row: Stumble } {
  const { rows, sides } = stumblesOf(mounted);
  const die = rollDie(sides, chance);
  return { die, row: rowForTotal(rows, die.total) };
}

/** All that it does but the runner's own Fatigue. */
export const stumbleStep = (row: string): DutyResult["step"] => ({
  ...(row === "mount" && { tiresMount: true }),
  ...(row === "turn" && { endsTurn: true }),
});
