import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { TokenChip } from "../../parts/tokens/token-chip";
import type { Character } from "../../rules/format/character";
import { GAIN_PANEL, GainPanel, pointChips, pointsText } from "../tokens/permanent-points";
import { t } from "./words";

export function PointsButton({ character }: { character: Character }): JSX.Element {
  return (
    <>
      <button
        class="card points-button"
        aria-label={`${t.points}, ${pointsText(character)}`}
        onClick={() => openPanel(GAIN_PANEL)}
      >
        <small>{t.points}</small>
        <span>
          {pointChips(character).map((token, index) => (
            <TokenChip key={index} token={token} />
          ))}
        </span>
      </button>
      <GainPanel character={character} />
    </>
  );
}
