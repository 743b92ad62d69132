import { button, pickAndStoreKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { tapInRhythm } from "./support/taps";

test.use({ reducedMotion: "reduce" });

const undo = (page) => button(page, /^Undo: /);
const redo = (page) => button(page, /^Redo: /);

async function fourChanges(page) {
  await pickAndStoreKira(page);
  for (const name of ["Wound 1", "Fatigue 1", "Shaken", "Wound 2"]) await button(page, name).click();
}

const expectToUndo = (page, change: RegExp) => expect(undo(page)).toHaveAccessibleName(change);

for (const counted of [true, false])
  test(`three taps are three undos or redos, ${counted ? "with" : "without"} a click count`, async ({ page }) => {
    await fourChanges(page);
    const last = await undo(page).getAttribute("aria-label");
    for (const apart of [300, 150]) {
      await tapInRhythm(undo(page), { taps: 3, apart, counted });
      await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "true");
      await expect(button(page, "Fatigue 1")).toHaveAttribute("aria-pressed", "false");
      await tapInRhythm(redo(page), { taps: 3, apart, counted });
      await expect(redo(page)).toBeHidden();
      await expect(undo(page)).toHaveAccessibleName(last);
    }

    await tapInRhythm(undo(page), { taps: 2, apart: 150, counted });
    await expectToUndo(page, /Shaken/);
    await tapInRhythm(undo(page), { taps: 2, apart: 300, counted });
    await expectToUndo(page, /Wound/);
  });

test("taps that outlast the redo button reach nothing else", async ({ page }) => {
  await fourChanges(page);
  await undo(page).click();
  await tapInRhythm(redo(page), { taps: 5, apart: 300 });
  await expect(button(page, "Wound 2")).toHaveAttribute("aria-pressed", "true");
  await expect(page).not.toHaveURL(/tokens|characters/);
});

test("any other button drops the second tap alone", async ({ page }) => {
  await pickAndStoreKira(page);
  await tapInRhythm(button(page, "Fatigue 1"), { taps: 2, apart: 300, counted: true });
  await expect(button(page, "Fatigue 1")).toHaveAttribute("aria-pressed", "true");
  await tapInRhythm(button(page, "Wound 1"), { taps: 3, apart: 300, counted: true });
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "false");
});
