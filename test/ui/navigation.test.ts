// @vitest-environment happy-dom
import { afterEach, describe, expect, it, vi } from "vitest";

afterEach(() => vi.useRealTimers());

describe("an app that was killed", () => {
  const KEPT_MS = 12 * 3_600_000;
  const place = { address: "#/dice", panels: [{ id: "menu" }], at: 0 };

  it.each([
    ["reopens where it was", "", KEPT_MS, ["/dice", place.panels]],
    ["starts afresh another evening", "", KEPT_MS + 1, ["", []]],
    ["follows a link or a shortcut", "#/table", 0, ["/table", []]],
  ])("%s", async (_, hash, now, expected) => {
    vi.useFakeTimers({ now, toFake: ["Date"] });
    localStorage.setItem("savage-datapad:place", JSON.stringify(place));
    history.replaceState(null, "", `/${hash}`);
    vi.resetModules();
    const { route, panels } = await import("../../src/ui/navigation");
    expect([route.value.path, panels.value]).toEqual(expected);
  });
});
