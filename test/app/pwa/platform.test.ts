import { expect, it } from "vitest";
import { platformOf } from "../../../src/app/pwa/platform";
import { wakeLockSupport } from "../../../src/app/settings/wake-lock-support";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const SAFARI = `${MAC} AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15`;
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";

it.each([
  ["Safari on an iPhone", `${IPHONE} Version/18.0 Mobile/15E148 Safari/604.1`, 5, "ios"],
  ["Firefox on an iPhone", `${IPHONE} FxiOS/130.0 Mobile/15E148 Safari/605.1.15`, 5, "ios"],
  ["Safari on an iPad", SAFARI, 5, "ios"],
  ["Safari on a Mac", SAFARI, 0, "safari"],
  ["Chrome on a Mac", `${MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36`, 0, "other"],
  ["Firefox on a Mac", `${MAC} Gecko/20100101 Firefox/130.0`, 0, "firefox"],
  ["Firefox on Android", "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0", 5, "firefox-android"],
])("knows how %s installs an app", (_, userAgent, maxTouchPoints, platform) => {
  expect(platformOf({ userAgent, maxTouchPoints })).toBe(platform);
});

it.each([
  ["installed on iOS 16.4", IPHONE.replace("18_0", "16_4"), {}, "old-ios"],
  ["installed on iOS 18.3", IPHONE.replace("18_0", "18_3_2"), {}, "old-ios"],
  ["installed on iOS 18.4", IPHONE.replace("18_0", "18_4"), {}, "works"],
  ["installed on an iPad", SAFARI, {}, "old-ios"],
  ["installed on a later iPad", SAFARI.replace("18.0", "26.0"), {}, "works"],
  ["installed on a Mac", SAFARI, { maxTouchPoints: 0 }, "works"],
  ["in Safari's own tab", IPHONE, { standalone: false }, "works"],
  ["with no such feature", IPHONE, { wakeLock: undefined }, "missing"],
])("knows whether the screen can be kept on %s", (_, userAgent, browser, support) => {
  expect(wakeLockSupport({ userAgent, maxTouchPoints: 5, standalone: true, wakeLock: {}, ...browser })).toBe(support);
});
