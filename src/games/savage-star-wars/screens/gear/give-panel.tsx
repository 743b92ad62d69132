import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { fellowPlayers, recipient, Recipients } from "../../parts/targets/recipients";
import type { Character } from "../../rules/format/character";
import { MOST_CREDITS } from "../../rules/format/gear";
import { itemName } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { combatantName } from "../../words/npc/table";
import { othersText } from "../../words/others";

const PANEL = "give";

interface Offer {
  to?: string;
  /** An item's id, or nothing for credits. */
  item: string;
  count?: number;
}

/** Hands credits or an item to another player at the table. */
export function Give({ character }: { character: Character }): JSX.Element | null {
  const players = fellowPlayers();
  const { value, set } = draftOf<Offer>(PANEL, { item: "" });
  const chosen = players.find(({ id }) => id === value.to) ?? players[0];
  if (!chosen) return null;
  const owned = character.gear.filter(({ quantity }) => quantity > 0);
  const item = owned.find(({ id }) => id === value.item);
  const count = item ? Math.min(value.count ?? 1, item.quantity) : value.count;
  const give = (): void => {
    const gift = item ? ({ of: "item", item: item.id } as const) : ({ of: "credits" } as const);
    dispatch(
      activeSeat(),
      "give",
      { ...recipient(chosen), gift: { ...gift, count: count ?? 0 } },
      { closes: PANEL, tells: true },
    );
  };
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        {othersText.give}…
      </button>
      <FormPanel
        staysOpen
        id={PANEL}
        title={othersText.give}
        confirmLabel={othersText.giveTo(combatantName(chosen))}
        onConfirm={give}
      >
        <Recipients players={players} chosen={chosen} onChoose={(to) => set({ to })} />
        <Select
          label={othersText.what}
          value={item?.id ?? ""}
          options={[
            { value: "", label: `${t.credits} (${number(character.credits)})` },
            ...owned.map((one) => ({ value: one.id, label: itemName(one) })),
          ]}
          onChange={(id) => set({ item: id, count: undefined })}
        />
        {(!item || item.quantity > 1) && (
          <NumberField
            key={item?.id}
            label={item ? t.quantity : t.amount}
            unit={item ? undefined : "credits"}
            value={count}
            min={1}
            max={item?.quantity ?? MOST_CREDITS}
            onChange={(typed) => set({ count: typed })}
          />
        )}
        {!recipient(chosen).to.character && <small>{othersText.tellThem(combatantName(chosen))}</small>}
      </FormPanel>
    </>
  );
}
