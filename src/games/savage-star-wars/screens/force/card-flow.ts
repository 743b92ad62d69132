import { batch, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Chance } from "../../../../chance/chance";
import { inBothLanguages } from "../../../../i18n/language";
import type { StoredRecord } from "../../../../storage/record";
import { openPanel } from "../../../../ui/panels";
import { withChance } from "../../../../ui/with-chance";
import { passed, payForCard, redraw, redrawTokens, type Draw } from "../../rules/force/draw";
import type { Character } from "../../rules/format/character";
import type { Power } from "../../rules/format/force";
import type { Token } from "../../rules/format/play";
import { resettle, type Settlement } from "../../rules/rolls/settlement";
import { activeRecord } from "../active-character";
import { tableOptions } from "../table-options";
import { t } from "./draw-messages";

export interface CardSetup {
  /** Makes one undo of the card, its redraws and any roll that follows. */
  id: string;
  /** The `<CardPanel>` that shows it. */
  panel: string;
  /** Opens that panel; `openPanel` when absent. */
  show?: (panel: string) => void;
  title: () => string;
  power?: Power;
  draw: (character: Character, chance: Chance) => Draw;
  /** Applies at once, so that closing the app lets a failure stand, and is taken back on a redraw. */
  settle: (character: Character, draw: Draw) => Character;
  Consequences: ComponentType<{ draw: Draw; character: Character }>;
  /** What follows a passed card. */
  next?: { label: () => string; run: (draw: Draw) => void };
}

export interface CardFlow {
  setup: CardSetup;
  record: StoredRecord<Character>;
  draw: Draw;
  settlement: Settlement;
}

export const cardFlow = signal<CardFlow | undefined>(undefined);

function commit(flow: CardFlow): void {
  const { setup, record, draw, settlement: earlier } = flow;
  const apply = (character: Character): ReturnType<typeof resettle> =>
    resettle(
      character,
      earlier,
      (current) => payForCard(current, draw),
      (current) => setup.settle(current, draw),
    );
  const character = record.state.value;
  if (!character) return;
  const label = inBothLanguages(() => `${setup.title()} · ${passed(draw) ? t.passed : t.failed}`);
  batch(() => {
    cardFlow.value = { ...flow, settlement: apply(character).settlement };
    record.change(label, (current) => apply(current).character, { merge: setup.id });
    if (draw.spent.length === 0) (setup.show ?? openPanel)(setup.panel);
    if (passed(draw)) setup.next?.run(draw);
  });
}

export function startCard(setup: CardSetup): void {
  const record = activeRecord.value;
  const character = record?.state.value;
  if (!character) return;
  withChance(
    (chance) => setup.draw(character, chance),
    (draw) => commit({ setup, record, draw, settlement: {} }),
  );
}

/** False once the draw has been undone, or another has followed it. */
export const stillStands = ({ record, draw }: CardFlow): boolean =>
  record === activeRecord.value && String(record.state.value?.dissonanceDeck) === String(draw.dealt);

export function tokensForRedraw({ setup, record, draw }: CardFlow): Token[] {
  const character = record.state.value;
  return character && !passed(draw) ? redrawTokens(character, setup.power, tableOptions.value) : [];
}

export function redrawWith(token: Token): void {
  const flow = cardFlow.value;
  if (!flow || !tokensForRedraw(flow).includes(token)) return;
  withChance(
    (chance) => redraw(flow.draw, token, chance),
    (draw) => commit({ ...flow, draw }),
  );
}
