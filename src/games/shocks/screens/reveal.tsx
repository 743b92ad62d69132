import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** The next questions of a long panel, scrolled into view as they appear. */
export function Reveal({ children }: { children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Scrolling would take a field away from the player who is typing in it.
    if (!document.activeElement?.matches("input")) element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={element} class="stack shocks-reveal">
      {children}
    </div>
  );
}
