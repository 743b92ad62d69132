#!/usr/bin/env node
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { banner } from "./banner";
import { CommandError, HELP, parseOptions } from "./options";
import { serve } from "./serve";

/** This file runs from bin/, beside dist/. */
const APP = join(fileURLToPath(import.meta.url), "..", "..", "dist");

async function main(args: string[]): Promise<string> {
  const options = parseOptions(args);
  if (options.help) return HELP;
  if (options.version) return version;
  const server = await serve(APP, options.host, options.port);
  return banner(server.address() as AddressInfo, networkInterfaces());
}

try {
  console.log(await main(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
