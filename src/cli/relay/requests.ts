import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { RELAY_PATH } from "../../link/wire.ts";

/** A name without a dot, or with an ending that nobody can register. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/;

const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

export function isForRelay({ url = "" }: IncomingMessage): boolean {
  return url.replace(/\?.*/, "").endsWith(`/${RELAY_PATH}`);
}

/** Any other name may be a stranger's, pointed at this computer so that their page shares its origin (DNS rebinding). */
export function isByLocalName({ headers }: IncomingMessage): boolean {
  const name = parseUrl(`http://${headers.host ?? ""}`)?.hostname;
  if (!name) return false;
  return isIP(name) !== 0 || name.startsWith("[") || PRIVATE_NAME.test(name) || name === hostname().toLowerCase();
}

export function isFromOwnPage(request: IncomingMessage): boolean {
  const page = parseUrl(request.headers.origin ?? "");
  if (!page || parseUrl(`${page.protocol}//${request.headers.host ?? ""}`)?.host !== page.host) return false;
  // An HTTPS page comes through a proxy, whose certificate proves that the name is its own.
  return page.protocol === "https:" || (page.protocol === "http:" && isByLocalName(request));
}
