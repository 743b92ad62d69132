import { translations } from "../../../../i18n/translations";
import type { Character } from "../../rules/format/character";
import { clockOf, MINUTE } from "../../rules/harm/clock";
import { endOfInjury } from "../../rules/time/elapse";
import { spanText } from "../diary";
import { harmText } from "./harm";

const t = translations({ goesIn: { en: (span: string) => `Goes in ${span}`, fr: (span) => `Disparaît dans ${span}` } });

export function injuryLength(character: Character, injury: Character["injuries"][number]): string {
  const left = endOfInjury(injury) - clockOf(character).now;
  return left === Infinity ? harmText[injury.lasts] : t.goesIn(spanText(left / MINUTE));
}
