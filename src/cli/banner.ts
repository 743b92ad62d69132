import { isIPv6, type AddressInfo } from "node:net";
import type { networkInterfaces } from "node:os";
import { renderANSI } from "uqr";
import { EVERY_ADDRESS, LOOPBACK } from "./options";

type Interfaces = ReturnType<typeof networkInterfaces>;

const PLAIN_HTTP = `On another device this is plain HTTP: the app runs while this computer serves it,
but it cannot be installed and will not work offline. Characters made there stay with
that address, so export them before it changes. To install the app on a phone, put it
on an HTTPS host such as GitHub Pages (docs/hosting.md).`;

/** Home networks come first: the other ranges often belong to a VPN or to containers. */
function networkAddresses(interfaces: Interfaces): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** What to print once the server listens. */
export function banner({ address, port }: AddressInfo, interfaces: Interfaces): string {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const everywhere = address === EVERY_ADDRESS || address === "::";
  const home = url(everywhere || address === LOOPBACK ? "localhost" : address);
  const running = `Savage Datapad is running at ${home} (Ctrl+C stops it)`;
  if (address.startsWith("127.") || address === "::1") {
    return `${running}\nOnly this computer can reach it. Add --host to open it from a phone.`;
  }

  const [first, ...others] = (everywhere ? networkAddresses(interfaces) : [address]).map(url);
  if (!first) return `${running}\n\nThis computer is on no network, so no phone can reach it.\n\n${PLAIN_HTTP}`;
  const addresses = `On the same network: ${[first, ...others].join(" or ")}`;
  // ANSI colours keep the code dark on light, whatever the terminal's theme.
  return [running, addresses, renderANSI(first, { border: 2 }), PLAIN_HTTP].join("\n\n");
}
