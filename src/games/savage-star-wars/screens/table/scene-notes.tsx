import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Section } from "../../../../ui/layout";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { isGiven } from "../../rules/table/scenes";
import { playersOf, sheetOf, type Scene, type Table } from "../../rules/table/table";
import { combatantName, t } from "../../words/npc/table";
import { othersText, presentText } from "../../words/others";
import { Recipients } from "./reward-panel";

function Rewards({ table, scene }: { table: Table; scene: Scene }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const sheets = playersOf(table).filter(sheetOf);
  const recipient = sheets.find(({ id }) => id === chosen);
  const [to, give] = recipient
    ? [recipient.id, othersText.giveTo(combatantName(recipient))]
    : [undefined, othersText.give];
  const rewards = scene.rewards.map((reward) => ({ ...reward, given: isGiven(table, reward) }));
  const isOffering = rewards.some(({ given }) => !given);
  return (
    <>
      <ul class="list" aria-label={t.rewards}>
        {rewards.map(({ gift, given }, place) => (
          <li key={place} class="row">
            <span class="grow" dir="auto">
              {presentText(gift)}
            </span>
            <button
              class="button small"
              disabled={given}
              aria-label={t.about(given ? t.given : give, presentText(gift))}
              onClick={() =>
                dispatch(TABLE_SEAT, "reward", { to, gift, prepared: { scene: scene.id, place } }, { tells: true })
              }
            >
              {given && <Check />} {given ? t.given : give}
            </button>
          </li>
        ))}
      </ul>
      {isOffering && sheets.length > 0 && <Recipients table={table} to={to} onChange={choose} />}
      {isOffering && !to && sheets.length !== 1 && <small>{sheets.length > 0 ? t.eachGets : t.nobodyToReward}</small>}
    </>
  );
}

/** The notes and rewards of an encounter that has been started. */
export function SceneNotes({ table, scene }: { table: Table; scene: Scene }): JSX.Element {
  return (
    <div class="gm-scene">
      <Section
        title={scene.name}
        aside={
          <button
            class="button quiet"
            aria-label={t.about(scene.name, t.closeScene)}
            onClick={() => dispatch(TABLE_SEAT, "close-scene", { id: scene.id }, { tells: true })}
          >
            {t.closeScene}
          </button>
        }
      >
        {scene.notes.trim() && (
          <p class="card npc-notes" dir="auto">
            {scene.notes}
          </p>
        )}
        {scene.rewards.length > 0 && <Rewards table={table} scene={scene} />}
      </Section>
    </div>
  );
}
