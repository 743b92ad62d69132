import { Menu as MenuIcon } from "lucide-preact";
import type { JSX } from "preact";
import { onDemand } from "../ui/on-demand";
import { isPanelOpen, openPanel } from "../ui/panels";
import { screenUndoTarget, UndoButton } from "../ui/undo";
import { t } from "./messages";

const Menu = onDemand(async () => (await import("./menu")).Menu);

export function Header({ title }: { title: string; showsCharacter?: boolean }): JSX.Element {
  const undoTarget = screenUndoTarget.value;
  return (
    <header class="app-header">
      <h1>{title}</h1>
      {undoTarget && <UndoButton target={undoTarget} />}
      <button class="icon-button" aria-label={t.menu} onClick={() => openPanel("menu")}>
        <MenuIcon />
      </button>
      {isPanelOpen("menu") && <Menu />}
    </header>
  );
}
