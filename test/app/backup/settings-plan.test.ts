import { expect, it } from "vitest";
import { planSettings } from "../../../src/app/backup/settings-plan";

it("merges bookmarks, and keeps the character in play", () => {
  const saved = { bookmarks: ["rule/soak", "rule/fear"], "active-character": "kira" };
  expect(planSettings(saved, { bookmarks: ["edge/luck", "rule/fear"], "active-character": "dax" }, true)).toEqual({
    added: { bookmarks: ["edge/luck", "rule/fear", "rule/soak"] },
    newBookmarks: 1,
    replaced: [],
  });
  expect(planSettings(saved, { "active-character": "" }, false).added).toEqual(saved);
});

it.each([true, false])("lists every setting that would change; device newer: %s", (isDeviceNewer) => {
  const saved = { theme: "light", language: "fr", "table-options": { a: true }, future: 1, "device.last-backup": 1 };
  const own = { language: "fr", "table-options": { a: false }, future: 2 };
  expect(planSettings(saved, own, isDeviceNewer).replaced).toEqual([
    { group: "theme", values: { theme: "light" }, isSuggested: true },
    { group: "tableOptions", values: { "table-options": { a: true } }, isSuggested: !isDeviceNewer },
    { group: "otherSettings", values: { future: 1 }, isSuggested: !isDeviceNewer },
  ]);
});

it("restores the Dice tab's switch, which is a preference", () => {
  const values = { "device.dice-with-state": true };
  expect(planSettings({ ...values, "device.typed-dice": "s8" }, {}, false).replaced).toEqual([
    { group: "otherSettings", values, isSuggested: true },
  ]);
});
