import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { JOIN_PATH } from "../storage/transfer/link";
import { LinkError } from "./link-error";
import { RELAY_PATH } from "./wire";

/** What it takes to be at a table. With no `relay`, it is the one that serves the app. */
export interface Code {
  relay?: string;
  secret: string;
}

const SECRET_BYTES = 32;
const LONGEST_ADDRESS = 300;

export const newSecret = (): string => bytesToHex(randomBytes(SECRET_BYTES));

export const appAddress = (): string => new URL(".", location.href).href;

export const relayOf = ({ relay }: Pick<Code, "relay">): string =>
  relay ?? appAddress().replace(/^http/, "ws") + RELAY_PATH;

export const hostOf = (address: string): string => new URL(address).host;

function urlOf(text: string, protocols: RegExp): URL | undefined {
  try {
    const url = new URL(text);
    return protocols.test(url.protocol) && url.href.length <= LONGEST_ADDRESS ? url : undefined;
  } catch {
    return undefined;
  }
}

/** A relay's address as people type it: a bare host, or a web address, is taken as its WebSocket. */
export function readRelay(typed: string): string {
  const text = typed.trim().replace(/^http(?=s?:\/\/)/i, "ws");
  const url = !/\s/.test(text) && urlOf(text.includes("://") ? text : `wss://${text}`, /^wss?:$/);
  if (!url) throw new LinkError("address");
  url.hash = "";
  return url.href;
}

/** The secret comes last, so that a link cut short is noticed. It is in the fragment, which no host is sent. */
export const linkTo = (app: string, { relay, secret }: Code): string =>
  `${app}#${JOIN_PATH}?${new URLSearchParams({ ...(relay ? { relay } : { at: app }), key: secret })}`;

/**
 * Nothing, if it is broken. `elsewhere` is the link to open instead, where the table's relay takes only the pages that
 * it serves.
 */
export function readCode(query: URLSearchParams, app: string): (Code & { elsewhere?: string }) | undefined {
  const secret = new RegExp(`^[0-9a-f]{${2 * SECRET_BYTES}}(?![0-9a-f])`, "i").exec(query.get("key") ?? "")?.[0];
  const relay = urlOf(query.get("relay") ?? "", /^wss?:$/)?.href;
  const at = urlOf(query.get("at") ?? "", /^https?:$/);
  if (!secret || !(relay ?? at)) return undefined;
  const code = { relay, secret: secret.toLowerCase() };
  const served = at && at.origin + at.pathname;
  return relay || !served || served === app ? code : { ...code, elsewhere: linkTo(served, code) };
}
