import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { closePanel, openPanel } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import type { Present } from "../../rules/format/messages";
import { addReward, removeReward } from "../../rules/table/encounters";
import type { Encounter } from "../../rules/table/library";
import { LIMITS } from "../../rules/table/table";
import { t as npcs } from "../../words/npc/npc";
import { t as table } from "../../words/npc/table";
import { presentText } from "../../words/others";
import { GiftChoices } from "../table/reward-panel";
import { editEncounter } from "./encounter-actions";
import { t } from "./words";

const PANEL = "encounter-reward";

export function EncounterRewards({ encounter }: { encounter: Encounter }): JSX.Element {
  const { rewards = [] } = encounter;
  const open = (): void =>
    rewards.length < LIMITS.rewards ? openPanel(PANEL) : toast(t.tooManyRewards(LIMITS.rewards));
  const add = (gift: Present): void => {
    closePanel(PANEL);
    editEncounter(
      encounter,
      () => npcs.add(presentText(gift)),
      (one) => addReward(one, gift),
    );
  };
  const remove = (gift: Present, place: number): void =>
    editEncounter(
      encounter,
      () => npcs.remove(presentText(gift)),
      (one) => removeReward(one, place),
    );
  return (
    <Section title={table.rewards}>
      <ul class="list npc-rows" aria-label={table.rewards}>
        {rewards.map((gift, place) => (
          <li key={place}>
            <span class="row" dir="auto">
              {presentText(gift)}
            </span>
            <button class="icon-button" aria-label={npcs.remove(presentText(gift))} onClick={() => remove(gift, place)}>
              <X />
            </button>
          </li>
        ))}
      </ul>
      <button class="button" onClick={open}>
        <Plus /> {t.addReward}
      </button>
      <FormPanel id={PANEL} title={t.addReward}>
        <GiftChoices panel={PANEL} action={common.add} onPick={add} />
      </FormPanel>
    </Section>
  );
}
