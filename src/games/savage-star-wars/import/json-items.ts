import { DICE } from "../data/schema/effect";
import { ATTACK_SKILLS } from "../rules/gear/weapons";
import { htmlText } from "./html";
import { readFigures, readRange } from "./item-figures";
import { idleFields, type Fields } from "./json-fields";
import { splitBracket, subjectCalled } from "./names";
import type { OutlinedItem } from "./outline";

const KILOGRAMS_PER_POUND = 0.5;

/** The fields that Foundry and savaged.us name alike. `pounds` is the weight of one. */
export const itemAt = (fields: Fields, name: string, pounds = 0): OutlinedItem => ({
  name,
  quantity: fields.number("quantity"),
  weight: Math.round(pounds * KILOGRAMS_PER_POUND * 1000) / 1000,
  parry: fields.number("parry"),
  minimumStrength: DICE.find((die) => die === fields.peek("minStr") && fields.take("minStr")),
  notes: fields.prose("notes", "description"),
});

const IDLE_ON_BLANKS = idleFields("id uuid equip\\w+ locations bonusDamage\\w+", ["quantity 1", "rof 1"]);

/** A row that was added to a sheet and never filled in. */
export const isBlank = (name: string, fields: Fields): boolean =>
  !name && !fields.prose("description", "notes", "damage") && fields.leftOver("", IDLE_ON_BLANKS).length === 0;

export function attackSkillCalled(name: string): string | undefined {
  const skill = subjectCalled(splitBracket(name)[0])?.trait;
  return ATTACK_SKILLS.find((id) => id === skill);
}

/** Damage is free text, which may end in HTML, or stand in the field of the range. */
export function armed(item: OutlinedItem, fields: Fields, skill: string | undefined, unread: string[]): OutlinedItem {
  const damage = htmlText(fields.text("damage").replaceAll("<", " <")).replace(/\s+/g, " ");
  const range = fields.text("range").replace(/^[-–—0]$/, "");
  const { figures, left } = readFigures([/^[-–—]?$/.test(damage) ? "" : `Damage ${damage}`, range].join(";"));
  const written = left.map((words) => words.replace(/^Damage /, "")).join(", ");
  if (written) unread.push(`${item.name}: ${written}`);
  const noted = { ...item, notes: [written, item.notes].filter(Boolean).join("\n"), isWeapon: true };
  const { weapon } = figures;
  if (!weapon) return noted;
  return {
    ...noted,
    parry: item.parry || figures.parry,
    armour: figures.armour,
    weapon: {
      ...weapon,
      skill: skill ?? weapon.skill,
      armourPiercing: fields.number("ap") || weapon.armourPiercing,
      rateOfFire: fields.number("rof") || weapon.rateOfFire,
      shots: fields.number("shots") || weapon.shots,
      range: readRange(range) ?? weapon.range,
    },
  };
}
