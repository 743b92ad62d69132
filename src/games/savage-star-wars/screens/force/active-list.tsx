import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { maintaining } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import { t } from "../../words/force/force";
import { ActiveRow } from "./maintenance";

export function ActiveList({ character }: { character: Character }): JSX.Element | null {
  if (character.activePowers.length === 0) return null;
  const next = !character.fight && (
    <button class="button quiet" onClick={() => dispatch(activeSeat(), "count-down", {})}>
      {t.nextRound}
    </button>
  );
  return (
    <Section title={t.active} rule={maintaining.id} aside={next}>
      <div class="list">
        {character.activePowers.map((active) => (
          <ActiveRow key={active.id} character={character} active={active} />
        ))}
      </div>
    </Section>
  );
}
