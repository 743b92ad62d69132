import type { Page } from "@playwright/test";

export interface Control {
  /** Its place in the page's latest list. */
  index: number;
  name: string;
  kind: "tap" | "text" | "number" | "list";
  /** It confirms a form, or is a field that the form may be waiting for. */
  leadsOn: boolean;
  /** It leads to another part of the app. */
  leaves: boolean;
  /** How many others do much the same, as in a list of skills or a keypad. */
  alike: number;
  options: number;
}

/** The enabled controls of the top panel, or else of the page, with where the player is. */
export async function look(page: Page): Promise<{ controls: Control[]; address: string; isFirst: boolean }> {
  // As text, which Playwright carries much faster than a list of objects.
  const seen = await page.evaluate(() => {
    const panel = [...document.querySelectorAll("dialog[open]")].find((one) => one.querySelector(":scope > .toasts"));
    const selector = "a[href^='#'], button, input, select, textarea, summary";
    const elements = [...(panel ?? document).querySelectorAll<HTMLInputElement>(selector)].filter(
      (one) => one.checkVisibility() && !one.matches(":disabled, [readonly]"),
    );
    window.controls = elements;
    const family = (one: Element) => `${one.localName}.${one.className} ${one.parentElement.className}`;
    const pathOf = (hash: string) => hash.split(/[/?]/)[1];
    const sizes = {};
    for (const one of elements) sizes[family(one)] = (sizes[family(one)] ?? 0) + 1;

    const controls = elements.map((one, index): Control => {
      const isField = one.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");
      const isNumber = /numeric|decimal/.test(one.inputMode);
      const name = one.ariaLabel ?? (one.labels?.[0] ?? one).textContent;
      return {
        index,
        name: name.trim().slice(0, 50),
        kind: one.matches("select") ? "list" : !isField ? "tap" : isNumber ? "number" : "text",
        leadsOn: one.matches(".primary") || (isField && (!one.value || one.ariaInvalid === "true")),
        leaves: one.matches(".app-header *") || (one.matches("a") && pathOf(one.hash) !== pathOf(location.hash)),
        alike: sizes[family(one)],
        options: one.querySelectorAll("option").length,
      };
    });
    return JSON.stringify({ controls, address: location.hash, isFirst: !!history.state?.first });
  });
  return JSON.parse(seen);
}

/** Scrolls to a control. Returns the spot where a finger would land on it, unless something else lies on top. */
export const aimAt = (page: Page, { index }: Control) =>
  page.evaluate((index) => {
    const element = window.controls[index];
    const target =
      (element.matches("[type=checkbox], [type=radio], [type=file]") && element.closest("label")) || element;
    target.scrollIntoView({ block: "center", inline: "center" });
    const box = target.getClientRects()[0];
    const spot = box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    return spot && target.contains(document.elementFromPoint(spot.x, spot.y)) ? spot : undefined;
  }, index);

export const elementOf = (page: Page, { index }: Control) =>
  page.evaluateHandle((index) => window.controls[index] as HTMLElement, index);
