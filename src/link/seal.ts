import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8 } from "fflate";
import { findEnd } from "../storage/transfer/find-json";
import { LARGEST_PAYLOAD, TOPIC_ROOT } from "./wire";

// Every version seals alike, or two that cannot play together could not tell each other so.

/** Once opened, in bytes. */
const LARGEST_TEXT = 2 * 1024 * 1024;

/** Well within what a record may hold, since a message is stored in one. */
const DEEPEST = 32;

export interface Keys {
  /** All the table's topics are under it. */
  root: string;
  cipher: Uint8Array;
}

export function keysOf(secret: string): Keys {
  const derive = (use: string, bytes: number): Uint8Array =>
    hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes(`${TOPIC_ROOT} ${use}`), bytes);
  return { root: `${TOPIC_ROOT}/${bytesToHex(derive("topic", 16))}/`, cipher: derive("cipher", 32) };
}

/** The slot is authenticated too, so a relay cannot pass one device's word off as another's. */
const cipherFor = ({ cipher }: Keys, slot: string): ReturnType<typeof xchacha20poly1305> =>
  managedNonce(xchacha20poly1305)(cipher, utf8ToBytes(slot));

/** Nothing, if the others would drop it for its size. */
export function seal(keys: Keys, slot: string, value: object): Uint8Array | undefined {
  const text = utf8ToBytes(JSON.stringify(value));
  const sealed = text.length <= LARGEST_TEXT ? cipherFor(keys, slot).encrypt(deflateSync(text)) : undefined;
  return sealed && sealed.length <= LARGEST_PAYLOAD ? sealed : undefined;
}

/** What does not fit is cut off, and so fails to parse. */
const room = new Uint8Array(LARGEST_TEXT);

/** An import normalises texts, which may lengthen them, so their limits are checked on that form. */
function storable(_: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError("No backup could hold it");
  return typeof value === "string" ? value.normalize() : value;
}

/** Nothing, if it was not sealed with these keys for this slot, or passes a limit. */
export function unseal(keys: Keys, slot: string, payload: Uint8Array): unknown {
  if (payload.length > LARGEST_PAYLOAD) return undefined;
  try {
    const text = strFromU8(inflateSync(cipherFor(keys, slot).decrypt(payload), { out: room }));
    return JSON.parse(text.slice(0, findEnd(text, 0, DEEPEST) ?? 0), storable);
  } catch {
    return undefined;
  }
}
