import { Hourglass } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { signed } from "../../../../i18n/format";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { findEntry } from "../../rules/character/catalog";
import { isDown } from "../../rules/table/company";
import { awaitsCard } from "../../rules/table/dealing";
import { hasJoker, isOnPhone, type Combatant } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { about as labelled } from "../../words/npc/names";
import { about, combatantName, t } from "../../words/npc/table";
import { reveal } from "../npc/opened";
import { Summary } from "../npc/summary";
import { CombatantCard } from "./combatant-card";
import { Face, sideOf } from "./face";
import { OPEN_CARD } from "./open-card";
import { opening } from "./opening";
import { PhoneLine } from "./phone-card";
import { HeldTokens, PlayerLine } from "./player-line";
import { RowPrompts } from "./prompts";
import { isSideBySide } from "./side-by-side";

const jokerBonus = (type: "roll" | "damage"): string =>
  signed(
    findEntry("rule/joker-card")?.effects?.flatMap((effect) => (effect.type === type ? (effect.add ?? []) : []))[0] ??
      0,
  );

export const placeId = (id: string): string => `place-${id}`;

/** None changes unless the row does, so a tap leaves the other rows alone. */
interface PlaceProps {
  one: Combatant;
  round: number;
  complication: boolean;
  acting: boolean;
  isOpen: boolean;
}

/** A row of the order of play. */
export function Place({ one, round, complication, acting, isOpen }: PlaceProps): JSX.Element {
  const { id } = one;
  const place = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen || (acting && !opening.peek().id && !tableRecord().state.peek()?.chase)) reveal(place.current);
  }, [isOpen, acting, round]);
  const looks = ["card", sideOf(one), hasJoker(one) && "joker", (one.turn === "done" || isDown(one)) && "past"];
  const state = [
    one.turn === "held" && t.held,
    one.turn === "done" && t.acted,
    one.spares.length > 0 && labelled(t.spares, one.spares.map(cardName).join(", ")),
  ]
    .filter(Boolean)
    .join(" · ");
  const action = (text: string, onTap: () => void): JSX.Element => (
    <button class="button small" aria-label={about(one, text)} onClick={onTap}>
      {text}
    </button>
  );
  return (
    <li ref={place} id={placeId(id)} class={looks.filter(Boolean).join(" ")} aria-current={acting ? "step" : undefined}>
      <div class="npc-head">
        <button
          class="row"
          aria-expanded={isOpen}
          aria-controls={isOpen && isSideBySide.value ? OPEN_CARD : undefined}
          onClick={() => opening.value.open(isOpen ? undefined : id)}
        >
          {one.card ? (
            <PlayingCard card={one.card} />
          ) : (
            round > 0 && <span class="playing-card none">{one.turn === "held" && <Hourglass />}</span>
          )}
          <Face one={one} />
          <span class="grow">
            <strong dir="auto">{combatantName(one)}</strong>
            {one.player ? (
              <PlayerLine one={one} state={state} isOpen={isOpen} />
            ) : (
              <Summary actor={one.actor} state={state} isOpen={isOpen} />
            )}
            {one.player && isOnPhone(one) && <PhoneLine one={one} />}
            {hasJoker(one) && <small class="warning">{t.joker(jokerBonus("roll"), jokerBonus("damage"))}</small>}
            {complication && <small class="warning">{t.complication(signed(dramaticTasks.complication))}</small>}
            {!one.player && <span class="visually-hidden">{t.npc}</span>}
          </span>
        </button>
        {one.player && <HeldTokens summary={one.summary} />}
        {one.turn === "held" && action(t.actNow, () => dispatch(TABLE_SEAT, "cut-in", { id }))}
        {round > 0 && awaitsCard(one) && action(t.draw, () => dispatch(TABLE_SEAT, "deal-to", { id }))}
      </div>
      <RowPrompts one={one} />
      {isOpen && !isSideBySide.value && <CombatantCard one={one} opening={opening.value} />}
    </li>
  );
}
