export type Platform = "ios" | "safari" | "firefox-android" | "firefox" | "other";

/** No API tells how a browser installs an app, so this reads its name. */
export function platformOf({ userAgent, maxTouchPoints }: Pick<Navigator, "userAgent" | "maxTouchPoints">): Platform {
  const mac = userAgent.includes("Macintosh");
  // An iPad says that it is a Mac.
  if (/iPhone|iPad|iPod/.test(userAgent) || (mac && maxTouchPoints > 1)) return "ios";
  if (userAgent.includes("Firefox/")) return userAgent.includes("Android") ? "firefox-android" : "firefox";
  return mac && !userAgent.includes("Chrome/") ? "safari" : "other";
}
