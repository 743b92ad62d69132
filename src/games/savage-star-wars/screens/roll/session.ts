import { batch } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Chance } from "../../../../chance/chance";
import { inBothLanguages } from "../../../../i18n/language";
import { newId, type StoredRecord } from "../../../../storage/record";
import { closePanel, openPanel, replacePanel } from "../../../../ui/panels";
import { withChance } from "../../../../ui/with-chance";
import type { Character } from "../../rules/format/character";
import {
  applyAftermaths,
  mayAddLegendDie,
  rerollPurpose,
  rerollTokens,
  spendLegendForDie,
} from "../../rules/rolls/follow-ups";
import type { RollRequest } from "../../rules/rolls/request";
import { addLegendDie, makeRoll, reroll, revise, type Payment, type Roll } from "../../rules/rolls/roll";
import { resettle, type Settlement } from "../../rules/rolls/settlement";
import { verdictOf, type Verdict } from "../../rules/rolls/verdict";
import { spendToken } from "../../rules/tokens/spending";
import { activeRecord } from "../active-character";
import { characterName, subjectName } from "../names";
import { tableOptions } from "../table-options";
import { outcomeText, words } from "../words";
import { logRoll } from "./history";
import { sessions } from "./roll-panels";

export interface SessionProps {
  session: Session;
  verdict: Verdict;
}

type Change = (character: Character) => Character;

export interface RollSetup {
  request: RollRequest;
  /** The trait's name when absent. */
  title?: () => string;
  /** What the roll costs whatever its result: a token, ammunition. It applies once, and the roll sees it. */
  pay?: Change;
  /** The consequences. They apply at once, and are revised if the verdict changes. Must be pure. */
  settle?: (character: Character, verdict: Verdict, roll: Roll) => Character;
  /** Shown above the dice. */
  Intro?: ComponentType<SessionProps>;
  /** Shown under the result. */
  Consequences?: ComponentType<SessionProps>;
  /** The next step, at the very bottom. */
  Next?: ComponentType<SessionProps>;
  /** Takes the place of the top panel instead of covering it. */
  replacesPanel?: boolean;
  /** Joins earlier changes with this key in one undo. */
  merge?: string;
  /** For dice that are not the active character's. */
  nobody?: boolean;
}

export interface Session {
  /** Also the id of its panel. */
  id: string;
  setup: RollSetup;
  roll: Roll;
  record?: StoredRecord<Character>;
  settlement: Settlement;
  /** Whether the character has been changed, so that there is something to undo. */
  changed: boolean;
}

const KEPT_SESSIONS = 6;
const unchanged: Change = (character) => character;

export function titleOf({ setup, roll: { request, character } }: Session): string {
  if (setup.title) return setup.title();
  const { kind, trait = "", specialisation } = request;
  return kind === "damage" ? words.damage : subjectName({ trait, specialisation }, character);
}

function commit(session: Session, pay = unchanged): void {
  const { setup, roll, record, settlement: earlier } = session;
  const verdict = verdictOf(roll);
  const outcome = (): string => (roll.request.kind === "trait" ? outcomeText(verdict.best) : "");
  const totals = verdict.results.map(({ total }) => total);
  const settle: Change = (character) => {
    const marked = applyAftermaths(character, verdict);
    return setup.settle?.(marked, verdict, roll) ?? marked;
  };
  const character = record?.state.value;
  const settlement = character ? resettle(character, earlier, pay, settle).settlement : earlier;
  const changes = pay !== unchanged || Object.keys({ ...earlier, ...settlement }).length > 0;
  batch(() => {
    if (changes) {
      const label = inBothLanguages(() => [titleOf(session), outcome()].filter(Boolean).join(" · "));
      record?.change(label, (current) => resettle(current, earlier, pay, settle).character, {
        merge: setup.merge ?? session.id,
      });
    }
    const next = { ...session, settlement, changed: session.changed || changes };
    const others = sessions.value.filter(({ id }) => id !== session.id);
    const known = others.length < sessions.value.length;
    sessions.value = known
      ? sessions.value.map((one) => (one.id === session.id ? next : one))
      : [...others, next].slice(-KEPT_SESSIONS);
  });
  logRoll({
    id: session.id,
    title: inBothLanguages(() => titleOf(session)),
    who: roll.character && characterName(roll.character),
    totals,
    outcome: inBothLanguages(outcome),
    dice: verdict.kept.map(({ sides, faces }) => ({ sides, faces })),
  });
}

export function beginSession(setup: RollSetup): void {
  const record = setup.nobody ? undefined : activeRecord.value;
  const before = record?.state.value;
  const character = before && (setup.pay?.(before) ?? before);
  withChance(
    (chance) => makeRoll({ character, options: tableOptions.value, request: setup.request }, chance),
    (roll) => {
      const id = `roll ${newId()}`;
      commit({ id, setup, roll, record, settlement: {}, changed: false }, setup.pay);
      (setup.replacesPanel ? replacePanel : openPanel)(id);
    },
  );
}

/** A tap may come before the screen has caught up with the one before it. */
const latest = (session: Session): Session => sessions.value.find(({ id }) => id === session.id) ?? session;

/** Carries a roll on: `next` makes the new roll and `pay` charges for it. */
export function continueSession(session: Session, next: (roll: Roll, chance: Chance) => Roll, pay?: Change): void {
  withChance(
    (chance) => next(latest(session).roll, chance),
    (roll) => commit({ ...latest(session), roll }, pay),
  );
}

export const reviseSession = (session: Session, change: (request: RollRequest) => RollRequest): void =>
  continueSession(session, (roll, chance) => revise(roll, change(roll.request), chance));

export function rerollSession(session: Session, payment: Payment): void {
  const { roll, record } = latest(session);
  const { token } = payment;
  const character = record?.state.value;
  if (token && !(character && rerollTokens(roll, verdictOf(roll), character).includes(token))) return;
  const pay = token && ((current: Character) => spendToken(current, token, rerollPurpose(roll)));
  continueSession(session, (current, chance) => reroll(current, payment, chance), pay);
}

export function addLegend(session: Session): void {
  const { roll, record } = latest(session);
  const verdict = verdictOf(roll);
  const character = record?.state.value;
  if (!character || !mayAddLegendDie(roll, verdict, character)) return;
  continueSession(session, (current, chance) => addLegendDie(current, verdict.index, chance), spendLegendForDie);
}

export function endSession({ id }: Session): void {
  closePanel(id);
  sessions.value = sessions.value.filter((session) => session.id !== id);
}
