import { User, X, Zap } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { setMember, setShaken, setWounds, woundLimitOf } from "../../rules/table/harm";
import type { Combatant, MemberState } from "../../rules/table/table";
import { Track } from "../sheet/harm-bar";
import { t as sheet } from "../sheet/messages";
import { words } from "../words";
import { t } from "./messages";
import { editCombatant } from "./store";

export function Members({ one }: { one: Combatant }): JSX.Element {
  const turn = (member: number, state: MemberState): void =>
    editCombatant(
      one,
      () => `${t.member(member + 1)}, ${t[state]}`,
      (current) => setMember(current, member, state),
    );
  return (
    <div class="gm-members">
      {one.members.map((state, member) => {
        const toggle = (wanted: MemberState, content: ComponentChildren): JSX.Element => (
          <button
            aria-label={t.about(t.member(member + 1), t[wanted])}
            aria-pressed={state === wanted}
            onClick={() => turn(member, state === wanted ? "up" : wanted)}
          >
            {content}
          </button>
        );
        return (
          <div key={member} class={state}>
            {toggle("shaken", [state === "shaken" ? <Zap /> : <User />, member + 1])}
            {toggle("down", <X />)}
          </div>
        );
      })}
    </div>
  );
}

export function WildCardHarm({ one }: { one: Combatant }): JSX.Element {
  const limit = woundLimitOf(one);
  const wound = (taken: number): void =>
    editCombatant(
      one,
      () => t.woundCount(taken),
      (current) => setWounds(current, taken),
    );
  const shake = (shaken: boolean): void =>
    editCombatant(
      one,
      () => (shaken ? t.shaken : t.recovered),
      (current) => setShaken(current, shaken),
    );
  return (
    <div class="gm-harm">
      <Track
        title={words.wounds}
        value={one.wounds}
        limit={limit + 1}
        pipName={(level) => (level > limit ? t.out : sheet.wound(level))}
        onChange={wound}
      />
      <Chip pressed={one.shaken} onChange={shake}>
        {t.shaken}
      </Chip>
    </div>
  );
}
