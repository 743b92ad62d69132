import type { Report } from "../../../../reference/build/game-data.ts";
import { alternatives } from "./alternatives.ts";
import type { Effect } from "./effect.ts";
import type { SavageEntry } from "./entry.ts";
import type { PowerForm } from "./power-form.ts";

/** Every name that the data may refer to, by what it stands for. */
function knownNames(entries: readonly SavageEntry[]): Record<Sort, ReadonlySet<unknown>> {
  const ids = entries.map(({ id }) => id);
  const attributes = ids.filter((id) => id.startsWith("attribute/"));
  const skills = ids.filter((id) => id.startsWith("skill/"));
  const specialisations = entries.flatMap(({ id, specialisations = [] }) =>
    specialisations.map((s) => `${id}:${s.id}`),
  );
  const traits = [...attributes, ...skills, ...specialisations];
  const rowIds = (id: string): unknown[] =>
    Object.values(entries.find((entry) => entry.id === id)?.tables ?? {}).flatMap(({ rows }) => rows.map((r) => r.id));
  return {
    entry: new Set(ids),
    attribute: new Set(attributes),
    skill: new Set(skills),
    trait: new Set(traits),
    roll: new Set(["any", "choice", ...traits, ...attributes.map((id) => id.replace("attribute/", "linked/"))]),
    variant: new Set(entries.flatMap(({ id, variants = [] }) => variants.map((variant) => `${id}:${variant.id}`))),
    circumstance: new Set(entries.flatMap(({ circumstances = [] }) => circumstances.map(({ id }) => id))),
    category: new Set(rowIds("rule/edges")),
    language: new Set(rowIds("rule/languages")),
    domain: new Set(rowIds("rule/domains")),
    template: new Set(rowIds("rule/templates")),
  };
}

type Sort =
  | "entry"
  | "attribute"
  | "skill"
  | "trait"
  | "roll"
  | "variant"
  | "circumstance"
  | "category"
  | "language"
  | "domain"
  | "template";
type Expect = (sort: Sort, field: string, names: string | readonly string[] | undefined) => void;

function checkEffect(effect: Effect, expect: Expect): void {
  if ("on" in effect) expect("roll", "on", effect.on);
  if ("when" in effect) expect("circumstance", "when", effect.when);
  if ("unless" in effect) expect("circumstance", "unless", effect.unless);
  if (effect.type === "ignore") expect("entry", "sources", effect.sources);
  if (effect.type === "aftermath") expect("entry", "condition", effect.condition);
  if (effect.type === "start") expect("trait", "start", effect.trait);
  if (effect.type === "link") {
    expect("skill", "link", effect.skill);
    expect("attribute", "link", effect.attribute);
  }
  if (effect.type === "grant") {
    expect("entry", "grant", effect.id);
    expect("variant", "grant", effect.variant && `${effect.id}:${effect.variant}`);
  }
}

function checkForm({ success, raise = {}, options = [], area, resisted }: PowerForm, expect: Expect): void {
  for (const { effects = [] } of [success, raise, ...options]) for (const one of effects) checkEffect(one, expect);
  for (const { ends = [], inflicts = [] } of [success, raise]) expect("entry", "forms", [...ends, ...inflicts]);
  for (const option of options) {
    expect("entry", "options", option.name ? [] : option.id);
    expect("template", "options", option.area);
    expect("entry", "options", option.purges);
  }
  expect("template", "area", area);
  expect("trait", "resisted", resisted?.trait);
}

function checkEntry(entry: SavageEntry, expect: Expect): void {
  for (const form of entry.forms ?? []) checkForm(form, expect);
  for (const effect of entry.confers ?? []) checkEffect(effect, expect);
  for (const { effects = [], excludes } of [entry, ...(entry.variants ?? [])]) {
    for (const effect of effects) checkEffect(effect, expect);
    expect("entry", "excludes", excludes);
  }
  for (const requirement of (entry.requires ?? []).flatMap(alternatives)) {
    if ("has" in requirement) expect("entry", "requires", requirement.has);
    if ("trait" in requirement) {
      const { trait, specialisations = [] } = requirement;
      expect("trait", "requires", [trait, ...specialisations.map((id) => `${trait}:${id}`)]);
    }
  }
  for (const roll of entry.rolls ?? []) {
    expect("trait", "rolls", roll.trait);
    expect("circumstance", "rolls", roll.circumstances);
  }
  for (const variant of entry.variants ?? []) expect("entry", "needsAtCreation", variant.needsAtCreation);
  expect("entry", "replaces", entry.replaces);
  expect("entry", "abilities", entry.abilities);
  expect("attribute", "attribute", entry.attribute);
  expect("trait", "choice", entry.choice?.among);
  expect("trait", "limitedBy", entry.limitedBy);
  expect("category", "category", entry.category);
  expect("language", "language", entry.language);
  expect("domain", "power", entry.power?.domain);
}

function checkShape(entry: SavageEntry, report: Report): void {
  const needs = (kind: string, field: "category" | "attribute" | "variants" | "forms"): void => {
    if (entry.id.startsWith(`${kind}/`) && !entry[field]?.length) report.error(`${field} is missing`);
  };
  needs("edge", "category");
  needs("skill", "attribute");
  needs("hindrance", "variants");
  needs("power", "forms");
  for (const field of ["variants", "specialisations", "forms"] as const) {
    const ids = (entry[field] ?? []).map(({ id }) => id);
    if (new Set(ids).size < ids.length) report.error(`two ${field} have the same id`);
  }
}

export function checkReferences(entries: readonly SavageEntry[], reportOn: (entry: SavageEntry) => Report): void {
  const known = knownNames(entries);
  const declaredBy = new Map<string, string>();
  for (const entry of entries) {
    const report = reportOn(entry);
    checkShape(entry, report);
    checkEntry(entry, (sort, field, names = []) => {
      for (const name of [names].flat()) {
        if (!known[sort].has(name)) report.dangling(`unknown ${sort} ${name} in ${field}`);
      }
    });
    for (const { id } of entry.circumstances ?? []) {
      if (declaredBy.has(id)) report.error(`the circumstance ${id} is already declared by ${declaredBy.get(id)}`);
      declaredBy.set(id, entry.id);
    }
  }
}
