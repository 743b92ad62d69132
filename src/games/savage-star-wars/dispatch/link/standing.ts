import { undeliveredIn } from "../../rules/others/ledger";
import type { LinkLine } from "../../state/link";
import { linkText as t } from "../../words/link";
import { othersText } from "../../words/others";
import { hasToAnswer, isActing } from "./calls";
import { seatedPhones, type Hosting } from "./hosting";
import type { Visiting } from "./visiting";

// How the link stands, in a few words.

export function hostLine({ channel, inTouch }: Hosting): LinkLine {
  const status = channel.status.value;
  if (status !== "open" && status !== "connecting") return { text: t.noRelay, isGood: false };
  const phones = seatedPhones();
  const present = phones.filter(({ character }) => inTouch.value.has(character)).length;
  return { text: phones.length > 0 ? t.present(present, phones.length) : t.linked, isGood: present === phones.length };
}

export function visitorLine({ character, isOutOfReach, seating, channel, obstacle }: Visiting): LinkLine {
  if (isOutOfReach.value) {
    const waiting = undeliveredIn(character ?? {}).length;
    const cause = channel.status.value === "open" && !obstacle.value ? t.masterAway : othersText.outOfTouch;
    return { text: waiting > 0 ? `${cause} · ${othersText.onItsWay(waiting)}` : cause, isGood: false };
  }
  if (seating.value !== "seated") return { text: t.notSeated, isGood: false };
  if (character && hasToAnswer(character)) return { text: t.toAnswer, isGood: false };
  return { text: character && isActing(character) ? othersText.yourTurn : othersText.atTable, isGood: true };
}
