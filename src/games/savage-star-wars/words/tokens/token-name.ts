import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { tokens } from "../../data/rules/tokens.yaml";
import type { Token } from "../../rules/format/play";

const t = translations({ offered: { en: "Offered black", fr: "Noir offert" } });

export function tokenName(token: Token): string {
  const colour = tokens.colours.find(({ id }) => id === token);
  return colour ? local(colour.name) : t.offered;
}
