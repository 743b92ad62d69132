import { Menu as MenuIcon } from "lucide-preact";
import type { JSX } from "preact";
import { CharacterHeader } from "../games/savage-star-wars/screens/character-header";
import { activeProfile, activeRecord } from "../games/savage-star-wars/state/active-character";
import { oneTapAway } from "../ui/on-demand";
import { isPanelOpen, openPanel } from "../ui/panels";
import { screenUndoTarget, UndoButtons } from "../ui/undo";
import { t } from "./words";

const Menu = oneTapAway(async () => (await import("./menu")).Menu);

export function Header({ title, showsCharacter }: { title: string; showsCharacter?: boolean }): JSX.Element {
  const profile = showsCharacter ? activeProfile.value : undefined;
  const undoTarget = screenUndoTarget.value ?? (profile && activeRecord.value);
  return (
    <header class="app-header">
      {profile ? <CharacterHeader profile={profile} /> : <h1>{title}</h1>}
      {undoTarget && <UndoButtons target={undoTarget} />}
      <button class="icon-button" aria-label={t.menu} onClick={() => openPanel("menu")}>
        <MenuIcon />
      </button>
      {isPanelOpen("menu") && <Menu />}
    </header>
  );
}
