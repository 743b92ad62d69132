import jsQR from "jsqr";
import type { NetworkInterfaceInfo } from "node:os";
import { describe, expect, it } from "vitest";
import { banner } from "../../src/cli/banner";

const card = (address: string, internal = false) => [{ address, internal, family: "IPv4" } as NetworkInterfaceInfo];
const INTERFACES = { lo: card("127.0.0.1", true), docker0: card("172.17.0.1"), wlan0: card("192.168.1.20") };
const on = (address: string) => ({ address, port: 4488, family: "IPv4" });

/** Reads the terminal's black and white cells as a camera would. */
function scan(text: string) {
  const SCALE = 4;
  const enlarge = <T>(items: T[]) => items.flatMap((item) => Array<T>(SCALE).fill(item));
  const rows = text
    .split("\n")
    .map((line) => enlarge([...line.matchAll(/\[4([07])m/g)].map(([, colour]) => (colour === "0" ? 0 : 255))))
    .filter((row) => row.length > 0);
  const pixels = enlarge(rows).flatMap((row) => row.flatMap((grey) => [grey, grey, grey, 255]));
  const size = rows.length * SCALE;
  return size ? jsQR(Uint8ClampedArray.from(pixels), size, size, { inversionAttempts: "dontInvert" })?.data : undefined;
}

describe("what the command prints", () => {
  it("gives only the local address by default", () => {
    const text = banner(on("127.0.0.1"), INTERFACES);
    expect(text.match(/http:\S+/g)).toEqual(["http://localhost:4488/"]);
    expect(scan(text)).toBeUndefined();
  });

  it("gives a QR code of the home network's address, and the limits of plain HTTP", () => {
    const text = banner(on("0.0.0.0"), INTERFACES);
    expect(scan(text)).toBe("http://192.168.1.20:4488/");
    expect(text).toContain("http://172.17.0.1:4488/");
    expect(text).toContain("will not work offline");
  });

  it("keeps to the one address that it serves", () => {
    expect(scan(banner(on("fd00::20"), INTERFACES))).toBe("http://[fd00::20]:4488/");
  });

  it("says when there is no network", () => {
    expect(banner(on("0.0.0.0"), { lo: INTERFACES.lo })).toContain("no network");
  });
});
