import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { common } from "../../../../ui/words";
import { saveForm } from "../../dispatch/forms";
import { characterSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { LONGEST_NAME } from "../../rules/format/fields";
import { kinds } from "../../words/npc/names";
import { t as link } from "../link/words";
import { bringInPlayer } from "./bring-in";

const t = translations({ giveAName: { en: "Enter a name.", fr: "Saisissez un nom." } });

export const NAME_FORM = "name-player";

/** Names a character of this device, then seats it. */
export function NameForm({ character }: { character: string }): JSX.Element {
  const { value, set } = draftOf(NAME_FORM, { name: "" });
  const name = value.name.trim();
  async function seat(): Promise<void> {
    const key = characterSeat(character);
    await actorSeatOf(key).record.loaded;
    saveForm(
      key,
      () => common.name,
      (one) => ({ ...one, name }),
    );
    bringInPlayer({ name }, { character });
  }
  return (
    <FormPanel id={NAME_FORM} title={kinds.player} confirmLabel={common.add} onConfirm={() => void seat()}>
      <Required missing={!name && t.giveAName}>
        <TextField
          label={link.askName}
          value={value.name}
          maxLength={LONGEST_NAME}
          onChange={(typed) => set({ name: typed })}
        />
      </Required>
    </FormPanel>
  );
}
