import { nameKey } from "../../../i18n/fold";
import { pace as usualPace } from "../data/rules/stats.yaml";
import { parseDamage } from "../rules/gear/damage-notation";
import { armoured, armourOf } from "./armour";
import { idleFields, type Fields } from "./json-fields";
import { armed, attackSkillCalled, isBlank, itemAt } from "./json-items";
import { blankOutline, type OutlinedItem, type Outline, type Trait } from "./outline";

/** Older versions call it `data`. */
export const systemOf = (document: Fields): Fields => document.child(document.peek("system") ? "system" : "data");

export const isFoundryVehicle = (document: Fields): boolean => document.peek("type") === "vehicle";

export const isFoundryActor = (document: Fields): boolean =>
  !isFoundryVehicle(document) && !!systemOf(document).peek("attributes.agility");

/** A module leaves these in a pack to stand for its folders. */
export const isFoundryFolder = (document: Fields): boolean => document.peek("name") === "#[CF_tempEntity]";

const USUAL_WILD_DIE = "wild-die.sides 6";

/** `initiative` repeats Edges. Tokens, wealth and the rank are this game's own. */
const IDLE_ON_ACTORS = idleFields(
  "initiative bennies wealth advances auras autoCalc\\w+ animal encumbrance adjusted source",
  [USUAL_WILD_DIE, "(runningDie|sprintDie|running.die) d?6", "fatigue.max 2"],
);

export const IDLE_ON_ITEMS = idleFields(
  `price favorite equippable isCoreSkill isArcaneBackground requirements grants grantOn grantsPowers choiceSets charges
   build mods swid source category locations currentShots autoReload reloadType ppReloadCost arcaneSkillDie threshold
   ammo isAmmo uuid`,
  [USUAL_WILD_DIE, "bonusDamageDie 6", "bonusDamageDice 1", "rof 1"],
);

const traitAt = (fields: Fields, path: string, name: string): Trait => ({
  name,
  sides: fields.number(`${path}die.sides`) ?? 0,
  modifier: fields.number(`${path}die.modifier`) ?? 0,
});

export function weaponOf(item: OutlinedItem, fields: Fields, unread: string[]): OutlinedItem {
  const trait = fields.text("actions.trait") || fields.text("actions.skill");
  const skill = attackSkillCalled(trait);
  if (trait && !skill) unread.push(`${item.name}: ${trait}`);
  const { weapon, ...rest } = armed(item, fields, skill, unread);
  const more = parseDamage(String(fields.peek("actions.dmgMod") ?? ""));
  if (!weapon || "mistake" in more || more.strength) return { ...rest, weapon };
  fields.take("actions.dmgMod");
  const { dice = [], bonus = 0 } = weapon;
  return { ...rest, weapon: { ...weapon, dice: [...dice, ...more.dice], bonus: bonus + more.bonus } };
}

const IN_USE = 2;

function gearOf(fields: Fields, name: string, type: string, unread: string[]): OutlinedItem {
  const [isEquipped, status = 0] = [fields.take("equipped") === true, fields.number("equipStatus")];
  const item = { ...itemAt(fields, name, fields.number("weight")), equipped: isEquipped || status >= IN_USE };
  if (type === "weapon") return weaponOf(item, fields, unread);
  if (type !== "armor") return item;
  const isNatural = fields.take("isNaturalArmor") === true;
  return { ...armoured(item, fields.number("armor"), fields.peek("locations.torso") !== false), isNatural };
}

/** What the active effects of a document change, by the effect's name. */
export const effectsOn = (document: Fields): { name: string; changes: string; isCopy: boolean }[] =>
  document.list("effects").flatMap((effect) => {
    const changes = [...effect.list("changes"), ...effect.list("system.changes")]
      .map((change) => `${change.text("key").replace(/^(system|data)\./, "")} ${change.text("value")}`)
      .join(", ");
    const name = effect.text("name") || effect.text("label");
    return changes && !effect.peek("disabled") ? { name, changes, isCopy: /\bItem\./.test(effect.text("origin")) } : [];
  });

