import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { WayIn } from "./way-in";
import { WaysToPlay } from "./welcome";

const t = translations({
  noSheetNeeded: {
    en: "Tokens, Dissonance and meditation need no sheet in the app.",
    fr: "Jetons, Dissonance et méditation se passent de fiche dans l’application.",
  },
});

/** What the Tokens and Force tabs show while there is no character. */
export function ToTrackers(): JSX.Element {
  return (
    <div class="welcome stack">
      <p class="muted">{t.noSheetNeeded}</p>
      <WayIn as="trackers" />
      <WaysToPlay />
    </div>
  );
}
