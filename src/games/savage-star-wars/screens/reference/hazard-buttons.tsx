import type { JSX } from "preact";
import acquisition from "virtual:savage-star-wars/acquisition";
import { number, signed } from "../../../../i18n/format";
import { inBothLanguages, local } from "../../../../i18n/language";
import { draftOf } from "../../../../ui/draft";
import { NumberField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { openPanel } from "../../../../ui/panels";
import { useTyping } from "../../../../ui/use-typing";
import type { HazardDamage } from "../../data/schema/entry";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat, DICE_SEAT } from "../../dispatch/seat-keys";
import { hazardRequest } from "../../rules/harm/hazards";
import { activeCharacter } from "../../state/active-character";
import { nameOf } from "../../words/names";
import { words } from "../../words/terms";
import { t } from "./words";

const HEIGHT_PANEL = "fall-height";
const MOST_METRES = 100_000;

interface Hazard {
  id: string;
  damage: HazardDamage;
}

/** With no character the dice are nobody's, as when the game master rolls them. */
function rollHazard({ id, damage }: Hazard, metres?: number): void {
  const detail = (): string | undefined => (metres ? `${number(metres)} m` : damage.name && local(damage.name));
  const name = inBothLanguages(() => [nameOf(id), detail()].filter(Boolean).join(" · "));
  dispatch(activeCharacter.value ? activeSeat() : DICE_SEAT, "roll-request", {
    request: hazardRequest(id, damage, metres),
    intent: { kind: "hazard", name },
  });
}

function diceText({ id, damage }: Hazard, metres?: number): string {
  const { dice, lines = [] } = hazardRequest(id, damage, metres);
  return `${dice.length}d${damage.sides}${lines.map(({ value }) => signed(value)).join("")}`;
}

function HeightForm({ lowest, ...hazard }: Hazard & { lowest: number }): JSX.Element {
  const { value, set } = draftOf<{ metres?: number }>(HEIGHT_PANEL, {});
  const { metres } = value;
  useTyping(HEIGHT_PANEL, metres === undefined);
  return (
    <FormPanel
      id={HEIGHT_PANEL}
      title={nameOf(hazard.id)}
      confirmLabel={t.roll(metres ? diceText(hazard, metres) : words.damage)}
      onConfirm={() => rollHazard(hazard, metres)}
    >
      <NumberField
        decimals
        label={t.height}
        unit="m"
        value={metres}
        min={lowest}
        max={MOST_METRES}
        onChange={(entered) => set({ metres: entered })}
      />
      <small>{t.harmlessBelow(lowest)}</small>
    </FormPanel>
  );
}

export function HazardButtons({ id }: { id: string }): JSX.Element {
  return (
    <>
      {acquisition[id]?.damage?.map((damage) =>
        damage.height ? (
          <>
            <button type="button" class="button primary" onClick={() => openPanel(HEIGHT_PANEL)}>
              {t.roll(words.damage)}
            </button>
            <HeightForm id={id} damage={damage} lowest={damage.height.metres} />
          </>
        ) : (
          <button type="button" class="button primary" onClick={() => rollHazard({ id, damage })}>
            {t.roll(`${damage.name ? local(damage.name) : words.damage} (${diceText({ id, damage })})`)}
          </button>
        ),
      )}
    </>
  );
}
