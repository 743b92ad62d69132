// First, so that every screen's styles come after the shared ones and override them.
import "./ui/styles/index.css";

import { render } from "preact";
import { App } from "./app/app";
import { draftOwnerOnScreen } from "./app/draft-owner";
import { applyPreferences } from "./app/preferences";
import { findRoute } from "./app/routes";
import { openOnHome } from "./app/tabs";
import { warmUp } from "./games/savage-star-wars/screens/warm-up";
import { activeRecord } from "./games/savage-star-wars/state/active-character";
import { scopeDrafts } from "./ui/draft-owner";
import { routePath } from "./ui/navigation";
import { guardTaps } from "./ui/tap-guard";

/** A database or a network that is slower than this leaves the rest of the app usable. */
const LONGEST_WAIT_MS = 300;

async function showApp(): Promise<void> {
  // Waiting for the character and the screen's code saves laying out and painting an empty screen first.
  const ready = Promise.all([activeRecord.value?.loaded, findRoute(routePath.value)?.Screen.load?.()]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  // Only now is it known whether the sheet is on paper.
  openOnHome();
  render(<App />, document.getElementById("app") as HTMLElement);
}

openOnHome();
guardTaps();
scopeDrafts(draftOwnerOnScreen);
applyPreferences();
warmUp(showApp());
