import { STATUS_CODES, type IncomingMessage, type Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { createBroker } from "./relay/broker.ts";
import { connectionOver } from "./relay/connection.ts";
import { LARGEST_MESSAGE, LIMITS, type Limits } from "./relay/limits.ts";
import { Outbox } from "./relay/outbox.ts";
import { isForRelay, isFromOwnPage } from "./relay/requests.ts";

export { relayNotice } from "./relay/notice.ts";

export interface Relay {
  /** Drops every connection, forgets every message and leaves the server. */
  close(): Promise<void>;
}

function refuse(socket: Duplex, status: number): void {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** Speaks MQTT 3.1.1 to the server's own pages, on the WebSockets whose path ends in `/relay`. */
export async function attachRelay(server: Server, options: Partial<Limits> = {}): Promise<Relay> {
  const limits = { ...LIMITS, ...options };
  const broker = await createBroker(limits);
  const outbox = new Outbox(limits);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LARGEST_MESSAGE,
    handleProtocols: (offered) => offered.has("mqtt") && "mqtt",
  });

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!isForRelay(request)) {
      // The development server has a WebSocket of its own.
      if (server.listenerCount("upgrade") === 1) refuse(socket, 404);
    } else if (!isFromOwnPage(request)) refuse(socket, 403);
    else if (sockets.clients.size >= limits.connections) refuse(socket, 503);
    else sockets.handleUpgrade(request, socket, head, (opened) => broker.handle(connectionOver(opened, outbox)));
  }

  server.on("upgrade", upgrade);
  return {
    async close() {
      server.off("upgrade", upgrade);
      for (const socket of sockets.clients) socket.terminate();
      await new Promise<void>((closed) => broker.close(closed));
    },
  };
}
