import { Delete } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CARD_RANKS, JOKERS, SUITS, type Card, type Suit } from "../chance/cards";
import type { DieRole, Lot } from "../chance/chance";
import { local } from "../i18n/language";
import { translations } from "../i18n/translations";
import { OneOf } from "./choices";
import { Die } from "./die";
import { NumberField } from "./fields";
import { Panel } from "./panel";
import { cardName, PlayingCard, SUIT_SIGNS } from "./playing-card";
import { asked, CHANCE_PANEL, randomAnswer } from "./with-chance";
import { common } from "./words";

const t = translations({
  trait: { en: "Trait die", fr: "Dé de Trait" },
  wild: { en: "Wild Die", fr: "Dé Joker" },
  damage: { en: "Damage die", fr: "Dé de dégâts" },
  damageTo: { en: (name: string) => `Damage to ${name}`, fr: (name) => `Dégâts pour ${name}` },
  bonus: { en: "Bonus die", fr: "Dé de bonus" },
  confirm: { en: "Critical failure check", fr: "Confirmation d’échec critique" },
  die: { en: "Your die", fr: "Votre dé" },
  card: { en: "Which card did you draw?", fr: "Quelle carte avez-vous tirée ?" },
  cardFor: { en: (name: string) => `Card for ${name}`, fr: (name) => `Carte pour ${name}` },
  face: { en: "What does it show?", fr: "Quel est son résultat ?" },
  ace: { en: "Ace: roll it again.", fr: "As : relancez ce dé." },
  erase: { en: "Erase the last one", fr: "Effacer le dernier" },
  suit: { en: "Suit", fr: "Couleur" },
  soFar: { en: (entered: string) => `So far: ${entered}`, fr: (entered) => `Jusqu’ici : ${entered}` },
  leave: { en: "Leave this one to the app", fr: "Laisser faire l’application" },
});

const MOST_BUTTONS = 20;

function dieTitle(role: DieRole | Lot | "die", holder?: string): string {
  if (typeof role !== "string") return local(role.title);
  return holder === undefined ? t[role] : role === "damage" ? t.damageTo(holder) : holder;
}

/** Asks for the dice and cards of a player who uses real ones. */
export function ChancePrompt(): JSX.Element | null {
  if (!asked.value) return null;
  const { question, answers, answer, erase } = asked.value;
  const entered = answers.map((given) => (typeof given === "number" ? given : cardName(given))).join(", ");
  const role = (question.kind === "die" && question.role) || "die";
  return (
    <Panel
      id={CHANCE_PANEL}
      title={
        question.kind === "die"
          ? `${dieTitle(role, question.holder)} · d${question.sides}`
          : question.holder
            ? t.cardFor(question.holder)
            : t.card
      }
      tools={
        <button class="icon-button" data-repeats aria-label={t.erase} title={t.erase} disabled={!erase} onClick={erase}>
          <Delete />
        </button>
      }
      footer={
        <button class="button" onClick={() => answer(randomAnswer(question))}>
          {t.leave}
        </button>
      }
    >
      <p class="muted" role="status">
        {question.kind === "die" && question.aced && <strong class="good">{t.ace} </strong>}
        {entered ? t.soFar(entered) : question.kind === "die" && t.face}
      </p>
      {typeof role !== "string" && (
        <p dir="auto">{role.faces.map((face, place) => `${place + 1}\u00a0${local(face)}`).join(" · ")}</p>
      )}
      {question.kind === "die" ? (
        <div data-repeats>
          <FacePicker key={answers.length} sides={question.sides} onPick={answer} />
        </div>
      ) : (
        <CardPicker onPick={answer} />
      )}
    </Panel>
  );
}

function FacePicker({ sides, onPick }: { sides: number; onPick: (face: number) => void }): JSX.Element {
  const [typed, setTyped] = useState<number>();
  if (sides > MOST_BUTTONS) {
    const submit = (event: Event): void => {
      event.preventDefault();
      if (typed && !(event.target as Element).querySelector("[aria-invalid=true]")) onPick(typed);
    };
    return (
      <form class="stack" onSubmit={submit}>
        <NumberField
          label={t.face}
          value={typed}
          min={1}
          max={sides}
          onChange={setTyped}
          onClear={() => setTyped(undefined)}
        />
        <button class="button primary" disabled={!typed}>
          {common.done}
        </button>
      </form>
    );
  }
  return (
    <div class="picker">
      {Array.from({ length: sides }, (_, index) => (
        <button key={index} aria-label={String(index + 1)} onClick={() => onPick(index + 1)}>
          <Die sides={sides} face={index + 1} />
        </button>
      ))}
    </div>
  );
}

function CardPicker({ onPick }: { onPick: (card: Card) => void }): JSX.Element {
  const [suit, setSuit] = useState<Suit>("S");
  const suits = SUITS.toReversed().map((value) => ({ value, label: SUIT_SIGNS[value] }));
  return (
    <>
      <OneOf label={t.suit} options={suits} value={suit} onChange={setSuit} />
      <div class="picker">
        {[...CARD_RANKS.map((rank): Card => `${rank}${suit}`), ...JOKERS].map((card) => (
          <button key={card} onClick={() => onPick(card)}>
            <PlayingCard card={card} />
          </button>
        ))}
      </div>
    </>
  );
}
