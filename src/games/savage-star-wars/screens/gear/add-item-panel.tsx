import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Notice, RowText, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, replacePanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { watchPacks } from "../../dispatch/following-packs";
import { activeSeat } from "../../dispatch/seat-keys";
import { priceOf } from "../../rules/build/prices";
import type { Profile } from "../../rules/character/profile";
import { MOST_ITEMS, type Item } from "../../rules/format/gear";
import { addItem, gearCost } from "../../rules/gear/items";
import { SAMPLE_GROUPS, sampleItem, samplesOf } from "../../rules/gear/samples";
import { entriesTaken } from "../../rules/packs/offers";
import { entriesOnOffer } from "../../state/custom-entries";
import { offeredGear } from "../../state/packs";
import { itemFigures, itemName, kilograms } from "../../words/gear/describe-item";
import { sampleGroups, t } from "../../words/gear/gear";
import { t as packs } from "../../words/packs";
import { ITEM_PANEL, KINDS, newOfKind } from "./item-panel";
import { PriceNotes } from "./price-notes";

export const ADD_PANEL = "add-item";

function Price({ paid, list }: { paid: number; list: number }): JSX.Element {
  return (
    <span class="muted gear-price">
      {t.price(number(paid))} {paid !== list && <small>{t.listPrice(number(list))}</small>}
    </span>
  );
}

export function AddItemPanel({ profile }: { profile: Profile }): JSX.Element | null {
  if (!isPanelOpen(ADD_PANEL)) return null;
  watchPacks();
  const fromPacks = offeredGear.value;
  const { gear, draft, credits } = profile.character;
  const {
    value: { pays },
    set,
  } = draftOf(ADD_PANEL, { pays: !draft });
  const addSample = (item: Item): void => {
    const entries = entriesTaken(entriesOnOffer.value, addItem(profile.character, item));
    dispatch(activeSeat(), "add-item", { item, pays, entries }, { closes: ADD_PANEL, tells: !draft });
  };
  const row = (sample: Item): JSX.Element => (
    <button key={sample.id} class="row" onClick={() => addSample(sample)}>
      <RowText
        title={itemName(sample)}
        detail={[...itemFigures(profile, sample), kilograms(sample.weight)].join(" · ")}
      />
      <Price paid={priceOf(profile, sample)} list={gearCost([sample])} />
    </button>
  );
  return (
    <Panel
      id={ADD_PANEL}
      title={t.add}
      footer={
        !draft && (
          <>
            <small>{t.purse(credits)}</small>
            <OneOf
              label={t.paying}
              options={[true, false].map((value) => ({ value, label: value ? t.buy : t.loot }))}
              value={pays}
              onChange={(chosen) => set({ pays: chosen })}
            />
          </>
        )
      }
    >
      {gear.length >= MOST_ITEMS ? (
        <Notice tone="error">{t.full}</Notice>
      ) : (
        <>
          <PriceNotes profile={profile} />
          <Section title={t.ownItem}>
            <div class="cells thirds">
              {KINDS.map((kind) => (
                <button key={kind} class="button" onClick={() => replacePanel(ITEM_PANEL, newOfKind(kind))}>
                  {t[kind]}
                </button>
              ))}
            </div>
          </Section>
          {fromPacks.length > 0 && (
            <Section title={packs.houseRules}>
              <div class="list">{fromPacks.map(row)}</div>
            </Section>
          )}
          <Section title={t.samples} rule="rule/gear">
            <small>{t.samplesNote}</small>
          </Section>
          {SAMPLE_GROUPS.map((group) => (
            <Section key={group} title={sampleGroups[group]}>
              <div class="list">{samplesOf(group).map((id) => row(sampleItem(id, id, language())))}</div>
            </Section>
          ))}
        </>
      )}
    </Panel>
  );
}
