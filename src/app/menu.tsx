import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { messages } from "../i18n/messages";
import { Section } from "../ui/layout";
import { navigate } from "../ui/navigation";
import { Panel } from "../ui/panel";
import { RealChanceSwitches } from "../ui/real-chance-switches";
import { t } from "./messages";
import { routes, type Route } from "./routes";

const headings = messages({
  play: { en: "Savage Star Wars", fr: "Savage Star Wars" },
  otherGames: { en: "Other games", fr: "Autres jeux" },
  app: { en: "App", fr: "Application" },
});

export function Menu(): JSX.Element {
  return (
    <Panel id="menu" title={t.menu}>
      <Section title={headings.play}>
        <div class="list">{links("play")}</div>
      </Section>
      <Section title={headings.otherGames}>
        <div class="list">{links("other-games")}</div>
      </Section>
      <Section title={headings.app}>
        <div class="list">
          <RealChanceSwitches />
          {links("app")}
        </div>
      </Section>
    </Panel>
  );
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
