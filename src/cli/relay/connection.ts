import { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Outbox } from "./outbox.ts";
import { wholePackets } from "./whole-packets.ts";

/** A socket as the stream that aedes wants. The one of `ws` would pass any size, and wait for a slow reader. */
export function connectionOver(socket: WebSocket, outbox: Outbox): Duplex {
  const connection = new Duplex({
    read: () => socket.resume(),
    writev(parts, done) {
      outbox.send(socket, Buffer.concat(parts.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  const read = wholePackets((packet) => connection.push(packet) || socket.pause());
  socket.on("message", (chunk: Buffer) => connection.destroyed || read(chunk) || connection.destroy());
  socket.on("error", () => connection.destroy());
  // An end, so that a last packet, such as the one that cancels the will, is still read.
  socket.on("close", () => connection.push(null));
  return connection;
}
