import { render } from "preact";
import "./ui/styles/index.css";
import { App } from "./app/app";
import { applyPreferences } from "./app/preferences";
import { loadPaperAhead } from "./games/savage-star-wars/screens/print/load-paper";
import { prepareRolls } from "./games/savage-star-wars/screens/roll/start-roll";

for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, prepareRolls, { once: true });
loadPaperAhead();
applyPreferences();
render(<App />, document.getElementById("app") as HTMLElement);
