import { Menu as MenuIcon } from "lucide-preact";
import type { JSX } from "preact";
import { widerUndo } from "../games/savage-star-wars/dispatch/active-aboard";
import { LINK_PANEL } from "../games/savage-star-wars/dispatch/panel-ids";
import { CharacterHeader } from "../games/savage-star-wars/screens/character-header";
import { activeProfile, activeRecord } from "../games/savage-star-wars/state/active-character";
import { link, linkLine } from "../games/savage-star-wars/state/link";
import { HOMES } from "../games/savage-star-wars/state/role";
import { routePath } from "../ui/navigation";
import { oneTapAway } from "../ui/on-demand";
import { isPanelOpen, openPanel } from "../ui/panels";
import { screenUndoTarget, UndoButtons } from "../ui/undo";
import { t } from "./words";

const Menu = oneTapAway(async () => (await import("./menu")).Menu);

export function Header({ title, showsCharacter }: { title: string; showsCharacter?: boolean }): JSX.Element {
  const profile = showsCharacter ? activeProfile.value : undefined;
  const undoTarget = profile ? (widerUndo.value ?? activeRecord.value) : screenUndoTarget.value;
  const line = link.value?.role === "host" && routePath.value === HOMES.master ? linkLine.value : undefined;
  return (
    <header class="app-header">
      {profile ? <CharacterHeader profile={profile} /> : <h1>{title}</h1>}
      {line && (
        <button class={`link-line ${line.isGood ? "good" : "warning"}`} onClick={() => openPanel(LINK_PANEL)}>
          {line.text}
        </button>
      )}
      {undoTarget && <UndoButtons target={undoTarget} />}
      <button class="icon-button" aria-label={t.menu} onClick={() => openPanel("menu")}>
        <MenuIcon />
      </button>
      {isPanelOpen("menu") && <Menu />}
    </header>
  );
}
