// @vitest-environment happy-dom
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, it, vi } from "vitest";
import { readInSteps } from "../../../../src/games/savage-star-wars/import/read";
import { useReading } from "../../../../src/games/savage-star-wars/screens/import/reading";
import { block } from "./support";

afterEach(() => vi.useRealTimers());

it("shows its progress between slices, and stops when its panel goes", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  const text = block("").repeat(200);
  const Panel = () => h("p", null, useReading(text, readInSteps).share);
  const page = document.createElement("div");
  await act(() => render(h(Panel, null), page));
  const first = Number(page.textContent);
  await act(() => void vi.advanceTimersToNextTimer());
  expect(Number(page.textContent)).toBeGreaterThan(first);

  await act(() => render(null, page));
  clock.mockClear();
  vi.runAllTimers();
  expect(clock).not.toHaveBeenCalled();
  clock.mockRestore();
});
