// What the app and the embedded relay agree on.

/** Beside the app's page. A WebSocket there speaks MQTT, and a plain request gets a `RelayNotice`. */
export const RELAY_PATH = "relay";

export interface RelayNotice {
  /** The app's addresses that another device can open, likeliest first. */
  addresses: string[];
  /** False if it was started for this computer alone. */
  servesNetwork: boolean;
}

/** A table's topics are `savage-datapad/<32 hexadecimal digits>/…`, with one or two more levels. */
export const TOPIC_ROOT = "savage-datapad";

/** In bytes, once sealed. */
export const LARGEST_PAYLOAD = 256 * 1024;
