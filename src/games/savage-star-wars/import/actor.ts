import * as v from "valibot";
import { totalOf } from "../../../chance/lines";
import { wounds } from "../data/rules/harm.yaml";
import { DEFAULT_SPECIES } from "../rules/build/creation";
import { findEntry, kindOf } from "../rules/character/catalog";
import { D12, dieAt } from "../rules/character/die-steps";
import { declaredEffects } from "../rules/character/features";
import { profileOf } from "../rules/character/profile";
import { currentLines } from "../rules/character/stats";
import { subjectOf, traitStep } from "../rules/character/traits";
import { blankPower } from "../rules/force/known-powers";
import { PRESETS } from "../rules/force/presets";
import { MOST_ADVANCES, type CustomEntry, type Pick } from "../rules/format/build";
import { characterFrom, characterSchema, type Character } from "../rules/format/character";
import type { Power } from "../rules/format/force";
import { MOST_PRINTED, PRINTED } from "../rules/format/npc";
import { newSession } from "../rules/tokens/deal";
import { startingPoints } from "../rules/tokens/starting-points";
import { itemOf } from "./items";
import { ITEM_LABELS, LABELS } from "./labels";
import { checkLimit, pastLimit, shortName } from "./limits";
import { entryName, idOf, isCalled, splitBracket } from "./names";
import type { Named, Outline } from "./outline";
import { pickOf, withoutSeverity } from "./picks";
import { addWeaponDie, ratedTraits, type Rated } from "./traits";

export type Role = "extra" | "wild-card" | "player";

export interface Imported {
  actor: Character;
  /** Names that this game lacks. They are on the sheet, with no effect. */
  unknown: string[];
  /** Not understood. It is kept as text, in the notes. */
  unread: string[];
  /** The rest of the notes. */
  prose: string[];
}

/** What is gathered on the way. */
interface Findings extends Omit<Imported, "actor" | "prose"> {
  custom: CustomEntry[];
  notes: string[];
}

function addCustom(kind: string, named: Named, found: Findings, effects: CustomEntry["effects"] = []): Pick {
  const { name, text = "", severity = "minor" } = kind === "hindrance" ? withoutSeverity(named) : named;
  const id = `${kind}/custom-${found.custom.length + 1}`;
  const entry = { id, name: shortName(name, found), text, effects };
  found.custom.push(kind === "hindrance" ? { ...entry, severity } : entry);
  if (effects.length === 0) found.unknown.push(entry.name);
  return { id };
}

/** A block may list an Edge among its abilities. A player character has no abilities, so they become Edges. */
function abilityOf(named: Named, isNpc: boolean, found: Findings): Pick {
  const pick = pickOf("creature", named) ?? pickOf("edge", named) ?? pickOf("hindrance", named);
  if (!pick) return addCustom(isNpc ? "creature" : "edge", named, found);
  if (!isNpc && kindOf(pick.id) === "creature") return addCustom("edge", named, found, findEntry(pick.id)?.effects);
  if (named.text) found.notes.push(`${named.name}: ${named.text}`);
  return pick;
}

const NOBODY = profileOf(characterFrom({ name: "", species: DEFAULT_SPECIES }));

function powerOf({ name, text = "" }: Named, id: string, found: Findings): Power {
  const entry = idOf("power", name) ?? idOf("power", splitBracket(name)[0]);
  const preset = PRESETS.find((one) => one.id === entry);
  const ownName = entry && entryName(entry);
  if (!preset) found.unknown.push(name);
  const shown = preset && ownName && isCalled(ownName, name) ? "" : shortName(name, found);
  return { ...(preset ?? { ...blankPower(NOBODY, id), nameOnly: true }), id, name: shown, notes: text };
}

function withDice(
  actor: Character,
  traits: Map<string, Rated>,
  stepFor: (id: string, rated: Rated) => number,
): Character {
  const [attributes, skills] = [{ ...actor.attributes }, { ...actor.skills }];
  for (const [id, rated] of traits) {
    const die = dieAt(stepFor(id, rated));
    if (kindOf(id) === "attribute") attributes[id] = die;
    else skills[id] = { die, specialisations: findEntry(id)?.specialised ? [...new Set(rated.specialisations)] : [] };
  }
  return { ...actor, attributes, skills };
}

/** A written die already counts the Edges that raise it, and a written list what the species gives. */
function withoutCountingTwice(actor: Character, traits: Map<string, Rated>): Character {
  const profile = profileOf(withDice(actor, traits, (_, { step }) => step));
  const picks = new Set([...actor.edges, ...actor.hindrances]);
  const effects = profile.features.flatMap(declaredEffects);
  for (const given of effects) {
    if (given.type !== "grant" || given.when) continue;
    const alike = [...picks].filter(
      ({ id, variant }) => id === given.id && (variant ?? given.variant) === (given.variant ?? variant),
    );
    const same = alike.find(({ detail }) => detail && given.detail && isCalled(given.detail, detail));
    const listed = same ?? alike.find(({ detail }) => !detail);
    if (listed) picks.delete(listed);
  }
  const isOwn = (pick: Pick): boolean => picks.has(pick);
  const own = { ...actor, edges: actor.edges.filter(isOwn), hindrances: actor.hindrances.filter(isOwn) };
  const bonuses = effects.flatMap((one) => (one.type === "roll" && one.add > 0 && !one.when ? one : []));
  const bonusOn = (id: string): number =>
    bonuses.reduce((sum, { on, add }) => sum + (on.some((roll) => subjectOf(roll).trait === id) ? add : 0), 0);
  return withDice(own, traits, (id, { step, countsEdges }) => {
    const written = countsEdges ? Math.max(D12, step - bonusOn(id)) : step;
    return written + step - traitStep(profile, id);
  });
}

