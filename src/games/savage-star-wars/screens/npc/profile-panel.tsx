import type { JSX } from "preact";
import { ruleHref } from "../../../../ui/navigation";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, replacePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { keepInLibrary } from "../../dispatch/library";
import { featureOf } from "../../rules/character/features";
import type { Character } from "../../rules/format/character";
import { featureName } from "../../words/feature-names";
import { nameOf } from "../../words/names";
import { npcName } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { CopyStatBlock } from "../import/copy-stat-block";
import { NPC_FORM } from "./npc-form";
import { defencesOf } from "./summary";

export const PROFILE_PANEL = "npc-profile";

/** What an NPC has besides its attacks, and what can be done with it as a whole. */
export function ProfilePanel({ id, actor }: { id: string; actor: Character }): JSX.Element | null {
  if (!isPanelOpen(PROFILE_PANEL)) return null;
  const picks = [...(actor.npc?.abilities ?? []), ...actor.edges, ...actor.hindrances];
  const items = actor.gear.filter(({ weapon }) => !weapon).map(({ name }) => name);
  const footer = (
    <button class="button primary" onClick={() => replacePanel(NPC_FORM, id)}>
      {common.edit}
    </button>
  );
  return (
    <Panel id={PROFILE_PANEL} title={npcName(actor)} footer={footer}>
      <p>{[...defencesOf(actor), ...items].join(" · ")}</p>
      {picks.length > 0 && (
        <div class="list">
          {picks.map((pick, index) => {
            const feature = featureOf(actor, pick);
            const own = actor.custom.find((entry) => entry.id === pick.id);
            const name = feature.entry
              ? featureName(feature)
              : [nameOf(pick.id), pick.detail].filter(Boolean).join(" ");
            return own ? (
              <div key={index} class="row">
                <span class="grow" dir="auto">
                  <strong>{name}</strong> <small>{own.text}</small>
                </span>
              </div>
            ) : (
              <a key={index} class="row" href={ruleHref(pick.id)}>
                <strong>{name}</strong>
              </a>
            );
          })}
        </div>
      )}
      {actor.notes && (
        <p class="npc-notes" dir="auto">
          {actor.notes}
        </p>
      )}
      <button class="button" onClick={() => keepInLibrary([actor])}>
        {t.keep}
      </button>
      <CopyStatBlock actor={actor} />
    </Panel>
  );
}
