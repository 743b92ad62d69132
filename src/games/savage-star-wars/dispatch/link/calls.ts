import { bunchesOf, canManoeuvre } from "../../rules/chase/field";
import { owedOffers } from "../../rules/chase/manoeuvres";
import type { Character } from "../../rules/format/character";
import { hitsWaiting } from "../../rules/harm/hit";
import { owedBy } from "../../rules/harm/owed-rolls";
import { owesUnseenRoll } from "../../rules/harm/turn-rolls";
import { hasAnswered } from "../../rules/others/vehicle-arrival";
import type { Company } from "../../rules/table/company";
import { visitingId } from "../../state/link";
import { fightText } from "../../words/combat/fight";
import { harmText } from "../../words/combat/harm";
import { about } from "../../words/npc/names";
import { askText, othersText, senderName } from "../../words/others";
import { dueText, dutyName } from "../../words/vehicles/play";
import { abroad } from "../abroad";
import { courseAt, craftsAt, pilotSeat, seatAmong } from "../crafts";
import { characterSeat } from "../seat-keys";

// What a linked table wants of the player who visits it.

interface Question {
  /** Lasts as long as it does. A hit that the player entered themself has none. */
  key?: string;
  text: string;
  /** The vehicle or the chase that the answer goes to. */
  to?: string;
}

const ofSheet = (character: Character): Question[] => [
  ...(owesUnseenRoll(character) ? [{ key: `bleeding ${character.fight?.round}`, text: fightText.bleeding }] : []),
  ...(owedBy(character, "incapacitation") ? [{ text: harmText.incapacitation }] : []),
  ...(character.asked ?? []).map((ask) => ({ key: ask.id, text: askText(ask) })),
  ...hitsWaiting(character).map(({ id, from = "", damage = 0 }) => ({
    key: id,
    text: about(senderName(from), othersText.damageOf(damage)),
  })),
];

const atControls = (company: Company, seat: string): Question[] =>
  craftsAt(company)
    .filter((craft) => pilotSeat(craft) === seat)
    .flatMap(({ name, to, vehicle: { hits, dues } }) =>
      [
        ...hits.map(({ id, damage }) => [id, othersText.damageOf(damage)] as const),
        ...dues.filter(({ kind }) => kind === "control").map((due) => [due.id, dueText(due)] as const),
      ].map(([key, text]) => ({ key, text: about(name, text), to: to.id })),
    );

/** The damage tables are rolled by the phone that owns the vehicle. */
const asOwner = (company: Company): Question[] =>
  craftsAt(company).flatMap(({ name, record, vehicle: { dues } }) =>
    dues.flatMap((due) =>
      record && due.kind !== "control" ? { key: `${due.id} ${due.kind}`, text: about(name, dueText(due)) } : [],
    ),
  );

const inChase = (company: Company, seat: string): Question[] =>
  bunchesOf(company)
    .filter(([one]) => canManoeuvre(one))
    .flatMap((bunch) => owedOffers(courseAt(company), bunch))
    .filter(({ by }) => seatAmong(company, by) === seat)
    .map(({ duty }) => ({
      key: JSON.stringify([duty.task, duty.chase?.runners, duty.rival ?? company.round]),
      text: dutyName(duty),
      to: duty.chase?.id,
    }));

function questionsFor(character: Character): Question[] {
  const [company, seat] = [abroad.value?.view?.value, characterSeat(visitingId() ?? "")];
  return [
    ...ofSheet(character),
    ...(company ? [...atControls(company, seat), ...asOwner(company), ...inChase(company, seat)] : []),
  ];
}

export const isActing = ({ seated }: Character): boolean => seated?.turn === "acting" && !seated.alone;

/** Their turn, and each question, by a key that lasts as long as it does. */
export const callsOn = (character: Character): Map<string, string> =>
  new Map([
    ...(isActing(character) ? [[`turn ${character.fight?.round}`, othersText.yourTurn] as const] : []),
    ...questionsFor(character).flatMap(({ key, text }) => (key ? [[key, text] as const] : [])),
  ]);

/** A question whose answer is on its way needs no other. */
export const hasToAnswer = (character: Character): boolean =>
  questionsFor(character).some(({ to }) => !hasAnswered(character, to));