function addItem(item: Fields, outline: Outline): void {
  const [name, type, fields] = [item.text("name"), nameKey(item.text("type")), systemOf(item)];
  const { unread } = outline;
  if (type === "action" || /^unskilled( attempt)?$/i.test(name)) return;
  if (isBlank(name, systemOf(item)) && effectsOn(item).length === 0) return;
  const named = (): { name: string; text: string } => ({ name, text: fields.prose("description") });
  if (type === "skill") outline.skills.push(traitAt(fields, "", name));
  else if (/^(weapon|armor|shield|gear|consumable)$/.test(type)) {
    outline.gear.push(gearOf(fields, name, type, unread));
    unread.push(...effectsOn(item).map(({ changes }) => `${name}: ${changes}`));
  } else if (type === "ancestry" || /^(ancestry|race)$/.test(fields.text("subtype"))) {
    if (outline.species && outline.species !== name) unread.push(outline.species);
    outline.species = name;
    outline.notes.push(named().text);
  } else if (type === "hindrance") {
    const isMajor = fields.take("major") === true || fields.peek("severity") === "major";
    outline.hindrances.push({ ...named(), severity: isMajor ? "major" : "minor" });
  } else if (type === "edge") outline.edges.push(named());
  else if (type === "ability") outline.abilities.push(named());
  else if (type === "power") {
    outline.powers.push(named());
    // What a power costs and how long it lasts are this game's own.
    for (const path of ["pp", "duration", "range"]) fields.take(path);
  } else unread.push(Object.values(named()).filter(Boolean).join(": "));
  unread.push(...fields.leftOver(name, IDLE_ON_ITEMS));
}

/** A stored figure of 0 is one that Foundry computes. Any other already counts its modifiers. */
function figuresAt(system: Fields, gear: OutlinedItem[]): Outline["figures"] {
  const stored = (path: string): number | undefined => system.number(path) || undefined;
  const [toughness, parry] = [stored("stats.toughness.value"), stored("stats.parry.value")];
  const inBrackets = /^\d+ ?\((\d+)\)$/.exec(String(system.peek("stats.toughness.value")))?.[1];
  if (inBrackets) system.take("stats.toughness.value");
  const armour = Number(inBrackets ?? stored("stats.toughness.armor") ?? armourOf(gear));
  if (toughness) for (const key of ["modifier", "armor"]) system.take(`stats.toughness.${key}`);
  if (parry) system.take("stats.parry");
  const [ground, speed] = [system.number("pace.ground"), stored("stats.speed.value")];
  return {
    pace: ground ?? speed,
    parry,
    size: stored("stats.size"),
    woundLimit: system.number("wounds.max"),
    ...(toughness ? { toughness: toughness - armour, armour } : armour > 0 && { armour }),
  };
}

export function readFoundry(actor: Fields): Outline {
  const system = systemOf(actor);
  const wildCard = system.take("wildcard");
  const outline: Outline = {
    ...blankOutline(actor.text("name")),
    wildCard: typeof wildCard === "boolean" ? wildCard : actor.peek("type") === "character" || undefined,
    species: system.text("details.species.name"),
    attributes: ["agility", "smarts", "spirit", "strength", "vigor"].map((name) =>
      traitAt(system, `attributes.${name}.`, name),
    ),
    advances: system.list("advances.list").filter((one) => !one.peek("planned")).length,
    notes: [system.prose(...["biography.value", "appearance", "goals", "notes"].map((key) => `details.${key}`))],
  };
  outline.advances ||= system.number("advances.value") ?? 0;
  const items = actor.list("items");
  for (const item of items) addItem(item, outline);
  outline.figures = figuresAt(system, outline.gear);
  // A Pace other than the usual one was typed in with its Edges, unless an effect is there to add them.
  const movesPace = items.flatMap(effectsOn).some(({ changes }) => /\b(speed\.value|pace(\.ground)?) /.test(changes));
  outline.paceIsBase = movesPace || outline.figures.pace === usualPace.base;
  // The effects of an Edge or an ability come with this game's own, or are reported with its name.
  const ownEffects = effectsOn(actor).filter(({ isCopy }) => !isCopy);
  outline.unread.push(
    ...ownEffects.map(({ name, changes }) => `${name}: ${changes}`),
    ...system.leftOver("", IDLE_ON_ACTORS),
  );
  return outline;
}
