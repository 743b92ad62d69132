// First, so that every screen's styles come after the shared ones and override them.
import "./ui/styles/index.css";

import { render } from "preact";
import { App } from "./app/app";
import { draftOwnerOnScreen } from "./app/draft-owner";
import { applyPreferences } from "./app/preferences";
import { openOnHome } from "./app/tabs";
import { warmUp } from "./games/savage-star-wars/screens/warm-up";
import { activeRecord } from "./games/savage-star-wars/state/active-character";
import { scopeDrafts } from "./ui/draft-owner";
import { guardTaps } from "./ui/tap-guard";

/** A database that is slower than this leaves the rest of the app usable. */
const LONGEST_WAIT_MS = 300;

async function showApp(): Promise<void> {
  // Waiting for the character saves laying out and painting an empty screen first.
  await Promise.race([activeRecord.value?.loaded, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  render(<App />, document.getElementById("app") as HTMLElement);
}

openOnHome();
guardTaps();
scopeDrafts(draftOwnerOnScreen);
applyPreferences();
warmUp(showApp());
