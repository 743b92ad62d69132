import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { NAMED_MODIFIER } from "../../rules/character/timed-effects";
import { formsOf } from "../../rules/force/forms";
import { UNLISTED } from "../../rules/force/unlisted-power";
import type { Power, Received } from "../../rules/format/force";
import { nameOf } from "../names";

const t = translations({
  unnamed: { en: "Unnamed power", fr: "Pouvoir sans nom" },
  unlisted: { en: "Power", fr: "Pouvoir" },
});

/** A preset's name follows the language until the player writes another. */
export const powerName = (power?: Pick<Power, "name" | "preset"> & { id?: string }): string =>
  power?.name.trim() ||
  (power?.preset ? nameOf(power.preset) : !power || power.id === UNLISTED ? t.unlisted : t.unnamed);

export function receivedName({ name, source = NAMED_MODIFIER, form }: Omit<Received, "id">): string {
  const formName = formsOf({ preset: source, duration: 0 }).find(({ id }) => id === form)?.name;
  return name.trim() || (formName ? local(formName) : nameOf(source));
}
