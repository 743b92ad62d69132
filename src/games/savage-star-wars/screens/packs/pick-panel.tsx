import type { JSX } from "preact";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { changeOwn } from "../../dispatch/own-pack";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { descriptionIn, neededBy, pickable, withPicked, type Picked } from "../../rules/packs/own";
import { memberKey, type Pack } from "../../rules/packs/pack";
import { activeCharacter } from "../../state/active-character";
import { t as words } from "../../words/build/build";
import { describeMember } from "./describe";
import { MemberText } from "./member-text";
import { t } from "./words";

/** Its argument names an entry, a power or an item of the active character. */
const PICK_PANEL = "pack-pick";

const keyOf = ({ list, copy }: Picked): string => memberKey(list, copy.id);

export const openPick = (picked: Picked): void => openPanel(PICK_PANEL, keyOf(picked));

/** Shows all that would go into the pack, before it does. */
export function PickPanel({ own }: { own: Pack }): JSX.Element | null {
  const [character, opened] = [activeCharacter.value, panelArgument(PICK_PANEL)];
  if (!character || !opened) return null;
  const all = (["entries", "powers", "gear"] as const).flatMap((list) => pickable(character, list));
  const picked = all.find((one) => keyOf(one) === opened);
  if (!picked) return null;
  const { list, copy } = picked;
  const { value, set } = draftOf(PICK_PANEL, { description: descriptionIn(own, picked) });
  const { description } = value;
  const needed = neededBy(picked, character);
  const add = (): void =>
    changeOwn(
      () => words.added(describeMember(list, copy).name),
      (pack) => withPicked(pack, picked, character, description),
    );
  const copyNotes = (notes: string): void =>
    set({ description: [description, notes].filter(Boolean).join("\n").slice(0, LONGEST_TEXT) });
  return (
    <FormPanel id={PICK_PANEL} title={t.pick} confirmLabel={common.add} onConfirm={add}>
      <div class="list">
        <div class="row">
          <MemberText list={list} member={list === "entries" ? copy : { ...copy, notes: "" }} whole />
        </div>
      </div>
      {list !== "entries" && (
        <>
          <TextField
            label={t.description}
            rows={3}
            maxLength={LONGEST_TEXT}
            value={description}
            onChange={(typed) => set({ description: typed })}
          />
          {!description.includes(copy.notes) && (
            <>
              <small>{t.notesStay}</small>
              <button class="button" onClick={() => copyNotes(copy.notes)}>
                {t.useNotes}
              </button>
            </>
          )}
        </>
      )}
      {needed.length > 0 && (
        <Section title={t.needed}>
          <ul class="list">
            {needed.map((entry) => (
              <li key={entry.id} class="row">
                <MemberText list="entries" member={entry} whole />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </FormPanel>
  );
}
