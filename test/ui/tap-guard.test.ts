// @vitest-environment happy-dom
import { expect, it, vi } from "vitest";
import { guardTaps } from "../../src/ui/tap-guard";

guardTaps();

it("a second tap is dropped only if it is both soon and near", () => {
  const [soon, near] = [400, 30];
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

it("a second press beside a panel leaves the focus in it, and one on the panel's text still selects a word", () => {
  document.body.innerHTML = `<div class="panel-layer"><p>Text</p></div>`;
  const keepsItsEffect = (selector: string, detail: number) =>
    document
      .querySelector(selector)
      .dispatchEvent(new MouseEvent("mousedown", { bubbles: true, cancelable: true, detail, clientX: 500 }));
  expect([keepsItsEffect("body", 1), keepsItsEffect(".panel-layer", 2), keepsItsEffect("p", 2)]).toEqual([
    true,
    false,
    true,
  ]);
});
