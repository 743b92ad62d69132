import type { JSX } from "preact";
import { newId } from "../../../../storage/record";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { panelArgument } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import { changeOwn } from "../../dispatch/own-pack";
import { CUSTOM_PANEL, newEntryIn } from "../../parts/editors/create-custom";
import { EntryForm } from "../../parts/editors/entry-form";
import { withoutUnnamedSwitch } from "../../rules/build/custom";
import { LONGEST_TEXT } from "../../rules/format/fields";
import type { VehicleDesign } from "../../rules/format/vehicle";
import {
  membersIn,
  MOST_IN_A_LIST,
  withoutMember,
  withPackMember,
  type List,
  type MemberOf,
  type Pack,
  type PackMember,
} from "../../rules/packs/pack";
import { t as words } from "../../words/build/build";
import { t as entryWords } from "../../words/build/custom";
import { someOf } from "../../words/npc/names";
import { vehicleName } from "../../words/vehicles/design";
import { VehicleForm } from "../yard/vehicle-form";
import { describeMember } from "./describe";
import { t } from "./words";

/** Its argument is the id of a page, which a new one has from the start. */
export const PAGE_PANEL = "pack-page";
export const NAME_PANEL = "pack-name";
export const VEHICLE_PANEL = "pack-vehicle";

function putInOwn<Name extends List>(own: Pack, list: Name, member: MemberOf<Name>): void {
  const isNew = !membersIn(own, list).some(({ id }) => id === member.id);
  changeOwn(
    () => (isNew ? words.added : words.changed)(describeMember(list, member).name),
    (pack) => withPackMember(pack, list, member),
  );
}

export const removeFromOwn = (list: List, member: PackMember): void =>
  changeOwn(
    () => words.removed(describeMember(list, member).name),
    (pack) => withoutMember(pack, list, member.id),
  );

export function addVehiclesToOwn(own: Pack, designs: VehicleDesign[]): void {
  if (membersIn(own, "vehicles").length + designs.length > MOST_IN_A_LIST)
    return toast(t.tooManyVehicles(MOST_IN_A_LIST));
  const added = designs.map((design) => ({ id: newId(), design }));
  changeOwn(
    () => words.added(someOf(designs.map(vehicleName))),
    (pack) => added.reduce((all, member) => withPackMember(all, "vehicles", member), pack),
  );
}

function OwnVehicleForm({ own }: { own: Pack }): JSX.Element | null {
  const held = own.vehicles?.find(({ id }) => id === panelArgument(VEHICLE_PANEL));
  if (!held) return null;
  return (
    <VehicleForm
      panel={VEHICLE_PANEL}
      start={held.design}
      onSave={(design) => putInOwn(own, "vehicles", { ...held, design })}
      onRemove={() => removeFromOwn("vehicles", held)}
    />
  );
}

function OwnEntryForm({ own }: { own: Pack }): JSX.Element | null {
  const opened = panelArgument(CUSTOM_PANEL) ?? "";
  const held = own.entries.find(({ id }) => id === opened);
  const start = held ?? newEntryIn(opened);
  if (!start) return null;
  return (
    <EntryForm
      start={start}
      note={held && t.editHint}
      onConfirm={(entry) => putInOwn(own, "entries", withoutUnnamedSwitch(entry))}
      onRemove={held && (() => removeFromOwn("entries", held))}
    />
  );
}

function PageForm({ own }: { own: Pack }): JSX.Element | null {
  const id = panelArgument(PAGE_PANEL);
  if (!id) return null;
  const held = own.pages.find((page) => page.id === id);
  const { value: page, set } = draftOf(PAGE_PANEL, held ?? { id, name: "", text: "" });
  return (
    <FormPanel
      id={PAGE_PANEL}
      title={t.page}
      onConfirm={() => putInOwn(own, "pages", page)}
      onRemove={held && (() => removeFromOwn("pages", held))}
    >
      <Required missing={!page.name.trim() && entryWords.unnamed}>
        <TextField label={common.name} value={page.name} onChange={(name) => set({ name })} />
      </Required>
      <TextField
        label={t.text}
        rows={8}
        maxLength={LONGEST_TEXT}
        value={page.text}
        onChange={(text) => set({ text })}
      />
    </FormPanel>
  );
}

function NameForm({ own }: { own: Pack }): JSX.Element {
  const { value, set } = draftOf(NAME_PANEL, { name: own.name });
  const save = (): void =>
    changeOwn(
      () => words.changed(common.name),
      (pack) => ({ ...pack, name: value.name.trim() }),
    );
  return (
    <FormPanel id={NAME_PANEL} title={t.rename} onConfirm={save}>
      <TextField label={common.name} value={value.name} onChange={(name) => set({ name })} />
    </FormPanel>
  );
}

export const OwnForms = ({ own }: { own: Pack }): JSX.Element => (
  <>
    <OwnEntryForm own={own} />
    <PageForm own={own} />
    <OwnVehicleForm own={own} />
    <NameForm own={own} />
  </>
);
