import type { JSX } from "preact";
import { shownRole } from "../games/savage-star-wars/state/role";
import { TABS } from "./tabs";
import { t } from "./words";

export function TabBar({ path: current }: { path?: string }): JSX.Element {
  return (
    <nav class="tab-bar" aria-label={t.tabs}>
      {TABS[shownRole.value].map(({ path, label, Icon }) => (
        <a key={path} href={`#${path}`} aria-current={current?.startsWith(path) ? "page" : undefined}>
          <Icon />
          {label()}
        </a>
      ))}
    </nav>
  );
}
