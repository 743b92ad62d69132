import type { Character } from "../../rules/format/character";
import { hitsWaiting } from "../../rules/harm/hit";
import { undeliveredIn } from "../../rules/others/ledger";
import type { LinkLine } from "../../state/link";
import { linkText as t } from "../../words/link";
import { othersText } from "../../words/others";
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

const toAnswer = (character?: Character): number =>
  character ? hitsWaiting(character).length + (character.asked?.length ?? 0) : 0;

export function visitorLine({ character, isOutOfReach, seating, channel, obstacle }: Visiting): LinkLine {
  if (isOutOfReach.value) {
    const waiting = undeliveredIn(character ?? {}).length;
    const cause = channel.status.value === "open" && !obstacle.value ? t.masterAway : othersText.outOfTouch;
    return { text: waiting > 0 ? `${cause} · ${othersText.onItsWay(waiting)}` : cause, isGood: false };
  }
  if (seating.value !== "seated") return { text: t.notSeated, isGood: false };
  if (toAnswer(character) > 0) return { text: t.toAnswer, isGood: false };
  const isActing = character?.seated?.turn === "acting" && !character.seated.alone;
  return { text: isActing ? othersText.yourTurn : othersText.atTable, isGood: true };
}
