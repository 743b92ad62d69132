import { nameKey } from "../../../i18n/fold";
import { domains } from "../data/rules/force.yaml";
import type { CatalogEntry } from "../data/schema/entry";
import { catalog, findEntry } from "../rules/character/catalog";
import type { Pick } from "../rules/format/build";
import { LONGEST_NAME } from "../rules/format/fields";
import { idOf, isCalled, specialisationCalled, splitBracket } from "./names";
import type { Named } from "./outline";

const IMPROVED = /^(?:imp\b\.?|improved) ?|\(?\b(?:imp\.?|improved|am[ée]lior[ée]e?)\)?$/i;
const SEVERITY = /^(?:(maj(?:or|eure?))|min(?:or|eure?))$/i;

const partsOf = (inside: string): string[] => inside.split(/[,;—]|: | [-–] /).map((part) => part.trim());

/** "Cursed (Major)" gives "Cursed", and the severity. */
export function withoutSeverity(named: Named): Named {
  const [name, inside] = splitBracket(named.name);
  const parts = partsOf(inside);
  const word = parts.find((part) => SEVERITY.test(part));
  if (!word) return named;
  const rest = parts.filter((part) => part !== word).join(", ");
  return { ...named, name: rest ? `${name} (${rest})` : name, severity: SEVERITY.exec(word)?.[1] ? "major" : "minor" };
}

function choiceOf({ choice }: CatalogEntry, text: string): string | undefined {
  if (choice?.of === "domain") return domains.domains.find(({ name }) => isCalled(name, text))?.id;
  const [name = "", speciality] = text.split("/");
  const trait = choice && (idOf("attribute", name) ?? idOf("skill", name));
  if (!trait || !speciality) return choice?.of === "trait" ? trait : undefined;
  const specialisation = specialisationCalled(trait, speciality);
  return specialisation && `${trait}:${specialisation}`;
}

/** "Block (Imp)" is the entry that improves on Block. */
function improvedId(kind: string, name: string): string | undefined {
  const plain = IMPROVED.test(name) ? idOf(kind, name.replace(IMPROVED, "")) : undefined;
  return (
    plain && (findEntry(plain.replace("/", "/improved-")) ?? catalog.find(({ replaces }) => replaces === plain))?.id
  );
}

/** The entry of that kind which the words name, with what their brackets say. */
export function pickOf(kind: string, named: Named): Pick | undefined {
  if (named.name.length > 2 * LONGEST_NAME) return undefined;
  const whole = idOf(kind, named.name) ?? improvedId(kind, named.name);
  // A figure may stand without brackets: "Fear −2".
  const [name, inside] = whole ? ["", ""] : splitBracket(named.name.replace(/ ([-+−–]?\d+)$/, " ($1)"));
  const id = whole ?? idOf(kind, name) ?? improvedId(kind, name);
  if (!id) return undefined;
  const entry = findEntry(id);
  let parts = partsOf(inside).filter(Boolean);
  // The name of a variant may hold a comma.
  const [exact] = [2, 1].flatMap((count) => {
    const variant =
      parts.length >= count && entry?.variants?.find((one) => isCalled(one.name, parts.slice(0, count).join()));
    return variant ? { variant, count } : [];
  });
  const { severity } = withoutSeverity(named);
  const variant = exact?.variant ?? entry?.variants?.find((one) => severity && one.severity === severity);
  parts = exact ? parts.slice(exact.count) : parts.filter((part) => !(variant && SEVERITY.test(part)));
  const choices = parts.map((part) => entry && choiceOf(entry, part));
  const detail = parts.filter((part, place) => !choices[place] && nameKey(part)).join(", ");
  if (detail.length > LONGEST_NAME) return undefined;
  return {
    id,
    ...(variant && { variant: variant.id }),
    ...(choices.some(Boolean) && { choices: choices.filter((choice) => choice !== undefined) }),
    ...(detail && { detail }),
  };
}
