import type { WebSocket } from "ws";
import type { Limits } from "./limits.ts";

/** Sends without waiting, so that a slow reader holds nobody up, and drops whoever falls too far behind. */
export class Outbox {
  readonly #limits: Limits;
  readonly #unread = new Map<WebSocket, number>();
  #total = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  send(socket: WebSocket, bytes: Buffer): void {
    if (socket.readyState !== socket.OPEN) return;
    const { length } = bytes;
    const unread = this.#count(socket, length);
    socket.send(bytes, () => this.#unread.has(socket) && this.#count(socket, -length));
    if (unread > this.#limits.unreadBytesPerClient) this.#drop(socket);
    while (this.#total > this.#limits.unreadBytes) {
      const [slowest] = [...this.#unread].reduce((most, other) => (other[1] > most[1] ? other : most));
      this.#drop(slowest);
    }
  }

  #count(socket: WebSocket, change: number): number {
    const unread = (this.#unread.get(socket) ?? 0) + change;
    this.#total += change;
    if (unread > 0) this.#unread.set(socket, unread);
    else this.#unread.delete(socket);
    return unread;
  }

  #drop(socket: WebSocket): void {
    this.#count(socket, -(this.#unread.get(socket) ?? 0));
    socket.terminate();
  }
}
