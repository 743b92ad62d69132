import { nameKey } from "../../../i18n/fold";
import { MELEE_SKILL, THROWING_SKILL } from "../rules/gear/weapons";
import { armoured } from "./armour";
import { idleFields, type Fields } from "./json-fields";
import { armed, attackSkillCalled, isBlank, itemAt } from "./json-items";
import { labelOf } from "./labels";
import { checkLimit } from "./limits";
import { splitBracket } from "./names";
import { blankOutline, type Named, type OutlinedItem, type Outline, type Trait } from "./outline";

export const isSavagedExport = (document: Fields): boolean =>
  document.peek("appVersion") !== undefined &&
  ["attributes", "skills"].every((key) => Array.isArray(document.peek(key)));

/** Most are the steps towards a total that is read, or belong to rules that the hero does not use. */
const IDLE_ON_HEROES = idleFields(
  `id saveID uuid appVersion \\w+Date book\\w+ age swade playerCharacter hide\\w+ rank xp advances journal bennies\\w*
   wealth\\w* load\\w* pace(Base|Mod) parry(Base|Mod|Shield|HR) toughness(Base|Mod|Modifiers|AsRead\\w*) wounds(Base|\\w+Mod)
   sizeLabel sanity strain\\w+ ripper\\w+ scholarship naturalArmor`,
  ["fatigueMax 2", "runningDie d6"],
);

const IDLE_ON_GEAR = idleFields(
  `id uuid book\\w+ cost\\w* container covers\\w+ equipped\\w+ is_?[sS]hield innate counts_as_innate activeProfile
   damage(Dice\\w+|WithBrackets|_original) skillValue currentShots melee_only add_strength_to_damage`,
  ["rof 1"],
);

const rowsOf = (holder: Fields, path: string): Fields[] =>
  holder.list(path).filter((row) => {
    const name = row.text("name");
    return !/^\((unskilled|unarmored)\)$/i.test(name) && (!!row.peek("contains") || !isBlank(name, row));
  });

/** `mod` counts Edges and Hindrances, which would then count twice. Only past d12 is it part of the die. */
function traitOf(row: Fields): Trait {
  const value = row.number("dieValue") ?? 0;
  const trait = { name: row.text("name"), sides: Math.min(value, 12), modifier: Math.max(0, value - 12) };
  return value === 12 ? { ...trait, modifier: Math.max(0, row.number("mod") ?? 0), countsEdges: true } : trait;
}

const namedOf = (row: Fields): Named => ({ name: row.text("name"), text: row.prose("description") });

interface Row {
  list: string;
  fields: Fields;
}

const rowsIn = (holder: Fields): Row[] =>
  ["weapons", "armor", "shields", "gear"].flatMap((list) => rowsOf(holder, list).map((fields) => ({ list, fields })));

const contentsOf = ({ fields }: Row): Row[] => rowsIn(fields.child("contains"));
const withContents = (row: Row): Row[] => [row, ...contentsOf(row).flatMap(withContents)];
const quantityOf = ({ fields }: Row): number => fields.number("quantity") || 1;

/** A weapon's row weighs one of them. Any other weighs its whole stack, contents included. */
const stackPounds = (row: Row): number =>
  (row.fields.number("weight") ?? 0) * (row.list === "weapons" ? quantityOf(row) : 1);

function weaponOf(item: OutlinedItem, fields: Fields, unread: string[]): OutlinedItem {
  const profile = `profiles.${fields.number("activeProfile") ?? 0}`;
  // The row repeats these from the profile in use.
  for (const key of ["damage", "range", "ap", "rof", "shots", "reach"]) fields.take(`${profile}.${key}`);
  const isThrown = [fields.take("thrown"), fields.take(`${profile}.thrown_weapon`)].includes(true);
  const named = isThrown ? THROWING_SKILL : attackSkillCalled(fields.text(`${profile}.skillName`));
  const parry = fields.number(`${profile}.parry_modifier`) || item.parry;
  return armed({ ...item, parry }, fields, /^melee$/i.test(fields.text("range")) ? MELEE_SKILL : named, unread);
}

function addGear(row: Row, outline: Outline): void {
  const { list, fields } = row;
  const name = fields.text("name");
  const isCalled = (power: Named): boolean => nameKey(splitBracket(power.name)[0]) === nameKey(splitBracket(name)[0]);
  if (list === "weapons" && fields.peek("innate") && /^unarmed$/i.test(name) && /^(str)?$/i.test(fields.text("damage")))
    return;
  // A power that deals damage is listed as a weapon too.
  if (list === "weapons" && outline.powers.some(isCalled))
    return void outline.notes.push(`${name}: ${fields.prose("damage")}`);
  const pounds = contentsOf(row).reduce((left, inside) => left - stackPounds(inside), stackPounds(row));
  const item = {
    ...itemAt(fields, name, Math.max(0, pounds) / quantityOf(row)),
    equipped: fields.take("equipped") === true,
  };
  if (list === "weapons") outline.gear.push(weaponOf(item, fields, outline.unread));
  else
    outline.gear.push(list === "armor" ? armoured(item, fields.number("armor"), !!fields.peek("coversTorso")) : item);
  outline.unread.push(...fields.leftOver(name, IDLE_ON_GEAR));
}

export function readSavaged(hero: Fields): Outline {
  const rows = (path: string): Fields[] => rowsOf(hero, path);
  const wildCard = hero.take("wildcard");
  const [armour, total] = [hero.number("armorValue"), hero.number("toughnessTotal")];
  const abilities = rows("abilities").map(namedOf);
  const languages = abilities.filter(({ name }) => labelOf(name) === "languages");
  const outline: Outline = {
    ...blankOutline(hero.text("name")),
    wildCard: typeof wildCard === "boolean" ? wildCard : undefined,
    species: hero.text("race"),
    attributes: rows("attributes").map(traitOf),
    skills: rows("skills").map(traitOf),
    figures: {
      pace: hero.number("paceTotal"),
      parry: hero.number("parryTotal"),
      toughness: hero.number("toughnessTotalNoArmor") ?? (total && total - (armour ?? 0)),
      armour,
      size: hero.number("size"),
      woundLimit: hero.number("woundsMax"),
    },
    edges: rows("edges").map(namedOf),
    hindrances: rows("hindrances").map((row) => ({ ...namedOf(row), severity: row.peek("major") ? "major" : "minor" })),
    abilities: abilities.filter((ability) => !languages.includes(ability)),
    powers: hero.list("abs").flatMap((background) => background.list("powers").map(namedOf)),
    languages: rows("languages").map((row) => row.text("name")),
    advances: hero.number("advancesCount") ?? 0,
    notes: [
      hero.prose("description", "background"),
      ...languages.flatMap(({ name, text }) => (text ? `${name}: ${text}` : [])),
    ],
    unread: ["cyberware", "vehicles", "alliedExtras", "otherAttacks"].flatMap(rows).map((row) => row.text("name")),
  };
  const gear = rowsIn(hero).flatMap(withContents);
  checkLimit("actorEntries", gear.length);
  for (const row of gear) addGear(row, outline);
  outline.unread.push(...hero.leftOver("", IDLE_ON_HEROES));
  return outline;
}
