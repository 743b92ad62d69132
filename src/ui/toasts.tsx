import { signal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR_MS = 5000;
const READ_WITHIN_MS = 1000;

const current = signal<(Toast & { at: number }) | undefined>(undefined);

/** A passing notice. Anything that the player must not miss belongs on the screen itself. */
export function toast(text: string, action?: Toast["action"]): void {
  const shown = { text, action, at: Date.now() };
  current.value = shown;
  setTimeout(() => current.value === shown && (current.value = undefined), SHOWN_FOR_MS);
}

/** For a notice that has stopped being true. */
export function withdrawToast(text: string): void {
  if (current.peek()?.text === text) current.value = undefined;
}

/** So that the news of an earlier tap does not cover the head of a new panel. */
export function dropOldToast(): void {
  const shown = current.peek();
  if (shown && !shown.action && Date.now() - shown.at > READ_WITHIN_MS) current.value = undefined;
}

/** Keeps whatever takes the focus clear of an element that makes a dock taller than usual. */
export function useRoomFor(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const makeRoom = (height: number): void => {
      document.documentElement.style.scrollPaddingBottom = height ? `calc(var(--tab-bar) + 5rem + ${height}px)` : "";
    };
    const observer = new ResizeObserver(([entry]) => makeRoom(entry?.contentRect.height ?? 0));
    if (element.current) observer.observe(element.current);
    return () => {
      observer.disconnect();
      makeRoom(0);
    };
  }, [element]);
}

export function Toasts(): JSX.Element {
  const shown = current.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dock = shown && document.querySelector<HTMLElement>("main .dock");
    if (!dock) return;
    const observer = new ResizeObserver(() => box.current?.style.setProperty("--dock", `${dock.offsetHeight}px`));
    observer.observe(dock);
    return () => observer.disconnect();
  }, [shown]);
  const act = (): void => {
    current.value = undefined;
    shown?.action?.run();
  };
  return (
    <div ref={box} class="toasts" role="status">
      {shown && (
        <div class="toast">
          <span>{shown.text}</span>
          {shown.action && <button onClick={act}>{shown.action.label}</button>}
        </div>
      )}
    </div>
  );
}
