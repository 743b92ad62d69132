import { isUnderWay } from "../../dispatch/active-aboard";
import { activeHelm } from "../../dispatch/active-helm";
import { kindOf } from "../../rules/character/catalog";
import { activeCharacter } from "../../state/active-character";
import { homeOf, HOMES, role } from "../../state/role";

/** What the game master does at the table, a player does on their sheet or their ship, or with the page's own rolls. */
export function toolFor(tool: string, { id, chapter }: { id: string; chapter: string }): string | undefined {
  // The trackers have no screen of their own for either.
  if (activeCharacter.value?.onPaper && ["edge", "power"].includes(kindOf(id))) return undefined;
  if (tool !== HOMES.master || role.value === "master") return tool;
  const home = homeOf(activeCharacter.value);
  if (chapter !== "vehicles") return chapter === "combat" ? home : tool;
  if (activeHelm.value) return `/vehicles?id=${encodeURIComponent(activeHelm.value.key)}`;
  return isUnderWay.value ? home : undefined;
}
