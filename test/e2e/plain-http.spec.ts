import { place } from "./support/company";
import { expect, test } from "./support/fixtures";
import { joinAs, linkPhones, phoneOn } from "./support/link";

// Under any name but localhost, the test's own server is as insecure as one on a LAN.
test.use({
  serviceWorkers: "allow",
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: ["--host-resolver-rules=MAP datapad.lan 127.0.0.1", "--no-proxy-server"],
  },
  baseURL: ({ server }, use) => use(server.url.replace("127.0.0.1", "datapad.lan")),
});

test("on plain HTTP, the app runs and says that it will not open offline", async ({ page }) => {
  const warning = page.getByText("cannot be installed and will not open offline");
  await page.goto("./");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(warning).toBeVisible();
  await page.getByRole("button", { name: "Got it" }).click();
  await expect(warning).toBeHidden();

  await page.getByRole("button", { name: "Kira Vost" }).click();
  await page.getByRole("button", { name: "Notice" }).first().click();
  await expect(page.getByTestId("roll-total")).toHaveText(/\d/);

  await page.goto("#/settings");
  await expect(warning).toBeVisible();
  await expect(page.locator(".install-hint")).toBeHidden();
});

test("on plain HTTP, which has no Web Crypto, phones link by the address of the page", async ({
  page,
  browser,
  baseURL,
  server,
  faults,
}) => {
  await server.startRelay();
  const link = await linkPhones(page);
  expect(link).toContain(`${baseURL}#/join?`);
  const phone = await phoneOn(browser, baseURL, faults);
  await joinAs(phone, link, "Kira");
  expect(await phone.evaluate(() => crypto.subtle)).toBeUndefined();
  await phone.getByRole("button", { name: "Wound 1" }).click();
  await expect(place(page, "Kira")).toContainText("1 Wound");
  await phone.context().close();
});
