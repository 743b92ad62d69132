// @vitest-environment happy-dom
import { expect, it, vi } from "vitest";
import { guardTaps } from "../../src/ui/tap-guard";

it("a second tap is dropped only if it is both soon and near", () => {
  const [soon, near] = [400, 30];
  guardTaps();
  const button = document.body.appendChild(document.createElement("button"));
  let start = 0;
  const tapsCounted = (after: number, away: number) => {
    const onClick = (button.onclick = vi.fn());
    start += 10_000;
    for (const [timeStamp, clientX] of [
      [start, 0],
      [start + after, away],
    ]) {
      for (const type of ["mousedown", "click"]) {
        const event = new MouseEvent(type, { bubbles: true, detail: 1, clientX });
        button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
      }
    }
    return onClick.mock.calls.length;
  };
  expect([tapsCounted(soon - 1, near - 1), tapsCounted(soon, 0), tapsCounted(0, near)]).toEqual([1, 2, 2]);
});
