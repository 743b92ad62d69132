import type { ComponentChildren, JSX } from "preact";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { craftsWith } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { OTHER_ACTION_PANEL } from "../../dispatch/panel-ids";
import { memberSeat, SeatContext, useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import { DerivedStats } from "../../parts/stats/derived-stats";
import { TargetBar } from "../../parts/targets/target-chips";
import { Dues } from "../../parts/tokens/dues";
import { isExtra } from "../../rules/character/members";
import { capability, profileOf, type Profile } from "../../rules/character/profile";
import { woundLimit } from "../../rules/character/stats";
import { withLiveAsks } from "../../rules/npc/fallen";
import { isGroup, statesOf } from "../../rules/npc/state";
import { isDown, playersIn, targetAt } from "../../rules/table/company";
import { healingText } from "../../words/combat/healing";
import { t } from "../../words/npc/npc";
import { othersText } from "../../words/others";
import { t as sheet } from "../../words/sheet";
import { HarmBar } from "../combat/harm-bar";
import { HEALING_PANEL, HealingPanel } from "../combat/healing-panel";
import { openHit } from "../combat/hit-panel";
import { OtherActionPanel } from "../combat/other-actions";
import { SituationBar } from "../combat/situation-panel";
import { TurnStatus } from "../combat/turn-status";
import { WeaponList } from "../combat/weapon-list";
import { Members, Volleys } from "./group";
import "./npc.css";
import { TRAITS_PANEL, TraitsPanel } from "./traits-panel";

interface ActorCardProps {
  seat: string;
  /** The Extra in view, in place of the whole group. */
  member?: number;
  onMember: (member?: number) => void;
  /** What the body in view can do aboard a vehicle or in a chase. */
  aboard?: ComponentChildren;
  /** More chips, at the foot of the card. */
  children?: ComponentChildren;
}

export const Action = ({ text, onTap }: { text: string; onTap: () => void }): JSX.Element => (
  <button class="chip" onClick={onTap}>
    {text}
  </button>
);

const HitChip = ({ seat }: { seat: string }): JSX.Element => (
  <button class="chip bad" onClick={() => openHit(seat)}>
    {t.hit}
  </button>
);

/** An NPC's turn, made of the parts of a player's. */
export function ActorCard({ seat, member: chosen, onMember, aboard, children }: ActorCardProps): JSX.Element | null {
  const actor = actorSeatOf(seat).state.value;
  if (!actor) return null;
  const states = statesOf(actor);
  const isMany = isGroup(actor);
  const member = isMany ? chosen : isExtra(actor) ? 0 : undefined;
  const bodySeat = member !== undefined && member < states.length ? memberSeat(seat, member) : seat;
  const body = withLiveAsks(actorSeatOf(bodySeat).state.value ?? actor);
  const isWhole = isMany && bodySeat === seat;
  const profile = profileOf(body);
  // One whose hit is still waiting may be about to fall.
  const next = states.findIndex(
    (state, one) => state !== "down" && actor.npc?.members?.[one]?.hit?.damage === undefined,
  );
  return (
    <SeatContext.Provider value={bodySeat}>
      <div class="stack npc-card">
        {isMany && <Members group={actor} chosen={member} onChoose={onMember} />}
        {!isWhole && <State profile={profile} />}
        <div class="chips">
          {(!isWhole || next >= 0) && <HitChip seat={isWhole ? memberSeat(seat, next) : bodySeat} />}
          {!isWhole && isExtra(body) && <FallChip profile={profile} />}
          <Action text={isWhole ? t.groupRoll : t.traits} onTap={() => openPanel(TRAITS_PANEL)} />
          {!isWhole && <Action text={sheet.otherAction} onTap={() => openPanel(OTHER_ACTION_PANEL)} />}
        </div>
        <TargetBar side="foes" most={isWhole ? states.length : 1} />
        {aboard}
        {isWhole ? (
          <Volleys seat={seat} profile={profile} isAboard={craftsWith(seat).length > 0} />
        ) : (
          !body.onPaper && <WeaponList profile={profile} />
        )}
        <SituationBar profile={profile} />
        <div class="chips">
          {children}
          {!isWhole && <Action text={healingText.healing} onTap={() => openPanel(HEALING_PANEL)} />}
          <FearChip profile={profile} />
        </div>
        {isPanelOpen(TRAITS_PANEL) && <TraitsPanel seat={bodySeat} profile={profile} asGroup={isWhole} />}
        {isPanelOpen(HEALING_PANEL) && <HealingPanel profile={profile} />}
        {isPanelOpen(OTHER_ACTION_PANEL) && <OtherActionPanel profile={profile} />}
      </div>
    </SeatContext.Provider>
  );
}

function State({ profile }: { profile: Profile }): JSX.Element {
  return (
    <>
      {!profile.character.npc && <Dues character={profile.character} />}
      <HarmBar profile={profile} />
      <DerivedStats profile={profile} withDissonance />
      <TurnStatus profile={profile} />
    </>
  );
}

/** For a creature whose mere sight calls for one. */
function FearChip({ profile }: { profile: Profile }): JSX.Element | null {
  const seat = useSeat();
  const table = capability(profile, "fearsome") && tableFor(actorSeatOf(seat));
  const against = table
    ? playersIn(table)
        .filter((one) => !isDown(one))
        .map((one) => targetAt(one))
    : [];
  return against.length > 0 ? (
    <Action text={othersText.frighten} onTap={() => dispatch(seat, "frighten", { against }, { tells: true })} />
  ) : null;
}

function FallChip({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const { wounds } = profile.character;
  const past = woundLimit(profile) + 1;
  return (
    <button class="chip" onClick={() => dispatch(seat, "wounds", { by: wounds < past ? past - wounds : -wounds })}>
      {wounds < past ? t.down : t.standUp}
    </button>
  );
}
