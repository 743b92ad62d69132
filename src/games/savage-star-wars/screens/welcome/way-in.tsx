import { ChevronRight, CircleDot, Users } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { HOMES, role } from "../../state/role";
import "./welcome.css";

const t = translations({
  trackers: { en: "Trackers only", fr: "Compteurs seuls" },
  trackersHint: { en: "My sheet is on paper", fr: "Ma fiche est sur papier" },
  master: { en: "I am the game master", fr: "Je suis le MJ" },
  masterHint: { en: "Table, foes and notes", fr: "Table, adversaires, notes" },
});

const ICONS = { trackers: CircleDot, master: Users };

/** Takes a role, and goes to its first screen. */
export function WayIn({ as }: { as: keyof typeof ICONS }): JSX.Element {
  const Icon = ICONS[as];
  return (
    <a class="card row way-in" href={`#${HOMES[as]}`} onClick={() => (role.value = as)}>
      <Icon />
      <span class="grow">
        <strong>{t[as]}</strong>
        <small>{t[`${as}Hint`]}</small>
      </span>
      <ChevronRight class="muted" />
    </a>
  );
}
