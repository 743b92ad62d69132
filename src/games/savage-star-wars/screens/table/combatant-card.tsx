import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { seatAt } from "../../dispatch/targets";
import { isOnPhone, sheetOf, type Combatant } from "../../rules/table/table";
import { t as npcs } from "../../words/npc/npc";
import { t } from "../../words/npc/table";
import { Aboard } from "../chase/aboard";
import { Action, ActorCard } from "../npc/actor-card";
import { NPC_FORM } from "../npc/npc-form";
import type { Opening } from "../npc/opened";
import { OwnTokens } from "../npc/own-tokens";
import { PROFILE_PANEL, ProfilePanel } from "../npc/profile-panel";
import { CARD_PANEL } from "./card-choices";
import { remove } from "./combatant-form";
import { PaperCard } from "./paper-card";
import { PhoneCard } from "./phone-card";

export function CombatantCard({ one, opening }: { one: Combatant; opening: Opening }): JSX.Element {
  const { id } = one;
  const seat = seatAt(one);
  const chip = (text: string, onTap: () => void): JSX.Element => <Action text={text} onTap={onTap} />;
  const card = one.card && chip(t.card, () => openPanel(CARD_PANEL, id));
  if (one.player && !sheetOf(one)) {
    return (
      <PaperCard one={one}>
        {card}
        {chip(common.edit, () => openPanel(NPC_FORM, id))}
      </PaperCard>
    );
  }
  if (one.player && isOnPhone(one)) {
    return (
      <PhoneCard one={one}>
        {card}
        {chip(common.remove, () => remove(one))}
      </PhoneCard>
    );
  }
  return (
    <>
      <ActorCard
        seat={seat}
        member={opening.member}
        aboard={<Aboard />}
        onMember={(member) => opening.open(id, member)}
      >
        {card}
        {one.player ? chip(common.remove, () => remove(one)) : chip(npcs.profile, () => openPanel(PROFILE_PANEL))}
        {!one.player && chip(t.hide, () => dispatch(TABLE_SEAT, "hide", { id }, { tells: true }))}
        {!one.player && <OwnTokens seat={seat} actor={one.actor} />}
      </ActorCard>
      {!one.player && <ProfilePanel id={id} actor={one.actor} />}
    </>
  );
}
