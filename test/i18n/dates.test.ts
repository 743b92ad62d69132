import { afterEach, expect, test, vi } from "vitest";
import { dayAndTime, dayOf, moment } from "../../src/i18n/dates";
import { chosenLanguage } from "../../src/i18n/language";

afterEach(() => {
  vi.useRealTimers();
  chosenLanguage.value = "auto";
});

test.each(["en", "fr"])("days and times read as Intl writes them, in %s", (language) => {
  chosenLanguage.value = language;
  for (let step = 0; step < 24; step++) {
    const date = new Date(2026, step % 12, step + 1, step, step * 2);
    const [day, time] = [{ dateStyle: "medium" }, { timeStyle: "short" }].map((style) =>
      date.toLocaleString(language, style).replace(/\s/g, " "),
    );
    expect(dayOf(+date)).toBe(day);
    expect(dayAndTime(+date)).toBe(`${day}, ${time}`);
  }
});

test("a moment of today goes without its day", () => {
  chosenLanguage.value = "fr";
  vi.useFakeTimers({ now: new Date(2026, 11, 27, 23, 59) });
  expect(moment(+new Date(2026, 11, 27, 0, 5))).toBe("00:05");
  expect(moment(+new Date(2025, 11, 27, 21, 30))).toBe("27 déc. 2025, 21:30");
});
