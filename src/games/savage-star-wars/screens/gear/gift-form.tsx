import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { MOST_CREDITS, type Item } from "../../rules/format/gear";
import { itemName } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { othersText } from "../../words/others";

type Handed = { of: "credits"; count: number } | { of: "item"; item: string; count: number };

export interface Someone {
  id: string;
  name: string;
}

interface GiftFormProps<One extends Someone> {
  panel: string;
  title: string;
  /** Names the choice among `people`, who give or who take. */
  whom: string;
  people: [One, ...One[]];
  goodsFor: (one: One) => { credits: number; items: Item[] };
  confirmLabel: (one: One) => string;
  /** They play on paper, and so must be told. */
  isOnPaper?: (one: One) => boolean;
  /** It closes the panel itself, since a warning may come first. */
  onGive: (one: One, gift: Handed) => void;
}

/** Credits, or some of one item, from one hand to another. */
export function GiftForm<One extends Someone>(props: GiftFormProps<One>): JSX.Element {
  const { panel, people } = props;
  // `item` is an item's id, or nothing for credits.
  const { value, set } = draftOf<{ to?: string; item: string; count?: number }>(panel, { item: "" });
  const chosen = people.find(({ id }) => id === value.to) ?? people[0];
  const { credits, items } = props.goodsFor(chosen);
  const owned = items.filter(({ quantity }) => quantity > 0);
  const item = owned.find(({ id }) => id === value.item);
  const count = item ? Math.min(value.count ?? 1, item.quantity) : value.count;
  const give = (): void =>
    props.onGive(
      chosen,
      item ? { of: "item", item: item.id, count: count ?? 0 } : { of: "credits", count: count ?? 0 },
    );
  return (
    <FormPanel staysOpen id={panel} title={props.title} confirmLabel={props.confirmLabel(chosen)} onConfirm={give}>
      <OneOf
        label={props.whom}
        options={people.map(({ id, name }) => ({ value: id, label: name }))}
        value={chosen.id}
        onChange={(to) => set({ to })}
      />
      <Select
        label={othersText.what}
        value={item?.id ?? ""}
        options={[
          { value: "", label: `${t.credits} (${number(credits)})` },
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
      {props.isOnPaper?.(chosen) && <small>{othersText.tellThem(chosen.name)}</small>}
    </FormPanel>
  );
}
