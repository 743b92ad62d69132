import { describe, expect, it } from "vitest";
import { CommandError, parseOptions } from "../../src/cli/options";

describe("the command's options", () => {
  it.each([
    [[], { host: "127.0.0.1", port: 4488, help: false, version: false }],
    [["--port", "9000"], { host: "127.0.0.1", port: 9000 }],
    [["--port=0"], { port: 0 }],
    [["--host"], { host: "0.0.0.0" }],
    [["--host", "-p", "65535"], { host: "0.0.0.0", port: 65535 }],
    [["--host", "192.168.1.20"], { host: "192.168.1.20" }],
    [["-h"], { help: true }],
    [["--version"], { version: true }],
  ])("reads %j", (args, expected) => {
    expect(parseOptions(args)).toMatchObject(expected);
  });

  it.each([
    [["--port", "abc"], 'from 0 to 65535, not "abc"'],
    [["--port", "65536"], 'not "65536"'],
    [["--port", "80.5"], 'not "80.5"'],
    [["--port=-1"], 'not "-1"'],
    [["--port="], 'not ""'],
    [["--port"], /--port.*missing/],
    [["--host="], "The host is empty"],
    [["--prot", "80"], "Unknown option '--prot'. See savage-datapad --help."],
    [["8080"], "Unexpected argument '8080'. See savage-datapad --help."],
  ])("refuses %j", (args, message) => {
    expect(() => parseOptions(args)).toThrow(CommandError);
    expect(() => parseOptions(args)).toThrow(message);
  });
});
