import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo, Server } from "node:net";
import { networkInterfaces } from "node:os";
import { reach } from "../addresses.ts";
import { isByLocalName, isForRelay } from "./requests.ts";

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Answers a plain request for the relay with a `RelayNotice`, and leaves any other to `next`. */
export function relayNotice(server: Server): Handler {
  return (request, response, next) => {
    if (!isForRelay(request)) return next();
    const notice = reach(server.address() as AddressInfo, networkInterfaces());
    response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
    // A visitor from outside has no business with the addresses of this network.
    response.end(JSON.stringify(isByLocalName(request) ? notice : { ...notice, addresses: [] }));
  };
}
