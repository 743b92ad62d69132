import { parseArgs } from "node:util";

const DEFAULT_PORT = 4488;
export const LOOPBACK = "127.0.0.1";
export const EVERY_ADDRESS = "0.0.0.0";

export const HELP = `Serves Savage Datapad, the offline companion for Savage Star Wars.

Usage: savage-datapad [options]

  -p, --port <number>   Port to listen on (default ${DEFAULT_PORT}; 0 takes a free one)
      --host [address]  Serve the local network too, or one address, and print a QR code
  -v, --version         Print the version
  -h, --help            Print this help

A browser keeps characters per address and port: use the same ones each time.`;

/** A problem that the user can fix: shown as a message, without a stack. */
export class CommandError extends Error {}

export interface Options {
  port: number;
  host: string;
  help: boolean;
  version: boolean;
}

const FLAGS = {
  port: { type: "string", short: "p", default: String(DEFAULT_PORT) },
  host: { type: "string", default: LOOPBACK },
  version: { type: "boolean", short: "v", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

/** parseArgs has no flags whose value is optional. */
function completeBareHost(args: string[]): string[] {
  const hasValue = (index: number): boolean => /^[^-]/.test(args[index + 1] ?? "");
  return args.map((arg, index) => (arg === "--host" && !hasValue(index) ? `--host=${EVERY_ADDRESS}` : arg));
}

function readFlags(args: string[]): Omit<Options, "port"> & { port: string } {
  try {
    return parseArgs({ args: completeBareHost(args), options: FLAGS }).values;
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new CommandError(`${cause}. See savage-datapad --help.`);
  }
}

export function parseOptions(args: string[]): Options {
  const { port, host, help, version } = readFlags(args);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new CommandError(`The port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node would read an empty host as every address.
  if (host.trim() === "") throw new CommandError("The host is empty. Give an address, or --host alone.");
  return { port: Number(port), host, help, version };
}
