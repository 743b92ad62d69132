import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const ROWS_A_FRAME = 4;

/**
 * How many rows of a list to draw on each side of the one in view. It grows with each frame until it covers them all,
 * so that a large fight opens as fast as a small one. The row in view stays put, even without scroll anchoring.
 */
export function useReach(list: RefObject<Element | null>, rows: number): number {
  const [reach, setReach] = useState(ROWS_A_FRAME);
  const top = (): number =>
    (
      list.current?.querySelector(".npc-head > [aria-expanded=true]") ?? list.current?.querySelector("[aria-current]")
    )?.getBoundingClientRect().top ?? 0;
  const before = useRef<number>(undefined);
  useEffect(() => {
    if (reach >= rows) return;
    before.current = top();
    setReach(reach + ROWS_A_FRAME);
  }, [reach, rows]);
  useLayoutEffect(() => {
    const shift = before.current === undefined ? 0 : top() - before.current;
    if (shift) scrollBy(0, shift);
  }, [reach]);
  return reach;
}
