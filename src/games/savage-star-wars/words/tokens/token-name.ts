import { local } from "../../../../i18n/language";
import { messages } from "../../../../i18n/messages";
import { tokens } from "../../data/rules/tokens.yaml";
import type { Token } from "../../rules/format/play";

const t = messages({ offered: { en: "Offered black", fr: "Noir offert" } });

export function tokenName(token: Token): string {
  const colour = tokens.colours.find(({ id }) => id === token);
  return colour ? local(colour.name) : t.offered;
}
