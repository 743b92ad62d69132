import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import { coloursToChoose, type LuckColour } from "../../rules/tokens/deal";
import { tokenName } from "../../words/tokens/token-name";
import { t } from "../../words/tokens/tokens";

const PANEL = "lucky-tokens";
const LUCK_COLOURS: LuckColour[] = ["white", "red"];

export function NewSessionButton({
  character,
  label = t.newSession,
  quiet,
}: {
  character: Character;
  label?: string;
  /** Another button beside it is the main one. */
  quiet?: boolean;
}): JSX.Element {
  const {
    value: { chosen },
    set,
  } = draftOf(PANEL, { chosen: [] as LuckColour[] });
  const choices = Array.from({ length: coloursToChoose(character) }, (_, index) => chosen[index] ?? "white");
  const deal = (): void =>
    dispatch(activeSeat(), "new-session", { after: character.session, colours: choices }, { closes: PANEL });
  const begin = (): void => (choices.length > 0 ? openPanel(PANEL) : deal());
  return (
    <>
      <button class={character.fight || quiet ? "button" : "button primary"} onClick={begin}>
        {label}
      </button>

      <Panel
        id={PANEL}
        title={t.luckyColour}
        footer={
          <button class="button primary" onClick={deal}>
            {t.deal}
          </button>
        }
      >
        {choices.map((colour, index) => (
          <Section key={index} title={t.luckyToken(index + 1)} rule="rule/game-session">
            <OneOf
              label={t.luckyToken(index + 1)}
              options={LUCK_COLOURS.map((value) => ({ value, label: tokenName(value) }))}
              value={colour}
              onChange={(value) => set({ chosen: choices.with(index, value) })}
            />
          </Section>
        ))}
      </Panel>
    </>
  );
}
