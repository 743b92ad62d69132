import type { Language } from "../../../i18n/localized";
import { domains } from "../data/rules/force.yaml";
import { ATTRIBUTES, findEntry, kindOf, SKILLS, specialisationsOf } from "../rules/character/catalog";
import { bonusAt, sidesAt, UNSKILLED } from "../rules/character/die-steps";
import type { Feature } from "../rules/character/features";
import { itemLabel } from "../rules/character/item-label";
import { isExtra } from "../rules/character/members";
import { profileOf } from "../rules/character/profile";
import { atRest } from "../rules/character/stats";
import { flatModifier, ownedSpecialisations, subjectOf, traitStep } from "../rules/character/traits";
import type { Character } from "../rules/format/character";
import type { Item } from "../rules/format/gear";
import { writeDamage } from "../rules/gear/damage-notation";
import { figuresOf } from "./figures";
import { figuresStart } from "./item-figures";
import { misleadsAsItem } from "./item-text";
import { useOf } from "./items";
import { anyOf, ITEM_LABELS, LABELS, leadingLabel, STATUS_WORD, STUN_WORDS, type Label } from "./labels";
import { entryName, idOf } from "./names";
import { writeRating } from "./outline";
import { oneLine } from "./phrases";
import { quoted } from "./quoting";

const WORDS = {
  en: { place: 0, colon: ": ", semicolon: "; ", strength: "Str", wildCard: "Wild Card" },
  fr: { place: 1, colon: " : ", semicolon: " ; ", strength: "For", wildCard: "Joker" },
} as const;

/** What a reader would take for a die, a count, a label or a word between items. */
const MISLEADING = new RegExp(
  `\\b\\d*d ?\\d|^\\d+ | - |^(${STATUS_WORD})$|(^| )(\\d+ ?x|x ?\\d+)( |$)|^(and|et|w)( |$)|^(none|aucune?)$|${anyOf(LABELS.abilities)}|^(${anyOf(LABELS.size)}|armou?re?) .?\\d`,
  "iu",
);

