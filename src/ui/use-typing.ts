import { useLayoutEffect } from "preact/hooks";
import { dialogs, isPanelOpen } from "./panels";

/** For the component that renders a panel opened to be typed in: its first field takes the focus, which saves a tap. */
export function useTyping(panel: string, isBlank: boolean): void {
  const awaited = isPanelOpen(panel) && isBlank;
  useLayoutEffect(() => {
    if (awaited) dialogs.peek().get(panel)?.querySelector<HTMLElement>("input, textarea")?.focus();
  }, [awaited, panel]);
}
