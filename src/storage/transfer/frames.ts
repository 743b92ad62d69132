/** Characters of text in one code of a loop: about 60 dots a side, which a camera reads from a screen at a glance. */
export const FRAME_LENGTH = 290;
/** A single code of more characters has dots fine enough for a shaky or dim picture to lose. */
export const EASY_CODE_LENGTH = 2 * FRAME_LENGTH;
export const MOST_FRAMES = 400;

const FRAME = /^datapad:([^:]{1,16}):(\d{1,3})\/(\d{1,3}):(.+)$/s;

/** The parts of one text that a camera has seen so far. */
export interface Gathered {
  loop: string;
  parts: (string | undefined)[];
}

/** A link ends with the checksum of its data, which tells its frames from those of another loop. */
export function framesOf(link: string): string[] {
  const count = Math.ceil(link.length / FRAME_LENGTH);
  const length = Math.ceil(link.length / count);
  const loop = link.slice(-8, -2);
  return Array.from(
    { length: count },
    (_, index) => `datapad:${loop}:${index + 1}/${count}:${link.slice(index * length, (index + 1) * length)}`,
  );
}

/** Frames come in any order, and again. One of another loop starts afresh. Undefined if the code is no frame. */
export function addFrame(gathered: Gathered | undefined, code: string): Gathered | undefined {
  const [, loop, place, total, part] = FRAME.exec(code) ?? [];
  const [index, count] = [Number(place) - 1, Number(total)];
  if (!loop || index < 0 || index >= count || count > MOST_FRAMES) return undefined;
  const isSameLoop = gathered?.loop === loop && gathered.parts.length === count;
  const parts = isSameLoop ? gathered.parts : Array.from({ length: count }, () => undefined);
  return { loop, parts: parts.with(index, part) };
}

export const wholeText = ({ parts }: Gathered): string | undefined =>
  parts.includes(undefined) ? undefined : parts.join("");
