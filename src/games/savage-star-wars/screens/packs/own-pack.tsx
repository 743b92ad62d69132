import { ChevronRight, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { newId } from "../../../../storage/record";
import { Switch } from "../../../../ui/choices";
import { Empty, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { changeOwn } from "../../dispatch/own-pack";
import { AddSelect } from "../../parts/editors/add-select";
import { CreateButtons } from "../../parts/editors/create-buttons";
import { CUSTOM_PANEL } from "../../parts/editors/create-custom";
import type { CopiedList } from "../../rules/packs/copies";
import { pickable } from "../../rules/packs/own";
import {
  asSent,
  isWithheld,
  LISTS,
  membersIn,
  released,
  sizeOf,
  type List,
  type Pack,
  type PackMember,
} from "../../rules/packs/pack";
import { activeCharacter } from "../../state/active-character";
import { houseOptions } from "../../state/house-options";
import { t as words } from "../../words/build/build";
import { characterName } from "../../words/names";
import { AddVehicle } from "../yard/add-vehicle";
import { describeMember } from "./describe";
import { MemberText } from "./member-text";
import { addVehiclesToOwn, OwnForms, PAGE_PANEL, removeFromOwn, VEHICLE_PANEL } from "./own-forms";
import { openPick, PickPanel } from "./pick-panel";
import { t } from "./words";

const FORMS: Partial<Record<List, string>> = { entries: CUSTOM_PANEL, pages: PAGE_PANEL, vehicles: VEHICLE_PANEL };

function Row({ list, member, whole }: { list: List; member: PackMember; whole?: boolean }): JSX.Element {
  const form = FORMS[list];
  const text = <MemberText list={list} member={member} whole={whole} />;
  return form ? (
    <button class="row" onClick={() => openPanel(form, member.id)}>
      {text}
      <ChevronRight class="muted" />
    </button>
  ) : (
    <div class="row">
      {text}
      <button
        class="icon-button"
        aria-label={words.remove(describeMember(list, member).name)}
        onClick={() => removeFromOwn(list, member)}
      >
        <Trash2 size={20} />
      </button>
    </div>
  );
}

function WithheldRow({ list, member }: { list: List; member: PackMember }): JSX.Element {
  const { name } = describeMember(list, member);
  const include = (): void =>
    changeOwn(
      () => t.included(name),
      (pack) => released(pack, list, member.id),
    );
  return (
    <div class="list">
      <Row list={list} member={member} whole />
      <button class="row" aria-label={t.includeOne(name)} onClick={include}>
        <Plus /> {t.include}
      </button>
    </div>
  );
}

const includeAll = (): void =>
  changeOwn(
    () => t.includeAll,
    ({ withheld, ...pack }) => pack,
  );

const Withheld = ({ own }: { own: Pack }): JSX.Element => (
  <Section title={t.withheld}>
    <small>{t.withheldHint}</small>
    {LISTS.flatMap((list) =>
      membersIn(own, list)
        .filter(({ id }) => isWithheld(own, list, id))
        .map((member) => <WithheldRow key={list + member.id} list={list} member={member} />),
    )}
    {own.withheld?.length !== 1 && (
      <button class="button" onClick={includeAll}>
        {t.includeAll}
      </button>
    )}
  </Section>
);

function FromCharacter({ list, label }: { list: CopiedList; label: (name: string) => string }): JSX.Element | null {
  const character = activeCharacter.value;
  const all = character ? pickable(character, list) : [];
  if (!character || all.length === 0) return null;
  return (
    <AddSelect
      label={label(characterName(character))}
      options={all.map((value) => ({ value, label: describeMember(list, value.copy).name }))}
      onPick={openPick}
    />
  );
}

export function OwnPack({ own }: { own: Pack }): JSX.Element {
  const carryOptions = (carries: boolean): void => {
    const options = carries ? houseOptions.value : undefined;
    changeOwn(
      () => (carries ? words.added : words.removed)(t.options),
      (pack) => ({ ...pack, options }),
    );
  };
  const sent = asSent(own);
  return (
    <div class="columns">
      <div class="stack">
        {sizeOf(sent) === 0 ? (
          <Empty text={t.empty} />
        ) : (
          <div class="list">
            {LISTS.flatMap((list) =>
              membersIn(sent, list).map((member) => <Row key={list + member.id} list={list} member={member} />),
            )}
          </div>
        )}
        <div class="list">
          <Switch label={t.withOptions} hint={t.withOptionsHint} checked={!!own.options} onChange={carryOptions} />
        </div>
        {own.withheld && <Withheld own={own} />}
      </div>
      <Section title={common.add}>
        <button class="button" onClick={() => openPanel(PAGE_PANEL, newId(), "new")}>
          <Plus /> {t.page}
        </button>
        <CreateButtons />
        <AddVehicle
          onAdd={(flights) =>
            addVehiclesToOwn(
              own,
              flights.map(({ design }) => design),
            )
          }
        />
        <FromCharacter list="entries" label={t.entryOf} />
        <FromCharacter list="powers" label={t.powerOf} />
        <FromCharacter list="gear" label={t.itemOf} />
        <small>{t.designHint}</small>
      </Section>
      <OwnForms own={own} />
      <PickPanel own={own} />
    </div>
  );
}
