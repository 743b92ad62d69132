import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Empty } from "../../../../ui/layout";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { stepsShort } from "../../rules/character/strength";
import type { Item } from "../../rules/format/gear";
import { equippedWord, itemFigures, itemName, kilograms } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { ADD_PANEL, AddItemPanel } from "./add-item-panel";
import "./gear.css";
import { ITEM_PANEL, ItemPanel, KINDS } from "./item-panel";

function ItemRow({ profile, item }: { profile: Profile; item: Item }): JSX.Element {
  const { quantity, weight, minimumStrength = "" } = item;
  const seat = useSeat();
  const equip = (on: boolean): void => dispatch(seat, "equip", { item: item.id, on });
  const equippable = quantity > 0 && (item.kind !== "item" || item.equipped || item.effects.length > 0);
  return (
    <div class="split-row" role="group" aria-label={itemName(item)}>
      <button class="row" onClick={() => openPanel(ITEM_PANEL, item.id)}>
        <span class="grow">
          <strong>{itemName(item)}</strong> {quantity !== 1 && <span class="badge">×{quantity}</span>}
          <small>
            {[...itemFigures(profile, item), ...(weight ? [kilograms(weight * quantity)] : [])].join(" · ")}
          </small>
          {quantity === 0 ? (
            <small class="warning">{t.noneLeft}</small>
          ) : (
            stepsShort(profile, item) > 0 && <small class="warning">{t.tooWeak(minimumStrength)}</small>
          )}
        </span>
      </button>
      {equippable && (
        <button class={item.equipped ? "button small primary" : "button small"} onClick={() => equip(!item.equipped)}>
          {item.equipped ? equippedWord(item) : t.putAway}
        </button>
      )}
    </div>
  );
}

/** The active character's gear, with everything that it takes to add to it and edit it. */
export function GearList({ profile }: { profile: Profile }): JSX.Element {
  const { gear } = profile.character;
  return (
    <>
      {gear.length === 0 && <Empty text={t.empty} />}
      <div class="list">
        {KINDS.flatMap((kind) => gear.filter((item) => item.kind === kind)).map((item) => (
          <ItemRow key={item.id} profile={profile} item={item} />
        ))}
      </div>
      <button class="button" onClick={() => openPanel(ADD_PANEL)}>
        <Plus /> {t.add}
      </button>
      {isPanelOpen(ADD_PANEL) && <AddItemPanel profile={profile} />}
      <ItemPanel profile={profile} />
    </>
  );
}
