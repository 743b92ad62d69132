import type { Line } from "../../../../chance/lines";
import { fingerprint } from "../../../../patches/fingerprint";
import { kindOf } from "../character/catalog";
import { NAMED_MODIFIER } from "../character/timed-effects";
import type { Character } from "../format/character";
import type { Glimpse } from "../format/glimpse";
import type { Mailbox } from "../format/mailbox";
import type { Defences } from "../format/summary";
import { fateIn, isPhone, lettersIn, recordOf, senderIn, THE_TABLE } from "../others/ledger";
import { summarise } from "../others/summary";
import { addressOf, defencesAt, emblemAt, isOfExtras, statesAt, sustainedAt } from "../table/company";
import type { Stored } from "../table/counterpart";
import { placeAt } from "../table/order";
import { hasSeatFor } from "../table/phones";
import { isOnPhone, phonesAt, type Combatant, type Table } from "../table/table";
import { MOST_LETTERS, type PhoneFrame, type Post, type TableFrame } from "./frames";

// What leaves a device. Each field is named here, so nothing travels by being forgotten.

/** Its dealings with the records that are `elsewhere`. */
function postOf(state: Mailbox, elsewhere: (record: string) => boolean): Post {
  const told: Post["told"] = {};
  for (const key of Object.keys(state.inbox ?? {})) {
    const fate = elsewhere(senderIn(key)) && fateIn(state, key);
    if (fate) (told[fate] ??= []).push(fingerprint(key));
  }
  const counts = new Map<string, number>();
  const letters = lettersIn(state)
    .sort((a, b) => a.at - b.at)
    .filter(({ message }) => {
      const recipient = recordOf(message.to);
      const place = counts.get(recipient) ?? 0;
      counts.set(recipient, place + 1);
      return elsewhere(recipient) && place < MOST_LETTERS;
    });
  return { letters, told };
}

/** With no `character`, it has been deleted. */
export const phoneFrame = (character: Character | undefined, ticket: string): PhoneFrame => ({
  ticket,
  summary: character && summarise(character),
  post: postOf(character ?? {}, () => true),
});

/** Players meet the figure, and do not learn which power or item gives it. */
function veiled<One extends Line>({ label, ...line }: One): Omit<One, "label"> {
  const isOwned = !!label || kindOf(line.source) === "power";
  return isOwned ? { ...line, source: NAMED_MODIFIER } : line;
}

const withVeil = ({ shifts, footwork, gangUpGuard, forceResistance, ...defences }: Defences): Defences => ({
  ...defences,
  shifts: shifts.map(veiled),
  footwork: footwork && veiled(footwork),
  gangUpGuard: gangUpGuard && veiled(gangUpGuard),
  forceResistance: forceResistance && veiled(forceResistance),
});

const glimpses = new WeakMap<Combatant, Glimpse>();

function glimpseOf(one: Combatant): Glimpse {
  const { id, player, card, turn } = one;
  const body = (member?: number): Defences => (player ? defencesAt(one) : withVeil(defencesAt(one, member)));
  const glimpse = glimpses.get(one) ?? {
    id,
    player,
    character: addressOf(one).character,
    emblem: emblemAt(one),
    card,
    turn,
    seen: body(),
    members: isOfExtras(one) ? statesAt(one).map((_, member) => body(member)) : undefined,
  };
  glimpses.set(one, glimpse);
  return glimpse;
}

/** `stored` has the table and the characters of its device. `name` tells this table from any other. */
export function tableFrame(stored: Stored, name: string): TableFrame {
  const table = stored.get(THE_TABLE) as Table;
  const phones = phonesAt(table);
  const places = phones.flatMap(({ character }) => {
    const place = placeAt(table, character);
    if (!place) return [];
    const { sustained, ...rest } = place;
    return [[character, rest] as const];
  });
  const posts = [...stored].flatMap(([record, state]) => {
    const post = state ? postOf(state, isPhone) : null;
    // Whoever knows a character's id can write to it, so one who has nothing to do with the table is not named.
    const isIdle = post && post.letters.length + Object.keys(post.told).length === 0;
    return isIdle && record !== THE_TABLE && !placeAt(table, record) ? [] : [[record, post] as const];
  });
  return {
    table: name,
    when: { began: table.began ?? 0, round: table.round },
    combatants: table.combatants.map(glimpseOf),
    isFull: !hasSeatFor(table),
    admitted: table.admitted ?? {},
    places: Object.fromEntries(places),
    sustained: Object.fromEntries([
      [THE_TABLE, sustainedAt({ ...table, combatants: table.combatants.filter((one) => !isOnPhone(one)) })],
      ...phones.map(({ character, summary }) => [character, summary.sustains]),
    ]),
    posts: Object.fromEntries(posts),
  };
}
