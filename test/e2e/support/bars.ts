import type { Page } from "@playwright/test";

/** The controls that no scrolling brings clear of the pinned bars, and those that can take the focus under one. */
export const barFaults = (page: Page) => page.evaluate(measure);

function measure() {
  const EDGE = 2;
  const panel = [...document.querySelectorAll("dialog[open]")].find((one) => one.querySelector(":scope > .toasts"));
  const scroller = panel ?? document.documentElement;
  const text = document.createRange();
  const barOf = (element: Element): Element | undefined => {
    if (element === scroller) return undefined;
    return /sticky|fixed/.test(getComputedStyle(element).position) ? element : barOf(element.parentElement);
  };

  /** Which parts of a control are in view, with no bar over them, once it is scrolled there. */
  function sight(control: Element, block: ScrollLogicalPosition) {
    control.scrollIntoView({ block, inline: "center" });
    // The padding of a rule's link may run under a bar, but not its text.
    text.selectNodeContents(control);
    const { left, width, top, bottom } = (control.matches("a.rule-link") ? text : control).getClientRects()[0];
    const isClear = (y: number) => {
      const over = document.elementsFromPoint(left + width / 2, y).find((one) => !one.closest(".toasts"));
      // A tap on a panel's backdrop counts as one on the panel.
      if (!over || !scroller.contains(over) || y < scroller.getBoundingClientRect().top) return false;
      return barOf(over)?.contains(control) ?? true;
    };
    return { middle: () => isClear((top + bottom) / 2), whole: () => isClear(top + EDGE) && isClear(bottom - EDGE) };
  }

  const faults = new Set<string>();
  const scrolledTo = scroller.scrollTop;
  for (const control of scroller.querySelectorAll("a[href], button, input, select, textarea, summary")) {
    if (!control.checkVisibility() || control.closest(".toast")) continue;
    const drawn = (control.matches(".visually-hidden") && control.closest("label")) || control;
    const name = `<${control.localName}> ${(control.ariaLabel ?? drawn.textContent).slice(0, 30)}`;
    if (!(["center", "start", "end"] as const).some((block) => sight(drawn, block).whole()))
      faults.add(`Never clear of the bars: ${name}`);
    // The focus scrolls nothing that lies within the scroll padding, so its two edges are the worst places.
    if (!(["start", "end"] as const).every((block) => sight(drawn, block).middle()))
      faults.add(`Focus under a bar: ${name}`);
  }
  scroller.scrollTop = scrolledTo;
  return [...faults];
}