function withPaceOfEdges(actor: Character, { paceIsBase }: Outline, { unread }: Findings): Character {
  const { npc } = actor;
  if (npc?.pace === undefined || paceIsBase === undefined) return actor;
  const lines = currentLines(profileOf(actor), "pace").filter(({ source }) => /^(edge|hindrance)\//.test(source));
  if (paceIsBase)
    return { ...actor, npc: { ...npc, pace: Math.min(Math.max(0, npc.pace + totalOf(lines)), MOST_PRINTED) } };
  unread.push(...lines.map(({ source }) => `${LABELS.pace[0]} ${npc.pace}: ${entryName(source)?.en}?`));
  return actor;
}

/** A printed limit is that of the status which the source gives. Where it gives none, a low one is an Extra's. */
function woundLimitAs(role: Role, { wildCard, figures: { woundLimit } }: Outline): number | undefined {
  if (woundLimit === undefined) return undefined;
  if (role === "extra") return wildCard ? Math.max(0, woundLimit - wounds.limit) : woundLimit;
  return (wildCard ?? woundLimit >= wounds.limit) ? woundLimit : woundLimit + wounds.limit;
}

function printedFigures(outline: Outline, role: Role, { unread }: Findings): Outline["figures"] {
  const figures = { ...outline.figures, woundLimit: woundLimitAs(role, outline) };
  return Object.fromEntries(
    PRINTED.flatMap((key) => {
      const figure = figures[key];
      if (figure === undefined) return [];
      const fits = Number.isInteger(figure) && Math.abs(figure) <= MOST_PRINTED && (figure >= 0 || key === "size");
      if (!fits) unread.push(`${(key === "armour" ? ITEM_LABELS.armour : LABELS[key])[0]}: ${figure}`);
      return fits ? [[key, figure]] : [];
    }),
  );
}

/** An NPC keeps the figures that were printed. A player character's are computed by this game's rules. */
export function actorOf(outline: Outline, role: Role): Imported {
  const isNpc = role !== "player";
  const found: Findings = { custom: [], notes: [...outline.notes], unknown: [], unread: [...outline.unread] };
  const name = shortName(outline.name, found);
  const traits = ratedTraits(outline, found);
  const gear = outline.gear.map((outlined, place) => {
    const item = itemOf(outlined, `item-${place + 1}`, found.unread);
    const { weapon } = item;
    if (weapon && outlined.skillDie)
      addWeaponDie(traits, weapon.skill, { ...outlined.skillDie, name: item.name }, found.unread);
    return item;
  });
  found.unknown.push(...[...traits.keys()].filter((id) => !findEntry(id)));
  const flat = [...traits].filter(([, rated]) => rated.flat);
  if (!isNpc) found.unread.push(...flat.map(([, { written }]) => written));
  const species = outline.species
    ? (idOf("species", outline.species) ?? addCustom("species", { name: outline.species }, found).id)
    : "";
  const picks = [
    ...outline.edges.map(
      (named) => pickOf("edge", named) ?? ((isNpc && pickOf("creature", named)) || addCustom("edge", named, found)),
    ),
    ...outline.hindrances.map((named) => pickOf("hindrance", named) ?? addCustom("hindrance", named, found)),
    ...outline.abilities.map((named) => abilityOf(named, isNpc, found)),
  ];
  const ofKind = (kind: string): Pick[] => picks.filter(({ id }) => kindOf(id) === kind);
  const powers = outline.powers.map((named, place) => powerOf(named, `power-${place + 1}`, found));
  for (const { weapon } of isNpc ? gear : []) {
    if (weapon?.specialisation) traits.get(weapon.skill)?.specialisations.push(weapon.specialisation);
  }
  const npc = isNpc && {
    ...printedFigures(outline, role, found),
    ...(role === "extra" && { members: [{}] }),
    abilities: ofKind("creature"),
    modifiers: Object.fromEntries(flat.map(([id, rated]) => [id, rated.flat])),
  };
  const languages = outline.languages.map((language) => shortName(language, found));
  for (const text of [...found.custom.map((one) => one.text), ...powers.map((one) => one.notes)]) {
    checkLimit("actorCharacters", text?.length ?? 0);
  }
  const checked = v.safeParse(characterSchema, {
    name,
    species: species || (isNpc ? "" : DEFAULT_SPECIES),
    edges: ofKind("edge"),
    hindrances: ofKind("hindrance"),
    custom: found.custom,
    advances: Array.from({ length: isNpc ? 0 : Math.min(outline.advances, MOST_ADVANCES) }, () => ({})),
    languages,
    powers,
    gear,
    ...(npc && { npc }),
  });
  if (!checked.success) throw pastLimit("actorEntries");
  const counted = withPaceOfEdges(withoutCountingTwice(checked.output, traits), outline, found);
  const [prose = [], unread = []] = [found.notes, found.unread].map((texts) => [...new Set(texts)].filter(Boolean));
  const built = { ...counted, notes: [...prose, ...unread].join("\n") };
  checkLimit("actorCharacters", built.notes.length);
  const actor = isNpc ? built : newSession({ ...built, points: startingPoints(built) });
  return { actor, unknown: found.unknown, unread, prose };
}