/** Quoted, unless it is plain words. */
function safe(text: string, plain = /^[\p{L}\d]([\p{L}\d '’/!-]*[\p{L}\d!])?$/u): string {
  const line = oneLine(text);
  return !line ||
    (plain.test(line) &&
      !MISLEADING.test(line) &&
      !(/\d/.test(line) && (figuresStart(line) >= 0 || leadingLabel(line))) &&
      line === line.normalize("NFKC"))
    ? line
    : quoted(line);
}

const PLAIN_PROSE = /^[\p{L}\d '’/!?.,;+−-]*$/u;

function withBracket(name: string, parts: unknown[]): string {
  const inside = parts.filter(Boolean).join(", ");
  return inside ? `${name} (${inside})` : name;
}

const signed = (figure: number): string => (figure > 0 ? `+${figure}` : `${figure}`);

/** The actor unhurt and with no power active, as the lines of a stat block: each a list of labelled parts. */
export function statBlockLines(actor: Character, language: Language): [Label, string][][] {
  const { place, colon, strength } = WORDS[language];
  const profile = atRest(profileOf({ ...actor, temporarySkill: undefined }));
  const nameOf = (id: string): string =>
    safe(((findEntry(id, actor)?.name ?? entryName(id))?.[language] ?? id).replace(/ \(cr[eé]ature\)/, ""));
  const specialityName = (skill: string, id?: string): string =>
    safe(specialisationsOf(skill, actor).find((one) => one.id === id)?.name[language] ?? "");
  const subjectName = (trait: string, id?: string): string =>
    [nameOf(trait), specialityName(trait, id)].filter(Boolean).join("/");

  const trait = (id: string): string => {
    const step = traitStep(profile, id);
    const owned = actor.npc ? [] : ownedSpecialisations(profile, id).map((one) => specialityName(id, one));
    return `${withBracket(nameOf(id), owned)} ${writeRating({ sides: sidesAt(step), modifier: bonusAt(step) + flatModifier(profile, id) })}`;
  };
  const choiceName = (choice: string): string => {
    const { trait: id, specialisation } = subjectOf(choice);
    return domains.domains.find((domain) => domain.id === choice)?.name[language] ?? subjectName(id, specialisation);
  };
  const feature = ({ id, variant, choices, detail }: Feature): string =>
    withBracket(nameOf(id), [
      variant?.name[language],
      ...choices.map(choiceName),
      detail && safe(detail[language], PLAIN_PROSE),
    ]);
  const ofKind = (kind: string): Feature[] => profile.features.filter(({ id }) => kindOf(id) === kind);
  const ability = (one: Feature): string => {
    const text = actor.custom.find(({ id }) => id === one.id)?.text;
    return `\n• ${feature(one)}${text ? colon + safe(text, PLAIN_PROSE) : ""}`;
  };
  const item = (one: Item): string => {
    const { weapon, armour, parry, quantity } = one;
    const name = itemLabel(one)[language];
    const part = (label: keyof typeof ITEM_LABELS, value: unknown): unknown =>
      value && `${ITEM_LABELS[label][place]} ${value}`;
    const likely = weapon && useOf({ name, weapon: { ...weapon, skill: undefined } });
    const isUnlikely = likely?.skill !== weapon?.skill || likely?.specialisation !== weapon?.specialisation;
    // With no damage, its figures would not read as a weapon's. Its name alone brings the sample back.
    const isStunSample = weapon?.stun && weapon.dice.length === 0 && one.sample && idOf("gear", name) === one.sample;
    return withBracket(
      (misleadsAsItem(name) ? quoted(oneLine(name)) : safe(name) || "?") + (quantity === 1 ? "" : ` ×${quantity}`),
      isStunSample
        ? []
        : [
            part("range", weapon?.range?.join("/")),
            part("damage", weapon && writeDamage(weapon, strength)),
            part("rateOfFire", weapon && weapon.rateOfFire > 1 && weapon.rateOfFire),
            part("armourPiercing", weapon?.armourPiercing),
            part("shots", weapon?.shots),
            weapon?.stun && STUN_WORDS[place],
            part("parry", parry && signed(parry)),
            armour && signed(armour),
            weapon && isUnlikely && subjectName(weapon.skill, weapon.specialisation),
          ],
    );
  };

  const { armour, toughness, ...figures } = figuresOf(profile.character);
  const showsArmour = armour !== 0 || actor.gear.some((one) => one.armour);
  const skills = [...new Set([...SKILLS.map(({ id }) => id), ...Object.keys(actor.skills)])];
  const list = (label: Label, parts: string[]): [Label, string][] =>
    parts.length > 0 ? [[label, parts.join(label === "abilities" ? "" : ", ")]] : [];
  const lines: [Label, string][][] = [
    list("species", findEntry(actor.species, actor) ? [nameOf(actor.species)] : []),
    list(
      "attributes",
      ATTRIBUTES.map(({ id }) => trait(id)),
    ),
    list(
      "skills",
      skills
        .filter((id) => traitStep(profile, id) !== UNSKILLED)
        .map(trait)
        .sort((a, b) => a.localeCompare(b, language)),
    ),
    [
      ["pace", `${figures.pace}`],
      ["parry", `${figures.parry}`],
      ["dodge", `${figures.dodge}`],
      ["toughness", `${toughness + armour}${showsArmour ? ` (${armour})` : ""}`],
      ...list("size", figures.size ? [`${figures.size}`] : []),
      ["woundLimit", `${figures.woundLimit}`],
    ],
    list("hindrances", ofKind("hindrance").map(feature)),
    list("edges", ofKind("edge").map(feature)),
    list(
      "powers",
      actor.powers.map(({ name, preset }) => safe(name) || (preset ? nameOf(preset) : "?")),
    ),
    list("languages", actor.languages.map((one) => safe(one)).filter(Boolean)),
    list("gear", actor.gear.map(item)),
    list("abilities", ofKind("creature").map(ability)),
  ];
  return lines.filter((line) => line.length > 0);
}

export function writeStatBlock(actor: Character, language: Language): string {
  const { place, colon, semicolon, wildCard } = WORDS[language];
  const lines = statBlockLines(actor, language).map((parts) =>
    parts.map(([label, text]) => LABELS[label][place] + colon + text).join(semicolon),
  );
  const name = actor.name.length > 60 ? quoted(oneLine(actor.name)) : safe(actor.name);
  return [`${name} (${isExtra(actor) ? "Extra" : wildCard})`, ...lines].join("\n").replaceAll(" \n", "\n").trim();
}
