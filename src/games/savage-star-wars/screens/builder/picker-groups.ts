import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { wordsOf } from "../../../../reference/search/words";
import type { CatalogEntry } from "../../data/schema/entry";
import { suitedTo } from "../../rules/build/concepts";
import type { PickKind } from "../../rules/build/picks";
import { checkRequirements, overallStatus } from "../../rules/build/requirements";
import { firstEdgesToward, picksLeadingTo } from "../../rules/build/way";
import { customAsEntry, entriesOfKind, findEntry, kindOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { summaryOf } from "../../words/entry-text";

export const GROUPS = ["start", "suited", "open", "held", "closed"] as const;

export interface Listed {
  entry: CatalogEntry;
  group: (typeof GROUPS)[number];
}

export const tagsOf = ({ category, variants = [] }: CatalogEntry): (string | undefined)[] => [
  category,
  ...variants.map(({ severity }) => severity),
];

const SHORTEST_ENDING = 4;

/** The Edges and Hindrances keep their published names, so "honour" must find "Honor". */
const spelledAlike = (text: string): string[] => wordsOf(text).map((word) => word.replace(/(?<=\w{3})ou(r|$)/, "o$1"));

/** "ship" finds Starship, but "ace" does not list every Edge that speaks of Pace. */
const answers = (word: string, typed: string): boolean =>
  word.startsWith(typed) || (typed.length >= SHORTEST_ENDING && word.endsWith(typed));

/** A picker's rows, in order. Names match in either language, and come before matches in the summary. */
export function listEntries(
  kind: PickKind,
  profile: Profile,
  atCreation: boolean,
  { query, filter }: { query: string; filter: string },
): Listed[] {
  const own = profile.character.custom.filter(({ id }) => kindOf(id) === kind).map(customAsEntry);
  const entries = [...own, ...entriesOfKind(kind)]
    .filter((entry) => !filter || tagsOf(entry).includes(filter))
    .sort(byName(({ name }) => local(name)));
  const wanted = spelledAlike(query);
  const has = (text: string): boolean => wanted.every((word) => spelledAlike(text).some((one) => answers(one, word)));
  const byTitle = entries.filter(({ name }) => has(`${name.fr} ${name.en}`));
  const byText = entries.filter((entry) => !byTitle.includes(entry) && has(summaryOf(entry.id)));
  const sought = wanted.length > 0 ? byTitle.map(({ id }) => id) : [];
  const starts = firstEdgesToward(profile, sought, atCreation);
  // Someone who types a name wants that name first.
  const suited = wanted.length > 0 ? [] : suitedTo(profile.character);
  const groupOf = (id: string): Listed["group"] => {
    if (starts.includes(id)) return "start";
    if (suited.includes(id)) return "suited";
    const checks = checkRequirements(profile, { id }, atCreation);
    if (checks.some(({ kind }) => kind === "repeat")) return "held";
    return overallStatus(checks) === "unmet" ? "closed" : "open";
  };
  const isHeld = (id: string): number => Number(profile.features.some((feature) => feature.id === id));
  const firsts = [...starts, ...suited.toSorted((a, b) => isHeld(a) - isHeld(b))].flatMap((id) => findEntry(id) ?? []);
  const leading = picksLeadingTo(profile, sought, atCreation);
  const all = [
    ...firsts.filter((entry) => starts.includes(entry.id) || entries.includes(entry)),
    ...byText.filter(({ id }) => leading.includes(id)),
    ...byTitle,
    ...byText,
  ];
  return [...new Set(all)]
    .map((entry) => ({ entry, group: groupOf(entry.id) }))
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
}
