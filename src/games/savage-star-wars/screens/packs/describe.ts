import { local } from "../../../../i18n/language";
import { hindrances } from "../../data/rules/creation.yaml";
import { effectsText, kindName } from "../../parts/editors/entry-form";
import type { CustomEntry } from "../../rules/format/build";
import { newItem } from "../../rules/packs/designs";
import { sizeOf, type List, type MemberOf, type Pack, type PackMember } from "../../rules/packs/pack";
import { powerName } from "../../words/force/names";
import { itemName } from "../../words/gear/describe-item";
import { t as gear } from "../../words/gear/gear";
import { languageName } from "../../words/language-name";
import { designText, vehicleName } from "../../words/vehicles/design";
import { designFacts } from "../../words/vehicles/facts";
import { itemFacts } from "./item-facts";
import { powerDetails } from "./power-facts";
import { t } from "./words";

export const packName = ({ name }: Pack, isOwn = false): string => name.trim() || (isOwn ? t.own : t.unnamed);

export const packLine = (pack: Pack): string =>
  [...(pack.version > 0 ? [t.version(pack.version)] : []), t.size(sizeOf(pack))].join(" · ");

interface Description {
  name: string;
  kind: string;
  /** All its figures and effects. */
  facts: string[];
  text: string;
}

function entryFacts(entry: CustomEntry): string[] {
  const severity = hindrances.severities.find(({ id }) => id === entry.severity);
  const facts = [
    severity && local(severity.name),
    entry.language && languageName(entry.language),
    ...entry.effects.map((effect) => effectsText({ ...entry, effects: [effect] })),
    entry.switchName && t.ownSwitch(entry.switchName),
  ];
  return facts.flatMap((fact) => fact || []);
}

const DESCRIBE: { [Name in List]: (member: MemberOf<Name>) => Description } = {
  entries: (entry) => ({
    name: entry.name,
    kind: kindName(entry),
    facts: entryFacts(entry),
    text: entry.text,
  }),
  powers: (power) => ({ name: powerName(power), kind: t.power, facts: powerDetails(power), text: power.notes }),
  gear: (design) => {
    const item = newItem(design);
    return { name: itemName(item), kind: gear[item.kind], facts: itemFacts(item), text: item.notes };
  },
  pages: ({ name, text }) => ({ name, kind: t.page, facts: [], text }),
  vehicles: ({ design }) => ({
    name: vehicleName(design),
    kind: designText.vehicle,
    facts: designFacts(design),
    text: design.notes,
  }),
};

export const describeMember = (list: List, member: PackMember): Description =>
  (DESCRIBE[list] as (member: PackMember) => Description)(member);

/** What `former` said that `member` no longer does, its text aside. A figure that it did not have is named too. */
export function formerFacts(list: List, member: PackMember, former: PackMember): string[] {
  const [now, before] = [describeMember(list, member), describeMember(list, former)];
  const lost = before.facts.filter((fact) => !now.facts.includes(fact));
  const gained = now.facts.filter((fact) => !before.facts.includes(fact));
  return [
    ...(before.name === now.name ? [] : [before.name]),
    ...(before.kind === now.kind ? [] : [before.kind]),
    ...(lost.length > 0 ? lost : gained.map((fact) => t.without(fact))),
  ];
}
