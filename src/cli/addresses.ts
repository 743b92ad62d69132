import { isIPv6, type AddressInfo } from "node:net";
import type { networkInterfaces } from "node:os";
import type { RelayNotice } from "../link/wire.ts";
import { EVERY_ADDRESS, LOOPBACK } from "./options.ts";

export type Interfaces = ReturnType<typeof networkInterfaces>;

const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
const isEverywhere = (address: string): boolean => address === EVERY_ADDRESS || address === "::";

/** Home networks come first: the other ranges often belong to a VPN or to containers. */
function networkAddresses(interfaces: Interfaces): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** Where this computer opens the app. */
export function ownAddress({ address, port }: AddressInfo): string {
  return urlOf(isEverywhere(address) || address === LOOPBACK ? "localhost" : address, port);
}

/** Where another device opens it. */
export function reach({ address, port }: AddressInfo, interfaces: Interfaces): RelayNotice {
  if (address.startsWith("127.") || address === "::1") return { addresses: [], servesNetwork: false };
  const hosts = isEverywhere(address) ? networkAddresses(interfaces) : [address];
  return { addresses: hosts.map((host) => urlOf(host, port)), servesNetwork: true };
}
