import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { CommandError } from "./options";
import { attachRelay, relayNotice } from "./relay";

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that holds it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this computer. Use --host alone to serve all of them.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${error.message}`;
  }
}

export async function serve(folder: string, host: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, "index.html"))) {
    throw new CommandError(`The built app is missing from ${folder}. Run npm run build, or install the package again.`);
  }
  // `dev` looks at the disk on each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer();
  const notice = relayNotice(server);
  server.on("request", (request, response) => {
    // The app has no use for ranges, and sirv throws on a backward one.
    delete request.headers.range;
    notice(request, response, () => files(request, response));
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new CommandError(explain(error as NodeJS.ErrnoException, host, port));
  }
  const relay = await attachRelay(server);
  return server.once("close", () => void relay.close());
}
