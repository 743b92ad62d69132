import { Activity, CircleDot, Pentagon, Search, UserRound } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "./words";

const TABS = [
  ["sheet", UserRound],
  ["dice", Pentagon],
  ["tokens", CircleDot],
  ["force", Activity],
  ["rules", Search],
] as const;

export function TabBar({ path }: { path?: string }): JSX.Element {
  return (
    <nav class="tab-bar" aria-label={t.tabs}>
      {TABS.map(([name, Icon]) => (
        <a key={name} href={`#/${name}`} aria-current={path?.startsWith(`/${name}`) ? "page" : undefined}>
          <Icon />
          {t[name]}
        </a>
      ))}
    </nav>
  );
}
