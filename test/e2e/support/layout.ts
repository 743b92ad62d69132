import type { Page } from "@playwright/test";

/** What a finger or an eye would find wrong in the top panel, or else in the page. */
export const layoutFaults = (page: Page) => page.evaluate(measure, page.viewportSize().width);

function measure(width: number) {
  const TOUCH = 44;
  const SMALLEST_INPUT_TEXT = 16;
  const ROUNDING = 1.5;
  // A narrow column may have to break a long word, never a short one.
  const SHORT_WORDS = /[\p{L}\d/]{2,8}(?![\p{L}\d/])(?<![\p{L}\d/]{9})/gu;
  // A power's name has room for the longest word of the built-in ones.
  const NAME_WORDS = /(?<!\p{L})\p{L}{2,16}(?!\p{L})/gu;

  const panel = [...document.querySelectorAll("dialog[open]")].find((one) => one.querySelector(":scope > .toasts"));
  const scope = panel ?? document.body;
  const scroller = panel ?? document.documentElement;
  const range = document.createRange();
  const faults = new Set<string>();
  const describe = (element: Element) =>
    `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${(element.ariaLabel ?? element.textContent).slice(0, 30)}`;
  const report = (what: string, ...elements: Element[]) => faults.add(`${what}: ${elements.map(describe).join(" / ")}`);
  const ancestors = (element: Element): Element[] =>
    element === scope ? [] : [element, ...ancestors(element.parentElement)];
  const isShown = (element: Element) => element.checkVisibility() && !element.closest(".visually-hidden, .toast");
  const scrollsSideways = (element: Element) => /auto|scroll/.test(getComputedStyle(element).overflowX);

  if (scroller.scrollWidth > width + ROUNDING || scroller.scrollWidth > scroller.clientWidth + ROUNDING)
    report("Sideways scroll", scroller);

  const controls = [...scope.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter(isShown)
    .map((element) => {
      const target =
        (element.matches("[type=checkbox], [type=radio], [type=file]") && element.closest("label")) || element;
      const layer = ancestors(element).find((one) => /sticky|fixed/.test(getComputedStyle(one).position));
      const box = target.getBoundingClientRect();
      // The padding of a rule's link may run under a neighbour, but not its text.
      range.selectNodeContents(element);
      return {
        element,
        target,
        layer,
        box,
        drawn: element.matches("a.rule-link") ? range.getBoundingClientRect() : box,
      };
    })
    .filter(({ element }) => !isInSentence(element));

  function isInSentence(element: Element) {
    if (getComputedStyle(element).display !== "inline") return false;
    return (
      element.closest("p, li, small, dd, td, .notice")?.textContent.trim().length > element.textContent.trim().length
    );
  }

  for (const [index, { element, target, layer, box, drawn }] of controls.entries()) {
    if (Math.min(box.width, box.height) < TOUCH - 0.5)
      report(`Small target (${Math.round(box.width)}×${Math.round(box.height)})`, element);
    const isField = target === element && element.matches("input, select, textarea");
    if (isField && parseFloat(getComputedStyle(element).fontSize) < SMALLEST_INPUT_TEXT) report("Small input", element);
    if (!isField && target.scrollWidth > target.clientWidth + 2 * ROUNDING && target.clientWidth > 0)
      report("Spills over", element);

    const frame = ancestors(target.parentElement).find((one) => getComputedStyle(one).overflowX !== "visible");
    const { left, right } = frame?.getBoundingClientRect() ?? { left: 0, right: width };
    if (!(frame && scrollsSideways(frame)) && (drawn.left < left - ROUNDING || drawn.right > right + ROUNDING))
      report("Clipped", element);

    for (const other of controls.slice(0, index)) {
      const across = Math.min(drawn.right, other.drawn.right) - Math.max(drawn.left, other.drawn.left);
      const down = Math.min(drawn.bottom, other.drawn.bottom) - Math.max(drawn.top, other.drawn.top);
      const isButtonOfField = other.element.matches("[type=search]") && other.element.parentNode.contains(element);
      if (layer === other.layer && !isButtonOfField && across > ROUNDING && down > ROUNDING)
        report("Overlap", other.element, element);
    }
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    range.selectNodeContents(text);
    if (range.getClientRects().length < 2 || !isShown(text.parentElement)) continue;
    const words = text.parentElement.matches(".power-summary > strong") ? NAME_WORDS : SHORT_WORDS;
    for (const { 0: word, index } of text.data.matchAll(words)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter((part) => part.width > 0).map((part) => part.top));
      if (lines.size > 1) report("Broken word", text.parentElement);
    }
  }

  // Pinned bars must leave room: every control can be scrolled to where a tap reaches it.
  const scrolledTo = scroller.scrollTop;
  for (const { element, target } of controls) {
    const isReached = (block: ScrollLogicalPosition | undefined) => {
      if (block) target.scrollIntoView({ block, inline: "nearest" });
      const { left, top, width, height } = target.getClientRects()[0];
      const under = document.elementsFromPoint(left + width / 2, top + height / 2);
      return target.contains(under.find((one) => !one.closest(".toasts")) ?? null);
    };
    if (![undefined, "center", "start", "end"].some(isReached)) report("Hidden", element);
  }
  scroller.scrollTop = scrolledTo;
  return [...faults];
}
