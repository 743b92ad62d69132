import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { attachRelay, relayNotice, type Relay } from "../../../src/cli/relay";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** Not the root, so that every test also checks that the build works at any sub-path. */
const SUB_PATH = "/games/datapad";

export type StaticServer = Awaited<ReturnType<typeof startServer>>;

/** A plain static host on a free port, until it is given the command's relay. */
export async function startServer() {
  let files = sirv(DIST, { dev: true });
  let relay: Relay | undefined;
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (relay) relayNotice(server)(request, response, () => files(request, response));
    else files(request, response);
  });
  const stopRelay = async () => {
    await relay?.close();
    relay = undefined;
  };
  const listen = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(0);
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    /** Replaces the hosted files with another build. */
    deploy(folder: string) {
      files = sirv(folder, { dev: true, gzip: true });
    },
    /** It holds nothing at first. */
    async startRelay() {
      relay = await attachRelay(server);
    },
    stopRelay,
    /** The only true way to go offline: a browser's offline switch does not reach the service worker. */
    async stop() {
      if (!server.listening) return;
      await stopRelay();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
    async restart() {
      await listen(port);
    },
  };
}
