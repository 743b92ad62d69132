// @vitest-environment happy-dom
import { afterEach, describe, expect, it, vi } from "vitest";

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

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

  it("takes Android's Back for each restored panel, and then leaves it to the browser", async () => {
    const watchers = new Set<{ onclose?: () => void }>();
    class Watcher {
      onclose?: () => void;
      constructor() {
        watchers.add(this);
      }
      destroy = () => watchers.delete(this);
    }
    vi.stubGlobal("CloseWatcher", Watcher);
    const open = [{ id: "menu" }, { id: "scan" }];
    localStorage.setItem("savage-datapad:place", JSON.stringify({ ...place, panels: open, at: Date.now() }));
    history.replaceState(null, "", "/");
    vi.resetModules();
    const { panels } = await import("../../src/ui/navigation");
    const back = vi.spyOn(history, "back").mockImplementation(() => {
      history.replaceState({ panels: history.state.panels.slice(0, -1) }, "");
      dispatchEvent(new Event("popstate"));
    });
    for (const left of [1, 0]) {
      [...watchers][0].onclose();
      expect([panels.value, watchers.size]).toEqual([open.slice(0, left), left]);
    }
    back.mockRestore();
  });
});
