import { Pencil, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../i18n/language";
import { OneOf } from "../../../ui/choices";
import { Select } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { openPanel } from "../../../ui/panels";
import { light } from "../data/light.yaml";
import type { Light } from "../rules/senses";
import { AwarenessSection, EventsSection } from "./awareness-section";
import { changePair, pairName, screenOf, show, shownAwareness, showPair, type Shown } from "./board";
import { NEW_PAIR, PAIR_PANEL, PairPanel } from "./pair-panel";
import { RollDock } from "./roll-dock";
import { SensesSection } from "./senses-section";
import "./senses.css";
import { TargetSection } from "./target-section";
import { VerdictCard } from "./verdict-card";
import { t } from "./words";

export const SensesScreen = screenOf(({ state: board }) => {
  const pair = board.pairs.find(({ id }) => id === board.shown) ?? board.pairs[0];
  if (!pair) return null;
  const shown = show(board, pair);
  return (
    <>
      <PairBar {...shown} />
      <VerdictCard sighting={shown.sighting} />
      <div class="columns sighting-settings">
        <div class="stack">
          <AwarenessSection {...shown} />
          <LightSection {...shown} />
          <EventsSection {...shown} />
        </div>
        <div class="stack">
          <SensesSection key={pair.id} {...shown} />
          <TargetSection {...shown} />
          {board.pairs.length > 1 && <PairList {...shown} />}
        </div>
      </div>
      <RollDock {...shown} />
      <PairPanel {...shown} />
    </>
  );
});

function PairBar({ board, pair }: Shown): JSX.Element {
  const options = board.pairs.map((other) => ({ value: other.id, label: pairName(show(board, other)) }));
  return (
    <div class="picker-bar">
      <Select bare label={t.pair} options={options} value={pair.id} onChange={showPair} />
      <button class="icon-button" aria-label={t.editPair} onClick={() => openPanel(PAIR_PANEL)}>
        <Pencil />
      </button>
      <button class="icon-button" aria-label={t.newPair} onClick={() => openPanel(PAIR_PANEL, NEW_PAIR)}>
        <Plus />
      </button>
    </div>
  );
}

function LightSection({ pair }: Shown): JSX.Element {
  const options = light.levels.map(({ id, name }) => ({ value: id, label: local(name) }));
  const pick = (level: Light): void => changePair(pair, () => t.light, { light: level });
  return (
    <Section title={t.light} rule={light.id}>
      <OneOf label={t.light} options={options} value={pair.light} onChange={pick} />
    </Section>
  );
}

function PairList({ board, pair }: Shown): JSX.Element {
  const open = (id: string): void => {
    showPair(id);
    scrollTo(0, 0);
  };
  return (
    <Section title={t.pairs}>
      <div class="list">
        {board.pairs.map((other) => (
          <button key={other.id} class="row" aria-current={other === pair} onClick={() => open(other.id)}>
            <span class={other === pair ? "grow accent" : "grow"}>{pairName(show(board, other))}</span>
            <span class="badge">{shownAwareness(show(board, other))}</span>
          </button>
        ))}
      </div>
    </Section>
  );
}
