import { sizeOf, type List, type Member, type Pack } from "../../rules/packs/pack";
import { effectsText, kindName } from "../builder/custom/entry-form";
import { powerFacts } from "../force/describe";
import { powerName } from "../force/names";
import { itemName } from "../gear/describe-item";
import { itemFacts } from "./item-facts";
import { t } from "./messages";

export const packName = ({ name }: Pack, isOwn = false): string => name.trim() || (isOwn ? t.own : t.unnamed);

export const packLine = (pack: Pack): string =>
  [...(pack.version > 0 ? [t.version(pack.version)] : []), t.size(sizeOf(pack))].join(" · ");

export interface Description {
  name: string;
  kind: string;
  /** Its figures and effects. */
  facts: string;
  text: string;
}

const DESCRIBE: { [Name in List]: (member: Pack[Name][number]) => Description } = {
  entries: (entry) => ({
    name: entry.name,
    kind: kindName(entry),
    facts: effectsText(entry),
    text: entry.text,
  }),
  powers: (power) => ({ name: powerName(power), kind: t.power, facts: powerFacts(power), text: power.notes }),
  gear: (item) => ({ name: itemName(item), kind: t.item, facts: itemFacts(item), text: item.notes }),
  pages: ({ name, text }) => ({ name, kind: t.page, facts: "", text }),
};

export const describeMember = (list: List, member: Member): Description =>
  (DESCRIBE[list] as (member: Member) => Description)(member);
