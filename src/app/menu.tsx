import { ChevronDown, ChevronRight, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { activeCharacter } from "../games/savage-star-wars/state/active-character";
import { HOMES, role, ROLES, shownRole, type Role } from "../games/savage-star-wars/state/role";
import { translations } from "../i18n/translations";
import { OneOf } from "../ui/choices";
import { Section } from "../ui/layout";
import { navigate } from "../ui/navigation";
import { Panel } from "../ui/panel";
import { RealChanceSwitches } from "../ui/real-chance-switches";
import { HOME, routes, type Route } from "./routes";
import { TABS } from "./tabs";
import { t } from "./words";

const headings = translations({
  role: { en: "My role", fr: "Mon rôle" },
  player: { en: "Player", fr: "Joueur" },
  trackers: { en: "Trackers only", fr: "Compteurs seuls" },
  master: { en: "Game master", fr: "MJ" },
  play: { en: "Savage Star Wars", fr: "Savage Star Wars" },
  otherGames: { en: "Other games", fr: "Autres jeux" },
  print: { en: "Print the sheet", fr: "Imprimer la fiche" },
  app: { en: "App", fr: "Application" },
});

export function Menu(): JSX.Element {
  return (
    <Panel id="menu" title={t.menu}>
      <Section title={headings.role}>
        <OneOf
          label={headings.role}
          options={ROLES.map((value) => ({ value, label: headings[value] }))}
          value={role.value}
          onChange={takeRole}
        />
      </Section>
      <Section title={headings.play}>
        <div class="list">
          {links("play")}
          {activeCharacter.value && !activeCharacter.value.onPaper && (
            <button class="row menu-link" onClick={() => void printFromMenu()}>
              <span class="grow">{headings.print}</span>
              <Printer class="muted" />
            </button>
          )}
        </div>
      </Section>
      <details class="list">
        <summary class="row menu-link">
          <span class="grow">{headings.otherGames}</span>
          <ChevronDown class="muted" />
        </summary>
        {links("other-games")}
      </details>
      <Section title={headings.app}>
        <div class="list">
          <RealChanceSwitches />
          {links("app")}
        </div>
      </Section>
    </Panel>
  );
}

function takeRole(chosen: Role): void {
  role.value = chosen;
  navigate(HOMES[chosen], { replace: true });
}

/** A screen that is a tab only in other roles is in the menu. */
function groupOf({ path, menu }: Route): Route["menu"] {
  const isTabOf = (one: Role): boolean => TABS[one].some((tab) => tab.path === path);
  if (isTabOf(shownRole.value)) return undefined;
  return ROLES.some(isTabOf) ? "play" : menu;
}

async function printFromMenu(): Promise<void> {
  navigate(HOME, { replace: true });
  await (await import("../games/savage-star-wars/screens/print/printing")).printSheet();
}

function links(group: Route["menu"]): JSX.Element[] {
  const follow = (event: Event, path: string): void => {
    event.preventDefault();
    navigate(path, { replace: true });
  };
  return routes
    .filter((route) => groupOf(route) === group)
    .map(({ path, title, hint }) => (
      <a key={path} class="row menu-link" href={`#${path}`} onClick={(event) => follow(event, path)}>
        <span class="grow">{title()}</span>
        {hint && <small>{hint()}</small>}
        <ChevronRight class="muted" />
      </a>
    ));
}
