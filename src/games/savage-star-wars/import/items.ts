import * as v from "valibot";
import { LONGEST_NAME } from "../rules/format/fields";
import { itemSchema, type Item } from "../rules/format/gear";
import { itemFrom } from "../rules/gear/items";
import { SAMPLE_IDS, sampleItem } from "../rules/gear/samples";
import { STUN_WORDS } from "./labels";
import { idOf } from "./names";
import type { OutlinedItem } from "./outline";
import { likelyUse, type Use } from "./weapon-use";

function sampleCalled(name: string, id: string): Item | undefined {
  const found = idOf("gear", name);
  const sample = SAMPLE_IDS.find((one) => one === found);
  return sample && sampleItem(sample, id, "en");
}

export const saysStun = (notes = ""): boolean =>
  notes.split(/[,;\n]/).some((part) => STUN_WORDS.some((word) => word.toLowerCase() === part.trim().toLowerCase()));

export const useOf = (item: OutlinedItem): Use => likelyUse(item, sampleCalled(item.name, "")?.weapon);

/** A name alone may be one of the app's samples. An item whose figures cannot be held keeps them as text. */
export function itemOf(whole: OutlinedItem, id: string, unread: string[]): Item {
  const { written, skillDie, isNatural, isWeapon, ...outlined } = whole;
  const { weapon, armour, parry, notes, quantity } = outlined;
  const name = outlined.name.slice(0, LONGEST_NAME);
  const sample = weapon || armour || parry || notes ? undefined : sampleCalled(name, id);
  const givesNoAttack = isWeapon && !weapon && !sample?.weapon && !armour && !parry;
  if (name !== outlined.name || givesNoAttack) unread.push(outlined.name);
  const kind = weapon ? "weapon" : armour ? "armour" : "item";
  const fields = sample
    ? { ...sample, name, quantity, equipped: outlined.equipped ?? sample.kind !== "item" }
    : {
        id,
        kind,
        equipped: kind !== "item" || !!parry,
        ...outlined,
        name,
        weapon: weapon && {
          ...weapon,
          ...(!weapon.specialisation && useOf(whole)),
          ammunition: weapon.shots,
          ...(saysStun(notes) && { stun: true }),
        },
      };
  const checked = v.safeParse(itemSchema, JSON.parse(JSON.stringify(fields)));
  if (checked.success) return checked.output;
  unread.push(written ?? JSON.stringify(outlined));
  return itemFrom({ id, name, kind: "item" });
}
