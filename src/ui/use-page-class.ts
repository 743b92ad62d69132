import { useLayoutEffect } from "preact/hooks";

/** Marks `<html>` while a component is on screen. With `html:has()`, the browser would search the page at each change. */
export function usePageClass(name: string): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
