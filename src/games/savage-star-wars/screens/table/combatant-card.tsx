import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { common } from "../../../../ui/words";
import { characterSeat, combatantSeat, SeatContext } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { profileOf } from "../../rules/character/profile";
import type { Combatant } from "../../rules/table/table";
import { t as npcs } from "../../words/npc/npc";
import { t } from "../../words/npc/table";
import { HarmBar } from "../combat/harm-bar";
import { HitReminder } from "../combat/hit-panel";
import { ActorCard, HitChip } from "../npc/actor-card";
import { NPC_FORM } from "../npc/npc-form";
import type { Opening } from "../npc/opened";
import { OwnTokens } from "../npc/own-tokens";
import { PROFILE_PANEL, ProfilePanel } from "../npc/profile-panel";
import { CARD_PANEL } from "./card-choices";
import { remove } from "./combatant-form";

export function CombatantCard({ one, opening }: { one: Combatant; opening: Opening }): JSX.Element {
  const { id, actor, character } = one;
  const seat = character ? characterSeat(character) : combatantSeat(id);
  const chip = (text: string, onTap: () => void): JSX.Element => (
    <button class="chip" onClick={onTap}>
      {text}
    </button>
  );
  const card = one.card && chip(t.card, () => openPanel(CARD_PANEL, id));
  if (!one.player) {
    return (
      <>
        <ActorCard seat={seat} member={opening.member} onMember={(member) => opening.open(id, member)}>
          {card}
          {chip(npcs.profile, () => openPanel(PROFILE_PANEL))}
          <OwnTokens seat={seat} actor={actor} />
        </ActorCard>
        <ProfilePanel id={id} actor={actor} />
      </>
    );
  }
  // A player rolls for themself. A character of this device keeps its own journal, so it has its own undo.
  return (
    <SeatContext.Provider value={seat}>
      <div class="stack npc-card">
        <HarmBar profile={profileOf(actor)} />
        <HitReminder profile={profileOf(actor)} />
        <div class="chips">
          {(character || actor.npc?.toughness !== undefined) && <HitChip seat={seat} />}
          {card}
          {character ? chip(common.remove, () => remove(one)) : chip(common.edit, () => openPanel(NPC_FORM, id))}
          {character && <UndoButtons target={actorSeatOf(seat).record} />}
        </div>
      </div>
    </SeatContext.Provider>
  );
}
