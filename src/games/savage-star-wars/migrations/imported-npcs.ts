import * as v from "valibot";
import { totalOf } from "../../../chance/lines";
import { profileOf } from "../rules/character/profile";
import { toughnessLines } from "../rules/character/stats";
import type { Character } from "../rules/format/character";
import type { Power } from "../rules/format/force";
import { itemSchema, type Item } from "../rules/format/gear";
import { readFigures } from "../import/item-figures";
import { isThrown, likelyUse, SHOOTING, THROWN } from "../import/weapon-use";

/** Only the importer numbers its items and powers. */
const isImported = ({ id }: { id: string }): boolean => /^(item|power)-\d+$/.test(id);

/** What an unknown power used to be given. */
const INVENTED: Partial<Power> = { tier: "generic", side: "neutral", rank: "novice", points: 1, duration: 5 };

function mendedPower(power: Power, { activePowers }: Character): Power {
  const isUntouched =
    Object.entries(INVENTED).every(([key, value]) => power[key as keyof Power] === value) &&
    [power.preset, power.threshold, power.forms, power.stance].every((field) => field === undefined);
  const isActive = activePowers.some((active) => active.power === power.id);
  return isImported(power) && power.name && isUntouched && !isActive ? { ...power, nameOnly: true } : power;
}

/** Its figures are still in its name: "Sabre laser (Fo+2d6)". */
function withAttackInName(item: Item): Item {
  const [, name = "", bracket = ""] = /^([^()]+) \(([^()]*)\)$/.exec(item.name) ?? [];
  const { figures, left } = readFigures(bracket);
  const { weapon } = figures;
  if (!weapon) return item;
  const notes = [left.join(", "), item.notes].filter(Boolean).join("\n");
  const use = likelyUse({ name, weapon, notes });
  return {
    ...item,
    name,
    notes,
    kind: "weapon",
    equipped: true,
    weapon: { ...weapon, ...use, ammunition: weapon.shots },
  } as Item;
}

/** Its damage, which ended in HTML, went to the first line of its notes. */
function withDamageInNotes(item: Item): Item {
  const [, damage] = /^([^<\n]+)<sup>/.exec(item.notes) ?? [];
  const read = damage && readFigures(`Damage ${damage}`).figures.weapon;
  return read ? ({ ...item, weapon: { ...item.weapon, ...read } } as Item) : item;
}

function mendedItem(item: Item): Item {
  const { weapon } = item;
  if (!isImported(item) || item.sample) return item;
  if (weapon?.skill === SHOOTING && !weapon.specialisation && isThrown(item)) {
    return { ...item, weapon: { ...weapon, ...THROWN } };
  }
  const dealsNothing = weapon && !weapon.strength && weapon.dice.length === 0 && weapon.bonus === 0;
  const mended = dealsNothing
    ? withDamageInNotes(item)
    : !weapon && item.kind === "item"
      ? withAttackInName(item)
      : item;
  const checked = mended !== item && v.safeParse(itemSchema, mended);
  return checked && checked.success ? checked.output : item;
}

/** Only where the Toughness is too high to be the body's alone. The total stays as it was. */
function withWornArmour(actor: Character): Character {
  const { npc, gear } = actor;
  const worn = Math.max(0, ...gear.filter((item) => isImported(item) && item.equipped).map(({ armour }) => armour));
  if (npc?.armour !== 0 || npc.toughness === undefined || worn === 0) return actor;
  const body = totalOf(
    toughnessLines(
      profileOf({ ...actor, injuries: [], activePowers: [], received: [], npc: { ...npc, toughness: undefined } }),
    ),
  );
  const toughness = npc.toughness - worn;
  return toughness >= Math.max(0, body) ? { ...actor, npc: { ...npc, toughness, armour: worn } } : actor;
}

/** Puts right what earlier versions misread in an NPC, where its own data shows it and nobody has set it since. */
export function mendImportedNpc(actor: Character): Character {
  if (!actor.npc) return actor;
  const powers = actor.powers.map((power) => mendedPower(power, actor));
  return withWornArmour({ ...actor, powers, gear: actor.gear.map(mendedItem) });
}
