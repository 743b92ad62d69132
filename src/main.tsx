import { render } from "preact";
import "./ui/styles/index.css";
import { App } from "./app/app";
import { applyPreferences } from "./app/preferences";

applyPreferences();
render(<App />, document.getElementById("app") as HTMLElement);
