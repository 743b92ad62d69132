import "./prepare.js";

await import(new URL("../bin/savage-datapad.js", import.meta.url).href);
