import { expect, test } from "vitest";
import { listed } from "../../src/i18n/format";
import { inBothLanguages } from "../../src/i18n/language";

test.each(["conjunction", "disjunction"])("a %s reads as Intl.ListFormat writes it", (type) => {
  for (const length of [0, 1, 2, 3, 4]) {
    const items = ["a", "b", "c", "d"].slice(0, length);
    const byIntl = (language) => new Intl.ListFormat(language, { type }).format(items);
    expect(inBothLanguages(() => listed(items, type))).toEqual({ fr: byIntl("fr"), en: byIntl("en") });
  }
});
