import type { ComponentChildren, JSX } from "preact";
import { byName, listed, number } from "../../../../i18n/format";
import { language, local } from "../../../../i18n/language";
import { OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select, TextField } from "../../../../ui/fields";
import { ConfirmButton, FormPanel } from "../../../../ui/form";
import { Empty, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { dispatch } from "../../dispatch/dispatch";
import { watchPacks } from "../../dispatch/following-packs";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { TokenChip } from "../../parts/tokens/token-chip";
import { MOST_CREDITS } from "../../rules/format/gear";
import type { Present } from "../../rules/format/messages";
import { blankItem } from "../../rules/gear/items";
import { SAMPLE_IDS, sampleItem } from "../../rules/gear/samples";
import { playersOf, sheetOf, type Table } from "../../rules/table/table";
import { colourOf } from "../../rules/tokens/spending";
import { offeredGear } from "../../state/packs";
import { itemName } from "../../words/gear/describe-item";
import { t as gear } from "../../words/gear/gear";
import { combatantName, t } from "../../words/npc/table";
import { othersText } from "../../words/others";
import { words } from "../../words/terms";

export const REWARD_PANEL = "reward";

const USUAL_AMOUNTS = [100, 500, 1000, 5000];
const EVERYONE = "";

interface RecipientsProps {
  table: Table;
  /** Everyone, without it. */
  to?: string;
  onChange: (to: string) => void;
}

export function Recipients({ table, to, onChange }: RecipientsProps): JSX.Element {
  const players = playersOf(table);
  const [sheets, paper] = [players.filter(sheetOf), players.filter((one) => !sheetOf(one))];
  return (
    <>
      <OneOf
        label={othersText.toWhom}
        options={[
          { value: EVERYONE, label: othersText.everyone },
          ...sheets.map((one) => ({ value: one.id, label: combatantName(one) })),
        ]}
        value={to ?? EVERYONE}
        onChange={onChange}
      />
      {!to && paper.length > 0 && <small>{othersText.tellThem(listed(paper.map(combatantName)))}</small>}
    </>
  );
}

interface GiftChoicesProps {
  /** The form that they are in. */
  panel: string;
  /** What a tap does with the gift. */
  action: string;
  onPick: (gift: Present) => void;
  /** Below the tokens. */
  children?: ComponentChildren;
}

export function GiftChoices({ panel, action, onPick: give, children }: GiftChoicesProps): JSX.Element {
  watchPacks();
  const { value, set } = draftOf<{ amount?: number; name: string }>(panel, { name: "" });
  const items = [
    ...offeredGear.value,
    ...SAMPLE_IDS.map((id) => sampleItem(id, id, language())).sort(byName(itemName)),
  ];
  const { amount, name } = value;
  return (
    <>
      <Section title={words.tokens}>
        <div class="cells">
          <TokenButtons
            shows="colour"
            tokens={["white", "red", "blue"]}
            action={action}
            onSpend={(token) => give({ of: "tokens", token, count: 1 })}
          />
          <button class="button" onClick={() => give({ of: "tokens", token: "yellow", count: 1 })}>
            <TokenChip token="yellow" /> {local(colourOf("yellow").point)}
          </button>
        </div>
        {children}
      </Section>
      <Section title={gear.credits}>
        <div class="chips">
          {USUAL_AMOUNTS.map((count) => (
            <button
              key={count}
              class="chip"
              aria-label={othersText.credits(number(count))}
              onClick={() => give({ of: "credits", count })}
            >
              {number(count)}
            </button>
          ))}
        </div>
        <NumberField
          label={t.otherAmount}
          unit="credits"
          value={amount}
          min={1}
          max={MOST_CREDITS}
          onChange={(typed) => set({ amount: typed })}
          onClear={() => set({ amount: undefined })}
        />
        {amount && (
          <ConfirmButton
            onConfirm={() => give({ of: "credits", count: amount })}
          >{`${action} · ${othersText.credits(number(amount))}`}</ConfirmButton>
        )}
      </Section>
      <Section title={t.anItem}>
        <Select
          bare
          label={t.anItem}
          value={-1}
          options={[
            { value: -1, label: `${t.anItem}…` },
            ...items.map((item, place) => ({ value: place, label: itemName(item) })),
          ]}
          onChange={(place) => items[place] && give({ of: "item", item: items[place] })}
        />
        <TextField label={t.ownItem} value={name} onChange={(typed) => set({ name: typed })} />
        {name.trim() && (
          <ConfirmButton
            onConfirm={() => give({ of: "item", item: { ...blankItem("named", "item"), name: name.trim() } })}
          >{`${action} · ${name.trim()}`}</ConfirmButton>
        )}
      </Section>
      <button class="button" onClick={() => give({ of: "advance" })}>
        {othersText.advance}
      </button>
    </>
  );
}

/** Each gift is one tap, for one player or for each of them. */
export function RewardPanel({ table }: { table: Table }): JSX.Element {
  const { value, set } = draftOf(REWARD_PANEL, { to: EVERYONE });
  const sheets = playersOf(table).filter(sheetOf);
  const to = sheets.find(({ id }) => id === value.to)?.id;
  const how = { closes: REWARD_PANEL, tells: true };
  const give = (gift: Present): void => dispatch(TABLE_SEAT, "reward", { to, gift }, how);
  if (sheets.length === 0) {
    return (
      <Panel id={REWARD_PANEL} title={t.reward}>
        <Empty text={t.nobodyToReward} />
      </Panel>
    );
  }
  return (
    <FormPanel id={REWARD_PANEL} title={t.reward}>
      <Recipients table={table} to={to} onChange={(chosen) => set({ to: chosen })} />
      <GiftChoices panel={REWARD_PANEL} action={othersText.give} onPick={give}>
        <button class="button" onClick={() => dispatch(TABLE_SEAT, "offer-black", { to }, how)}>
          <TokenChip token="black" /> {t.offerBlack}
        </button>
      </GiftChoices>
    </FormPanel>
  );
}
