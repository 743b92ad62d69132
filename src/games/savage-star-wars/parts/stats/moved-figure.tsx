import type { JSX } from "preact";
import type { Line } from "../../../../chance/lines";
import { listed, number } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { dieAt, UNSKILLED, type Step } from "../../rules/character/die-steps";
import { lacksDefence, lacksDie } from "../../rules/character/on-paper";
import { profileOf } from "../../rules/character/profile";
import { movedDefence, movedDie, type Moved } from "../../rules/character/tracked";
import type { Character } from "../../rules/format/character";
import type { Defence } from "../../rules/format/summary";
import { nameOf } from "../../words/names";
import { t } from "../../words/on-paper";

export const causesText = (causes: Line[]): string =>
  listed([...new Set(causes.map(({ label, source }) => (label ? local(label) : nameOf(source))))]);

const dieText = (step: Step): string => (step === UNSKILLED ? t.untrained : dieAt(step));

const note = ({ from, to, causes }: Moved<number>, write: (figure: number) => string, name?: string): JSX.Element => (
  <small class="warning" data-testid="moved-figure">
    {name} {write(from)} → {write(to)} ({causesText(causes)})
  </small>
);

interface MovedDefenceProps {
  character: Character;
  stat: Defence;
  /** Where no field above it has the name. */
  named?: boolean;
}

/** What the trackers have made of a defence that the player gave, and why. */
export function MovedDefence({ character, stat, named }: MovedDefenceProps): JSX.Element | null {
  const moved = character.onPaper && !lacksDefence(character, stat) && movedDefence(profileOf(character), stat);
  return moved ? note(moved, number, named ? `${t[stat]} ·` : undefined) : null;
}

export function MovedDie({ character, trait }: { character: Character; trait: string }): JSX.Element | null {
  const moved = !lacksDie(character, trait) && movedDie(profileOf(character), trait);
  return moved ? note(moved, dieText) : null;
}
