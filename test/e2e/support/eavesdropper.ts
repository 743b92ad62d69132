import mqtt from "mqtt";
import { keysOf, seal, unseal } from "../../../src/link/seal";

export const secretIn = (link: string) => link.slice(-64);

/** Listens on the embedded relay to the topics of a code, from the start: what is retained comes first. */
export async function eavesdrop(link: string) {
  const page = new URL(link.split("#")[0]);
  const keys = keysOf(secretIn(link));
  const address = new URL("relay", page).href.replace("http", "ws");
  const client = await mqtt.connectAsync(address, { wsOptions: { origin: page.origin }, reconnectPeriod: 0 });
  const frames: { slot: string; payload: Buffer; isRetained: boolean; word }[] = [];
  client.on("message", (topic, payload, { retain }) => {
    const slot = topic.slice(keys.root.length);
    frames.push({ slot, payload, isRetained: retain, word: unseal(keys, slot, payload) });
  });
  await client.subscribeAsync(`${keys.root}#`);
  return {
    frames,
    /** All that someone who holds the code has read. */
    read: () => JSON.stringify(frames.map(({ word }) => word)),
    /** As someone who holds the code. */
    say: (slot: string, word: object, retain = false) =>
      client.publishAsync(keys.root + slot, Buffer.from(seal(keys, slot, word)), { qos: 1, retain }),
    end: () => client.endAsync(),
  };
}

/** The slots of a code in which the relay holds something. */
export async function retainedSlots(link: string) {
  const ear = await eavesdrop(link);
  // It comes back after whatever was retained.
  await ear.say("probe", {});
  while (!ear.frames.some(({ slot }) => slot === "probe")) await new Promise((resolve) => setTimeout(resolve, 10));
  await ear.end();
  return ear.frames.flatMap(({ slot, isRetained }) => (isRetained ? slot : []));
}
