import type { AddressInfo } from "node:net";
import { renderANSI } from "uqr";
import { ownAddress, reach, type Interfaces } from "./addresses";

const LINKING = "Phones that open it can link to one table through this computer, with no internet.";

const PLAIN_HTTP = `On another device this is plain HTTP: the app runs while this computer serves it,
but it cannot be installed and will not work offline. Characters made there stay with
that address, so export them before it changes. To install the app on a phone, put it
on an HTTPS host such as GitHub Pages (docs/hosting.md).`;

/** What to print once the server listens. */
export function banner(listening: AddressInfo, interfaces: Interfaces): string {
  const running = `Savage Datapad is running at ${ownAddress(listening)} (Ctrl+C stops it)`;
  const { addresses, servesNetwork } = reach(listening, interfaces);
  if (!servesNetwork) {
    return `${running}\nOnly this computer can reach it. Add --host to open it from phones, and to link them.`;
  }

  const [first] = addresses;
  if (!first) return `${running}\n\nThis computer is on no network, so no phone can reach it.\n\n${PLAIN_HTTP}`;
  const network = `On the same network: ${addresses.join(" or ")}\n${LINKING}`;
  // ANSI colours keep the code dark on light, whatever the terminal's theme.
  return [running, network, renderANSI(first, { border: 2 }), PLAIN_HTTP].join("\n\n");
}
