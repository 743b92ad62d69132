import { effect, untracked } from "@preact/signals";
import { navigate, panels, routePath } from "../../../../ui/navigation";
import { toast } from "../../../../ui/toasts";
import type { Character } from "../../rules/format/character";
import { activeId } from "../../state/active-character";
import { homeOf } from "../../state/role";
import { linkText } from "../../words/link";
import { callsOn } from "./calls";
import type { Visiting } from "./visiting";

const BUZZ_MS = [150, 80, 150];

/** Past this, the top of the sheet is out of view. */
const SCROLLED = 80;

const isOnSheet = (character: Character): boolean =>
  [homeOf(character), "", "/"].includes(routePath.value) && panels.value.length === 0;

/** Goes to the top of its sheet, where whatever waits is shown. */
export function showSheet(id: string, character: Character): void {
  activeId.value = id;
  if (!isOnSheet(character)) navigate(homeOf(character));
  requestAnimationFrame(() => scrollTo(0, 0));
}

function call(id: string, character: Character, text: string): void {
  navigator.vibrate?.(BUZZ_MS);
  const isInView = activeId.value === id && isOnSheet(character) && scrollY < SCROLLED;
  if (!isInView) toast(text, { label: linkText.see, run: () => showSheet(id, character) });
}

/** The phone buzzes when its turn comes, or something needs an answer. Gives the way to stop. */
export function alertPlayer(side: Visiting): () => void {
  let known: Map<string, string> | undefined;
  return effect(() => {
    const { character } = side;
    if (!character) return;
    const calls = callsOn(character);
    const [, text] = [...calls].findLast(([key]) => known && !known.has(key)) ?? [];
    known = calls;
    if (text) untracked(() => call(side.code.character, character, text));
  });
}
