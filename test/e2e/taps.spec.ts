import { button, pickAndStoreKira, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, expectRoll, playWithRealDice, tab, tokensHeld, topPanel } from "./support/table";
import { doubleTap } from "./support/taps";

test.use({ reducedMotion: "reduce" });

test("a double tap acts once, but steppers, keypads and the keyboard count every press", async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  const wound = button(page, "Wound 1");
  await doubleTap(wound);
  await expect(wound).toHaveAttribute("aria-pressed", "true");
  await page.evaluate("window.hurried = true");
  for (let press = 0; press < 3; press++) await wound.press("Enter");
  await page.evaluate("window.hurried = false");
  await expect(wound).toHaveAttribute("aria-pressed", "false");

  // One key is stretched over the screen, so that it rises under the finger whatever the layout.
  const key = button(topPanel(page), "1");
  const style = (css: string) => key.evaluate((element, text) => void (element.style.cssText = text), css);
  await doubleTap(button(page, /^Fighting/), () => style("position: fixed; inset: -100vh 0 0; height: 300vh"));
  await style("");
  await expect(topPanel(page).getByText("What does it show?")).toBeVisible();

  await doubleTap(button(topPanel(page), "8"));
  for (const face of ["1", "2"]) await button(topPanel(page), face).click();
  await expectRoll(page, "17");
  await doubleTap(button(page, "Modifier +1"));
  await expectRoll(page, "19");
  await closePanel(page);

  await tab(page, "Tokens").click();
  const { white } = (await stored(page)).tokens;
  await doubleTap(button(page, "White: more"));
  await expect(tokensHeld(page, "White")).toHaveText(String(white + 2));

  await page.goto("#/settings");
  await doubleTap(page.getByText("Vibrate on a roll"));
  await expect(page.getByRole("switch", { name: "Vibrate on a roll" })).toBeChecked();
});

test("a field that comes under the finger takes no second tap, but two taps in it select a word", async ({ page }) => {
  await page.goto("#/settings");
  const field = page.locator("#late");
  await doubleTap(page.getByText("Vibrate on a roll"), () =>
    page.locator("main").evaluate((main) => {
      main.insertAdjacentHTML("beforeend", `<textarea id="late">holocron</textarea>`);
      main.lastElementChild.style.cssText = "position: fixed; inset: 0; height: 100vh; z-index: 99";
    }),
  );
  await expect(field).not.toBeFocused();
  await field.dblclick({ position: { x: 30, y: 20 } });
  expect(await field.evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd))).toBe("holocron");
});

test("a reroll, a round and an undo each happen once", async ({ page }) => {
  await pickAndStoreKira(page);
  const held = async () => (await stored(page)).tokens.blue;
  const blues = await held();
  await button(page, /^Notice/).click();
  await doubleTap(button(page, /^Reroll.*blue token/));
  await expect.poll(held).toBe(blues - 1);
  await closePanel(page);

  const round = async () => (await stored(page)).fight?.round;
  for (const name of ["Combat", "Start a fight", /^This phone/]) await button(page, name).click();
  const next = page.locator("main button:has-text('Next round')").first();
  await doubleTap(next);
  await expect.poll(round).toBe(2);
  await next.click();
  await expect.poll(round).toBe(3);
  await doubleTap(button(page, /^Undo: /));
  await expect.poll(round).toBe(2);
});
