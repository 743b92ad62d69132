import type { Page } from "@playwright/test";
import type Axe from "axe-core";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

declare const axe: typeof Axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds in the window as it is, with its pinned bars. */
export async function axeFaults(page: Page) {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(SOURCE);
  return page.evaluate(audit);
}

async function audit() {
  const EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

  async function run(context: Axe.ElementContext, runOnly: string[]) {
    const options: Axe.RunOptions = { runOnly, resultTypes: ["violations"], elementRef: true, selectors: false };
    const { violations } = await axe.run(context, options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ element }) => ({ id, element })));
  }

  /** What a colour comes to over the backgrounds of an element and of all that holds it. */
  function painted(colour: string, element: Element) {
    const { Color, flattenColors } = axe.commons.color;
    const parse = (text: string) => new Color().parseString(text);
    let paint = parse(colour);
    for (let layer = element; layer; layer = layer.parentElement) {
      const { backgroundColor, opacity } = getComputedStyle(layer);
      if (paint.alpha < 1) paint = flattenColors(paint, parse(backgroundColor));
      paint.alpha *= Number(opacity);
    }
    return flattenColors(paint, parse("white"));
  }

  function isFaint(element: Element) {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
    const contrast = axe.commons.color.getContrast(painted("transparent", element), painted(color, element));
    return contrast < (isLarge ? 3 : 4.5);
  }

  const hasText = (element: Element) =>
    element.matches("select, textarea, input:not([type=checkbox], [type=radio], [type=file])") ||
    [...element.childNodes].some((node) => node instanceof Text && /[\p{L}\d]/u.test(node.data));
  const isRead = (element: Element) =>
    element.checkVisibility() &&
    !element.closest("svg, .visually-hidden, :disabled, [aria-disabled=true], label:has(:disabled)");

  const panel = [...document.querySelectorAll("dialog[open]")].find((one) => one.querySelector(":scope > .toasts"));
  const found = await run(document, EVERY_RULE);
  const faults = found.filter(({ id }) => id !== "target-size");

  // axe gives no verdict on text under a bar or below a panel's fold, on a lone character, or on letters taller than
  // their line. So all text is also measured by its styles. Neither way sees text in a drawing, such as a die's face.
  for (const element of (panel ?? document.body).querySelectorAll("*"))
    if (hasText(element) && isRead(element) && isFaint(element)) faults.push({ id: "color-contrast", element });

  // Of a control that has scrolled under a bar, axe measures only the visible strip.
  // So it is judged again where a player would bring it.
  const scroller = panel ?? document.documentElement;
  const scrolledTo = scroller.scrollTop;
  for (const { element } of found.filter(({ id }) => id === "target-size")) {
    element.scrollIntoView({ block: "center", inline: "center" });
    faults.push(...(await run(element, ["target-size"])));
  }
  scroller.scrollTop = scrolledTo;

  return [...new Set(faults.map(({ id, element }) => `${id}: ${element.outerHTML.slice(0, 160)}`))];
}
