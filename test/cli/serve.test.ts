import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { serve } from "../../src/cli/serve";

describe("the command's server", () => {
  const root = mkdtempSync(join(tmpdir(), "datapad-serve-"));
  const app = join(root, "dist");
  let server: Server;
  const port = () => (server.address() as AddressInfo).port;
  const get = (path: string, headers = {}) => fetch(`http://127.0.0.1:${port()}${path}`, { headers });

  beforeAll(async () => {
    mkdirSync(app);
    writeFileSync(join(app, "index.html"), "<p>the app</p>");
    writeFileSync(join(root, "outside.txt"), "not the app");
    server = await serve(app, "127.0.0.1", 0);
  });

  afterAll(() => {
    server.close();
    rmSync(root, { recursive: true });
  });

  it("serves the app, and makes the browser check for a newer one", async () => {
    const response = await get("/");
    expect(await response.text()).toBe("<p>the app</p>");
    expect(response.headers.get("cache-control")).toBe("no-cache");
  });

  it("serves a file that was built after it started", async () => {
    writeFileSync(join(app, "sw.js"), "// new");
    expect((await get("/sw.js")).headers.get("content-type")).toContain("javascript");
  });

  it.each(["/missing.js", "/..%2Foutside.txt", "/%E0%A4%A", "/%00"])("has nothing at %s", async (path) => {
    expect((await get(path)).status).toBe(404);
  });

  it("survives a backward range", async () => {
    expect(await (await get("/", { range: "bytes=5-2" })).text()).toBe("<p>the app</p>");
  });

  it("names a busy port", async () => {
    await expect(serve(app, "127.0.0.1", port())).rejects.toThrow(`Port ${port()} is already in use`);
  });

  it("says when the app is not built", async () => {
    await expect(serve(root, "127.0.0.1", 0)).rejects.toThrow("npm run build");
  });
});
