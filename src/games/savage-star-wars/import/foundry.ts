import { nameKey } from "../../../i18n/fold";
import { ATTACK_SKILLS } from "../rules/gear/weapons";
import { armoured, at, itemAt, listAt, numberAt, proseAt, textAt } from "./json-fields";
import { subjectCalled } from "./names";
import { blankOutline, type OutlinedItem, type Outline, type Trait } from "./outline";

/** Older versions call it `data`. */
const systemOf = (document: unknown): unknown => at(document, "system") ?? at(document, "data");

export const isFoundryActor = (document: unknown): boolean => !!at(systemOf(document), "attributes.agility");

/** A module leaves these in a pack to stand for its folders. */
export const isFoundryFolder = (document: unknown): boolean => textAt(document, "name") === "#[CF_tempEntity]";

const traitAt = (fields: unknown, name: string): Trait => ({
  name,
  sides: numberAt(fields, "die.sides") ?? 0,
  modifier: numberAt(fields, "die.modifier") ?? 0,
});

const IN_USE = 2;

function readItem(fields: unknown, name: string, type: string): OutlinedItem {
  const item = itemAt(fields, name, type === "weapon", numberAt(fields, "weight"));
  const skill = subjectCalled(textAt(fields, "actions.trait") || textAt(fields, "actions.skill"))?.trait ?? "";
  return {
    ...(type === "armor" ? armoured(item, numberAt(fields, "armor"), at(fields, "locations.torso") !== false) : item),
    equipped: at(fields, "equipped") === true || (numberAt(fields, "equipStatus") ?? 0) >= IN_USE,
    weapon: item.weapon && { ...item.weapon, skill: ATTACK_SKILLS.includes(skill) ? skill : undefined },
  };
}

function addItem(item: unknown, outline: Outline): void {
  const [name, type, fields] = [textAt(item, "name"), nameKey(textAt(item, "type")), systemOf(item)];
  if (type === "action" || /^unskilled( attempt)?$/i.test(name)) return;
  if (type === "skill") return void outline.skills.push(traitAt(fields, name));
  if (/^(weapon|armor|shield|gear|consumable)$/.test(type)) return void outline.gear.push(readItem(fields, name, type));
  const text = proseAt(fields, "description");
  if (type === "ancestry" || /^(ancestry|race)$/.test(textAt(fields, "subtype"))) {
    outline.species = name;
    outline.notes.push(text);
  } else if (type === "hindrance") {
    const isMajor = at(fields, "major") === true || at(fields, "severity") === "major";
    outline.hindrances.push({ name, text, severity: isMajor ? "major" : "minor" });
  } else if (type === "edge") outline.edges.push({ name, text });
  else if (type === "ability") outline.abilities.push({ name, text });
  else if (type === "power") outline.powers.push({ name, text });
  else outline.unread.push([name, text].filter(Boolean).join(": "));
}

export function readFoundry(actor: unknown): Outline {
  const system = systemOf(actor);
  const wildCard = at(system, "wildcard");
  // A stored figure of 0 is one that Foundry computes.
  const stored = (path: string): number | undefined => numberAt(system, path) || undefined;
  const toughness = stored("stats.toughness.value");
  const inBrackets = /\((\d+)\)/.exec(textAt(system, "stats.toughness.value"))?.[1];
  const armour = Number(inBrackets ?? stored("stats.toughness.armor") ?? 0);
  const outline: Outline = {
    ...blankOutline(textAt(actor, "name")),
    wildCard: typeof wildCard === "boolean" ? wildCard : at(actor, "type") === "character" || undefined,
    species: textAt(system, "details.species.name"),
    attributes: ["agility", "smarts", "spirit", "strength", "vigor"].map((name) =>
      traitAt(at(system, `attributes.${name}`), name),
    ),
    figures: {
      pace: stored("pace.ground") ?? stored("stats.speed.value"),
      parry: stored("stats.parry.value"),
      size: stored("stats.size"),
      woundLimit: numberAt(system, "wounds.max"),
      ...(toughness && { toughness: toughness - armour, armour }),
    },
    advances: listAt(system, "advances.list").filter((one) => !at(one, "planned")).length,
    notes: [proseAt(at(system, "details"), "biography.value", "appearance", "goals", "notes")],
  };
  outline.advances ||= stored("advances.value") ?? 0;
  for (const item of listAt(actor, "items")) addItem(item, outline);
  return outline;
}
