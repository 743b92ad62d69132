import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { newId } from "../../../../storage/write-ahead";
import { draftOf } from "../../../../ui/draft";
import { NumberField, TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { abroad } from "../../dispatch/abroad";
import { seatAboard, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { characterSeat, type VehicleSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { Button } from "../../parts/button";
import type { Address } from "../../rules/format/address";
import type { Item } from "../../rules/format/gear";
import type { Holder } from "../../rules/format/vehicle";
import { blankItem } from "../../rules/gear/items";
import { addressOf, findFigure } from "../../rules/table/company";
import { isSamePerson, occupantsOf, onceEach } from "../../rules/vehicles/stations";
import { activeId } from "../../state/active-character";
import { visitingId } from "../../state/link";
import { itemName } from "../../words/gear/describe-item";
import { t as gearText } from "../../words/gear/gear";
import { characterName } from "../../words/names";
import { about } from "../../words/npc/names";
import { othersText } from "../../words/others";
import { vehicleText } from "../../words/vehicles/play";
import { GiftForm, type Someone } from "../gear/gift-form";
import { GainOrSpend } from "../gear/purse";
import { OnItsWay } from "./on-its-way";
import { t } from "./words";

export const HOLD_PANEL = "hold";
const [PUT_IN, HAND_OUT, CARGO] = ["put-in", "hand-out", "cargo"];

/** The player characters who are aboard and, where they can reach it, the active one. */
function peopleAt(craft: KnownCraft): (Someone & { who: Address; seat?: string })[] {
  const character = craft.isAbroad ? visitingId() : craft.record && activeId.value;
  const active = character && actorSeatOf(characterSeat(character)).state.value;
  const own = active
    ? [{ who: { id: character, character: craft.isAbroad ? abroad.value?.name : character }, name: active.name }]
    : [];
  const isPlayer = ({ who }: Pick<Holder, "who">): boolean =>
    !!who.character || !!(craft.company && findFigure(craft.company, who.id)?.player);
  // A character of this device may be in the bin.
  const isThere = ({ who }: Pick<Holder, "who">): boolean =>
    !!seatAboard(craft, who) || !!craft.company?.combatants.some((one) => isSamePerson(addressOf(one), who));
  return onceEach([...own, ...occupantsOf(craft.vehicle).filter((one) => isPlayer(one) && isThere(one))]).map(
    ({ who, name }) => ({
      id: who.character ?? who.id,
      who,
      name: characterName({ name }),
      seat: seatAboard(craft, who),
    }),
  );
}

function CargoForm({ seat, item }: { seat: VehicleSeat; item?: Item }): JSX.Element {
  const { value, set } = draftOf(CARGO, { name: item ? itemName(item) : "", quantity: item?.quantity ?? 1 });
  const save = (): void => {
    const name = item && value.name === itemName(item) ? item.name : value.name.trim();
    dispatch(seat, "stow", { item: { ...(item ?? blankItem(newId(), "item")), name, quantity: value.quantity } });
  };
  return (
    <FormPanel
      id={CARGO}
      title={t.cargo}
      onConfirm={save}
      onRemove={item && (() => dispatch(seat, "jettison", { item: item.id }, { tells: true }))}
    >
      <Required missing={!value.name.trim() && t.needsName}>
        <TextField prose label={common.name} value={value.name} onChange={(name) => set({ name })} />
      </Required>
      <NumberField
        label={gearText.quantity}
        value={value.quantity}
        min={1}
        max={9999}
        onChange={(quantity) => set({ quantity })}
      />
    </FormPanel>
  );
}

function Transfers({ craft }: { craft: KnownCraft }): JSX.Element {
  const { seat, to, vehicle, name } = craft;
  const people = peopleAt(craft);
  const [taker, ...takers] = people;
  const [giver, ...givers] = people.flatMap((one) => {
    const actor = one.seat && actorSeatOf(one.seat).state.value;
    return one.seat && actor && !actor.onPaper ? { ...one, seat: one.seat, actor } : [];
  });
  return (
    <>
      {giver && <Button text={t.putIn} onTap={() => openPanel(PUT_IN)} />}
      {seat && taker && <Button text={t.handOut} onTap={() => openPanel(HAND_OUT)} />}
      {giver && (
        <GiftForm
          panel={PUT_IN}
          title={t.putIn}
          whom={t.fromWhom}
          people={[giver, ...givers]}
          goodsFor={({ actor }) => ({ credits: actor.credits, items: actor.gear })}
          confirmLabel={() => othersText.giveTo(name)}
          onGive={(one, gift) => dispatch(one.seat, "give", { to, name, gift }, { closes: PUT_IN, tells: true })}
        />
      )}
      {seat && taker && (
        <GiftForm
          panel={HAND_OUT}
          title={t.handOut}
          whom={othersText.toWhom}
          people={[taker, ...takers]}
          goodsFor={() => ({ credits: vehicle.credits, items: vehicle.cargo })}
          confirmLabel={(one) => othersText.giveTo(one.name)}
          isOnPaper={({ who }) => !who.character}
          onGive={(one, gift) =>
            dispatch(seat, "give", { to: one.who, name: one.name, gift }, { closes: HAND_OUT, tells: true })
          }
        />
      )}
    </>
  );
}

export function HoldPanel({ craft }: { craft: KnownCraft }): JSX.Element {
  const { seat, vehicle } = craft;
  const footer = (
    <div class="cells">
      <Transfers craft={craft} />
      {seat && (
        <GainOrSpend
          balance={about(vehicleText.purse, number(vehicle.credits))}
          onMove={(args, how) => dispatch(seat, "credits", args, how)}
        />
      )}
      {seat && <Button text={t.addCargo} onTap={() => openPanel(CARGO)} />}
    </div>
  );
  return (
    <Panel id={HOLD_PANEL} title={t.hold} footer={footer}>
      <div class="card row">
        <span class="grow">{vehicleText.purse}</span>
        <b class="figure" data-testid="purse">
          {number(vehicle.credits)}
        </b>
      </div>
      <OnItsWay craft={craft} />
      <Section title={t.cargo}>
        {vehicle.cargo.length === 0 ? (
          <p class="muted">{t.noCargo}</p>
        ) : (
          <div class="list">
            {vehicle.cargo.map((item) => (
              <button key={item.id} class="row" disabled={!seat} onClick={() => openPanel(CARGO, item.id)}>
                <span class="grow" dir="auto">
                  {itemName(item)}
                </span>
                <b>×{number(item.quantity)}</b>
              </button>
            ))}
          </div>
        )}
      </Section>
      {!seat && <small>{t.ownerHandsOut}</small>}
      {seat && isPanelOpen(CARGO) && (
        <CargoForm seat={seat} item={vehicle.cargo.find(({ id }) => id === panelArgument(CARGO))} />
      )}
    </Panel>
  );
}
