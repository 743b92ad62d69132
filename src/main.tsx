import { render } from "preact";
import "./ui/styles/index.css";
import { App } from "./app/app";
import { applyPreferences } from "./app/preferences";
import { warmUp } from "./games/savage-star-wars/screens/warm-up";

applyPreferences();
render(<App />, document.getElementById("app") as HTMLElement);
warmUp();
