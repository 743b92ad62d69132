import { LARGEST_PACKET } from "./limits.ts";

const LONGEST_HEADER = 5;

/** An MQTT header is a byte of type, then the length of the rest, 7 bits a byte. Undefined while it is incomplete. */
function announcedSize(header: number[]): number | undefined {
  const digits = header.slice(1);
  if ((digits.at(-1) ?? 0x80) >= 0x80) return header.length < LONGEST_HEADER ? undefined : Infinity;
  return header.length + digits.reduceRight((size, digit) => size * 0x80 + (digit & 0x7f), 0);
}

/**
 * aedes has no limit of size, and would gather the 256 MB that a packet may announce.
 * @returns a reader of chunks, which answers false as soon as a header announces too much
 */
export function wholePackets(onPacket: (packet: Buffer) => void): (chunk: Buffer) => boolean {
  const header: number[] = [];
  let packet: Buffer | undefined;
  let filled = 0;

  return (chunk) => {
    for (let read = 0; read < chunk.length;) {
      if (!packet) {
        header.push(chunk.readUInt8(read++));
        const size = announcedSize(header);
        if (size === undefined) continue;
        if (size > LARGEST_PACKET) return false;
        packet = Buffer.allocUnsafe(size);
        packet.set(header);
        filled = header.splice(0).length;
      }
      const copied = chunk.copy(packet, filled, read);
      read += copied;
      filled += copied;
      if (filled < packet.length) break;
      onPacket(packet);
      packet = undefined;
    }
    return true;
  };
}
