import type { JSX } from "preact";
import { newId } from "../../../../storage/record";
import { Empty, Section } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { dispatch } from "../../dispatch/dispatch";
import { allySeat, useSeat } from "../../dispatch/seat-keys";
import { Likeness } from "../../parts/emblem";
import { emblemOf } from "../../rules/character/emblem";
import { MOST_ALLIES, type Character } from "../../rules/format/character";
import { onHeroesSide } from "../../rules/npc/allies";
import { activeId } from "../../state/active-character";
import { nameOf } from "../../words/names";
import { npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { WithCharacter } from "../welcome/with-character";
import { ActorCard } from "./actor-card";
import { AddNpcs } from "./add-npcs";
import { NPC_FORM, NpcForm } from "./npc-form";
import { openingDuring } from "./opened";
import { OwnTokens } from "./own-tokens";
import { PROFILE_PANEL, ProfilePanel } from "./profile-panel";
import { Summary } from "./summary";
import { shownMember, WaitingUnder } from "./waiting-under";

const RULE = "rule/allies";

export const AlliesScreen = (): JSX.Element => (
  <WithCharacter>{({ character }) => <Allies leader={character} />}</WithCharacter>
);

function Allies({ leader: { allies = [] } }: { leader: Character }): JSX.Element {
  const leader = useSeat();
  const opening = openingDuring(`${activeId.value} ${allies.length}`, allies.at(-1)?.id);
  const edited = allies.find(({ id }) => id === panelArgument(NPC_FORM));
  const add = (actors: Character[]): void => {
    if (allies.length + actors.length > MOST_ALLIES) return toast(t.tooMany(MOST_ALLIES));
    dispatch(leader, "add-allies", { allies: actors.map((actor) => ({ id: newId(), actor })) });
  };
  return (
    <Section title={nameOf(RULE)} rule={RULE}>
      {allies.length === 0 && <Empty text={t.noAllies} />}
      <ul class="npc-list">
        {allies.map(({ id, actor }) => {
          const isOpen = id === opening.id;
          const seat = allySeat(activeId.value, id);
          return (
            <li key={id} class="card">
              <button class="row" aria-expanded={isOpen} onClick={() => opening.open(isOpen ? undefined : id)}>
                <Likeness portrait={actor.portrait} emblem={emblemOf(actor)} />
                <span class="grow">
                  <strong dir="auto">{npcName(actor)}</strong>
                  <Summary actor={actor} isOpen={isOpen} />
                </span>
              </button>
              <WaitingUnder seat={seat} shows={(member) => !isOpen || member !== shownMember(actor, opening.member)} />
              {isOpen && (
                <ActorCard seat={seat} member={opening.member} onMember={(member) => opening.open(id, member)}>
                  <button class="chip" onClick={() => openPanel(PROFILE_PANEL)}>
                    {t.profile}
                  </button>
                  <OwnTokens seat={seat} actor={actor} />
                </ActorCard>
              )}
              {isOpen && <ProfilePanel id={id} actor={actor} />}
            </li>
          );
        })}
      </ul>
      <AddNpcs onAdd={add} fit={onHeroesSide} />
      {edited && (
        <NpcForm
          panel={NPC_FORM}
          start={edited.actor}
          fit={onHeroesSide}
          onSave={(changes) => dispatch(leader, "amend", { id: edited.id, changes })}
          onRemove={() => dispatch(leader, "leave", { ids: [edited.id] })}
        />
      )}
    </Section>
  );
}
