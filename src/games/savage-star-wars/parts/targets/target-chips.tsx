import { Crosshair, Ellipsis } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Chip } from "../../../../ui/choices";
import { dispatch } from "../../dispatch/dispatch";
import { memberSeat, useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { placeOfSeat, seenBy, tableFor, targetsOf } from "../../dispatch/targets";
import { shotsToAim } from "../../play/volley";
import { carries, isExposed } from "../../rules/chase/track";
import type { Target } from "../../rules/format/summary";
import type { Side } from "../../rules/others/aims";
import {
  emblemAt,
  findFigure,
  isDown,
  nextMember,
  statesAt,
  targetAt,
  type Company,
  type Figure,
} from "../../rules/table/company";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { combatantName } from "../../words/npc/table";
import { othersText as t } from "../../words/others";
import { Emblem } from "../emblem";
import "./targets.css";

interface TargetChipsProps {
  table: Company;
  side: Side;
  chosen: Target[];
  /** With room for one, a tap replaces the target. With more, it adds one or takes one away. */
  most: number;
  onChange: (targets: Target[]) => void;
  children?: ComponentChildren;
}

/** Whoever is at the table: those on the likelier side first, and the others a tap away. */
export function TargetChips({ table, side, chosen, most, onChange, children }: TargetChipsProps): JSX.Element | null {
  const seat = actorSeatOf(useSeat());
  const own = findFigure(table, seat.atTable());
  // An ally shares its leader's place, and can still aim at them.
  const isAlly = own?.player && !!seat.state.value?.npc;
  const [showsAll, setShowsAll] = useState(false);
  const chosenIn = (one: Figure): Target[] => chosen.filter(({ to }) => to.id === one.id);
  const hulls =
    side === "foes" ? (table.hulls ?? []).filter((one) => one !== own && !carries(one, placeOfSeat(seat))) : [];
  const others = [...hulls, ...table.combatants.filter((one) => one !== own || isAlly || statesAt(one).length > 1)];
  const isLikely = (one: Figure): boolean =>
    chosenIn(one).length > 0 ||
    (side === "foes"
      ? one.player !== own?.player && !isDown(one) && isExposed(table, one, own)
      : one.player === own?.player);
  const [likely, unlikely] = [others.filter(isLikely), others.filter((one) => !isLikely(one))];
  if (others.length === 0) return null;
  const add = (target: Target): void => onChange([...chosen, seenBy(seat, target)].slice(-most));
  const drop = (gone: Target[]): void => onChange(chosen.filter((target) => !gone.includes(target)));
  const chip = (one: Figure): JSX.Element => (
    <Chip
      key={one.id}
      pressed={chosenIn(one).length > 0}
      onChange={(on) => (on ? add(targetAt(one, nextMember(one))) : drop(chosenIn(one)))}
    >
      <Emblem id={emblemAt(one)} foe={!one.player} />
      <span dir="auto">{combatantName(one)}</span>
    </Chip>
  );
  const members = (one: Figure): JSX.Element => (
    <div key={one.id} class="npc-members" role="group" aria-label={t.memberOf(combatantName(one))}>
      {statesAt(one).map((state, member) => {
        const held = chosenIn(one).filter(({ to }) => to.member === member);
        return (
          <button
            key={member}
            class={state}
            aria-label={about(`${combatantName(one)} ${member + 1}`, npcs[state])}
            aria-pressed={held.length > 0}
            onClick={() => (held.length > 0 ? drop(held) : add(targetAt(one, member)))}
          >
            {member + 1}
          </button>
        );
      })}
    </div>
  );
  return (
    <div class="stack target-chips" role="group" aria-label={t.target}>
      <div class="chips">
        <Crosshair />
        {likely.map(chip)}
        {(showsAll || likely.length === 0) && unlikely.map(chip)}
        {!showsAll && likely.length > 0 && unlikely.length > 0 && (
          <button class="chip" aria-label={t.otherTargets} onClick={() => setShowsAll(true)}>
            <Ellipsis />
          </button>
        )}
        {children}
      </div>
      {likely.filter((one) => chosenIn(one).length > 0 && statesAt(one).length > 1).map(members)}
    </div>
  );
}

/** A group's shots take these targets in turn, each from where its Extra stands. */
function aimedShots(seat: string, targets: Target[]): Record<string, Target[]> | undefined {
  const { state, member: alone } = actorSeatOf(seat);
  const shots = state.value && alone === undefined ? shotsToAim(state.value) : [];
  const aimed = shots.map(({ attack, member }, place) => {
    const target = targets[place % targets.length];
    return [attack.id, target ? [seenBy(actorSeatOf(memberSeat(seat, member)), { ...target, across: undefined })] : []];
  });
  return shots.length > 0 ? Object.fromEntries(aimed) : undefined;
}

/** Names the target of the rolls to come, and of a volley that has just been fired. Nothing, away from the table. */
export function TargetBar({ side, most = 1 }: { side: Side; most?: number }): JSX.Element | null {
  const seat = useSeat();
  const table = tableFor(actorSeatOf(seat));
  const aim = (targets: Target[]): void =>
    dispatch(seat, "aim", {
      side,
      to: targets.map(({ to }) => to),
      shots: side === "foes" ? aimedShots(seat, targets) : undefined,
    });
  return table ? (
    <TargetChips table={table} side={side} most={most} chosen={targetsOf(seat, side)} onChange={aim} />
  ) : null;
}
