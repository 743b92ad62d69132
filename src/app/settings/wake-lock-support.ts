import { platformOf } from "../pwa/platform";

type Browser = Pick<Navigator, "userAgent" | "maxTouchPoints"> & { wakeLock?: unknown; standalone?: boolean };

const MENDED_IN = { major: 18, minor: 4 };

/** An app on the home screen of an older iOS is given a lock that does nothing (WebKit bug 254545). */
export function wakeLockSupport(browser: Browser): "works" | "missing" | "old-ios" {
  const { userAgent, wakeLock, standalone } = browser;
  if (!wakeLock) return "missing";
  // An iPad says that it is a Mac, and gives only Safari's version, which is the system's.
  const [, major, minor] = /OS (\d+)_(\d+)/.exec(userAgent) ?? /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? [];
  const isOld = (Number(major) - MENDED_IN.major || Number(minor) - MENDED_IN.minor) < 0;
  return standalone && isOld && platformOf(browser) === "ios" ? "old-ios" : "works";
}
