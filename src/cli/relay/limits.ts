import { LARGEST_PAYLOAD } from "../../link/wire.ts";

const MB = 1024 * 1024;

/** With room for MQTT's headers and the longest topic. */
export const LARGEST_PACKET = LARGEST_PAYLOAD + 256;

/** A browser sends the packets of one moment as one WebSocket message. */
export const LARGEST_MESSAGE = 4 * LARGEST_PACKET;

export const LIMITS = {
  connections: 2000,
  subscriptionsPerClient: 32,
  keepAliveSeconds: 300,
  retainedPerTable: 64,
  retainedCount: 10_000,
  retainedBytes: 64 * MB,
  /** More than a full table, which a client receives all at once when it subscribes. */
  unreadBytesPerClient: 16 * MB,
  unreadBytes: 64 * MB,
};

export type Limits = typeof LIMITS;
