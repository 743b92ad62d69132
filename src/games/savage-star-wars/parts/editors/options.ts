import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { Localized } from "../../../../i18n/localized";
import type { Option } from "../../../../ui/choices";

export const optionsOf = <Id extends string>(items: readonly { id: Id; name: Localized }[]): Option<Id>[] =>
  items.map(({ id, name }) => ({ value: id, label: local(name) }));

export const alphabetical = <Value>(options: Option<Value>[]): Option<Value>[] =>
  options.toSorted(byName(({ label }) => label));
