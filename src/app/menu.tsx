import { ChevronDown, ChevronRight, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { activeCharacter } from "../games/savage-star-wars/state/active-character";
import { translations } from "../i18n/translations";
import { Section } from "../ui/layout";
import { navigate } from "../ui/navigation";
import { Panel } from "../ui/panel";
import { RealChanceSwitches } from "../ui/real-chance-switches";
import { HOME, routes, type Route } from "./routes";
import { t } from "./words";

const headings = translations({
  play: { en: "Savage Star Wars", fr: "Savage Star Wars" },
  otherGames: { en: "Other games", fr: "Autres jeux" },
  print: { en: "Print the sheet", fr: "Imprimer la fiche" },
  app: { en: "App", fr: "Application" },
});

export function Menu(): JSX.Element {
  return (
    <Panel id="menu" title={t.menu}>
      <Section title={headings.play}>
        <div class="list">
          {links("play")}
          {activeCharacter.value && (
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
    .filter((route) => route.menu === group)
    .map(({ path, title, hint }) => (
      <a key={path} class="row menu-link" href={`#${path}`} onClick={(event) => follow(event, path)}>
        <span class="grow">{title()}</span>
        {hint && <small>{hint()}</small>}
        <ChevronRight class="muted" />
      </a>
    ));
}
