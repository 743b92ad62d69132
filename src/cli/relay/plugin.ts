import { Server } from "node:http";
import type { Plugin } from "vite";
import { attachRelay, relayNotice } from "../relay.ts";

/** Gives `npm run dev` the command's relay. */
export const devRelay: Plugin = {
  name: "relay",
  async configureServer({ httpServer, middlewares }) {
    if (!(httpServer instanceof Server)) return;
    middlewares.use(relayNotice(httpServer));
    const relay = await attachRelay(httpServer);
    httpServer.once("close", () => void relay.close());
  },
};
