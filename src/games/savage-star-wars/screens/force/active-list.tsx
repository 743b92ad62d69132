import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { Section } from "../../../../ui/layout";
import { toast } from "../../../../ui/toasts";
import { maintaining } from "../../data/rules/force.yaml";
import { countDownPowers, isDue, powerOf } from "../../rules/force/active-powers";
import type { Character } from "../../rules/format/character";
import { changeCharacter } from "../active-character";
import { ActiveRow } from "./maintenance";
import { t } from "./messages";
import { powerName } from "./names";
import { PANELS } from "./panel-ids";

function nextRound(character: Character): void {
  const lapsing = character.activePowers.filter(isDue).map((active) => powerName(powerOf(character, active)));
  changeCharacter(() => t.nextRound, countDownPowers);
  if (lapsing.length > 0) toast(t.lapsed(listed(lapsing)));
}

export function ActiveList({ character }: { character: Character }): JSX.Element | null {
  if (character.activePowers.length === 0) return null;
  const next = !character.fight && (
    <button class="button quiet" onClick={() => nextRound(character)}>
      {t.nextRound}
    </button>
  );
  return (
    <Section title={t.active} rule={maintaining.id} aside={next}>
      <div class="list">
        {character.activePowers.map((active) => (
          <ActiveRow key={active.id} character={character} active={active} panel={PANELS.card} />
        ))}
      </div>
    </Section>
  );
}
