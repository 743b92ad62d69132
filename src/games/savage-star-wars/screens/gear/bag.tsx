import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { TextField } from "../../../../ui/fields";
import { openPanel } from "../../../../ui/panels";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { carriedWeight, isEncumbered, loadLimitLines } from "../../rules/character/load";
import type { Profile } from "../../rules/character/profile";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { kilograms } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { EmblemChoice } from "./emblem-choice";
import { GearList } from "./gear-list";
import { Give } from "./give-panel";
import { LOAD_PANEL, LoadPanel } from "./load-panel";
import { Portrait } from "./portrait";
import { CreditsField, GainOrSpend } from "./purse";

const setNotes = (notes: string): void =>
  saveForm(
    activeSeat(),
    () => t.notes,
    (character) => ({ ...character, notes }),
    "notes",
  );

export function Bag({ profile }: { profile: Profile }): JSX.Element {
  const { credits, notes, portrait } = profile.character;
  const encumbered = isEncumbered(profile);
  return (
    <>
      <div class="cells purse">
        <CreditsField credits={credits} />
        <button class="field" onClick={() => openPanel(LOAD_PANEL)}>
          <span>{t.load}</span>{" "}
          <b class={encumbered ? "card bad" : "card"}>
            {number(carriedWeight(profile))} / {kilograms(totalOf(loadLimitLines(profile)))}{" "}
            {encumbered && <small>{t.encumbered}</small>}
          </b>
        </button>
      </div>
      <div class="cells">
        <GainOrSpend balance={t.purse(credits)} />
        <Give character={profile.character} />
      </div>
      <GearList profile={profile} />
      <TextField label={t.notes} rows={4} maxLength={LONGEST_TEXT} value={notes} onChange={setNotes} />
      <Portrait portrait={portrait}>
        <EmblemChoice character={profile.character} />
      </Portrait>
      <LoadPanel profile={profile} />
    </>
  );
}
