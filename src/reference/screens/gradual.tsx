import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const ROWS_PER_FRAME = 4;

/** The list last shown. Coming back to it reserves its height at once, which keeps the scroll position. */
let lastList = { key: "", height: 0 };

interface Props {
  ids: readonly string[];
  /** Rows in the first frame: none, where that frame has other work. */
  first?: number;
  /** Draws the first `count` rows. */
  children: (count: number) => ComponentChildren;
}

/** Draws a long list over several frames, so that a slow phone answers taps meanwhile. */
export function Gradual({ ids, first = ROWS_PER_FRAME, children }: Props): JSX.Element {
  const key = ids.join();
  const [shown, setShown] = useState({ key, count: first });
  const count = shown.key === key ? shown.count : first;
  const complete = count >= ids.length;
  useEffect(() => {
    if (!complete) setShown({ key, count: count + ROWS_PER_FRAME });
  }, [key, count]);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const height = entry?.contentRect.height ?? 0;
      if (key !== lastList.key || height > lastList.height) lastList = { key, height };
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [key]);

  return (
    <div
      ref={box}
      class="stack loose gradual"
      style={{ minHeight: !complete && key === lastList.key ? `${lastList.height}px` : "" }}
    >
      {children(count)}
    </div>
  );
}
