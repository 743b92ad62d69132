import { useEffect, useState } from "preact/hooks";

const SMALLEST_KEYBOARD = 120;

type Area = { top: string; height: string };

/** What an on-screen keyboard leaves visible. Phones lay it over the page, and push the top of the page out of view. */
export function useAreaAboveKeyboard(): Area | undefined {
  const [area, setArea] = useState<Area>();
  useEffect(() => {
    const viewport = visualViewport;
    if (!viewport) return;
    const measure = (): void => {
      const open = document.documentElement.clientHeight - viewport.height * viewport.scale > SMALLEST_KEYBOARD;
      setArea(open ? { top: `${viewport.offsetTop}px`, height: `${viewport.height}px` } : undefined);
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, measure, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return area;
}
