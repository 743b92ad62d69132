import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { EMBLEM_ICONS } from "./savage-star-wars/data/emblems.ts";
import { VEHICLE_EMBLEM_ICONS } from "./savage-star-wars/data/vehicle-emblems.ts";

const FILE = "emblems.svg";

function sprite(): string {
  const path = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons, width } = JSON.parse(readFileSync(path, "utf8"));
  const symbols = Object.entries({ ...EMBLEM_ICONS, ...VEHICLE_EMBLEM_ICONS }).map(
    ([id, icon]) => `<symbol id="${id}" viewBox="0 0 ${width} ${width}">${icons[icon].body}</symbol>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg"><!-- game-icons.net, CC BY 3.0 -->${symbols.join("")}</svg>`;
}

/** Build time only: one file holds every emblem, so that none weighs on the code of the first screen. */
export const emblemSprite: Plugin = {
  name: "emblem-sprite",
  configureServer(server) {
    server.middlewares.use(`/${FILE}`, (_, response) =>
      response.setHeader("Content-Type", "image/svg+xml").end(sprite()),
    );
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: FILE, source: sprite() });
  },
};
