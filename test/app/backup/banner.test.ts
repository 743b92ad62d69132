// @vitest-environment happy-dom
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, it } from "vitest";
import { Banner } from "../../../src/app/backup/banner";
import { chosenLanguage } from "../../../src/i18n/language";
import { markBusy, markSaved } from "../../../src/storage/saving";
import { openPanel } from "../../../src/ui/panels";
import { Toasts } from "../../../src/ui/toasts";

it("stops saying over a panel that the storage is full once there is room", async () => {
  const [writer, banner, toasts] = [{ sync() {} }, document.createElement("div"), document.createElement("div")];
  chosenLanguage.value = "en";
  openPanel("menu");
  markBusy(writer, "quota");
  await act(() => (render(h(Toasts, {}), toasts), render(h(Banner, {}), banner)));
  expect(toasts.textContent).toContain("storage is full");
  await act(() => markSaved(writer));
  expect(toasts.textContent).toBe("");
});
