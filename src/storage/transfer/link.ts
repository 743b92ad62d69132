import { IMPORT_LIMITS, ImportError } from "./import-error";

export const LINK_PARAMETER = "import";

/** The route of a linked table's code. */
export const JOIN_PATH = "/join";

/** Chat apps cut longer messages. */
export const LINK_CAPACITY = 4000;

/** Ends the data, so that a link cut short is told from one wrapped over several lines. */
const END = ".z";

/** Compresses a text to characters that a URL fragment takes as they are. */
export async function packText(text: string): Promise<string> {
  // "deflate" rather than "deflate-raw": its checksum catches a link altered on the way.
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") + END;
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const SLICE = 1024;
  let offset = 0;
  // Small slices, because a browser expands a whole chunk before the size can be checked.
  const source = new ReadableStream<BufferSource>({
    pull: (stream) => (offset < bytes.length ? stream.enqueue(bytes.slice(offset, (offset += SLICE))) : stream.close()),
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > IMPORT_LIMITS.bytes) {
      reader.cancel().catch(() => undefined);
      throw new ImportError({ cause: "too-large" });
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

export async function unpackText(packed: string): Promise<string> {
  const end = packed.indexOf(END);
  try {
    if (end < 0) throw new ImportError({ cause: "broken-link" });
    const base64 = packed.slice(0, end).replace(/[\s>]/g, "").replaceAll("-", "+").replaceAll("_", "/");
    return await inflate(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError({ cause: "broken-link" });
  }
}

/** The packed part of a share link in a message. A link inside an exported character's notes does not count. */
export function findLink(text: string): string | undefined {
  const marker = `?${LINK_PARAMETER}=`;
  const start = text.indexOf(marker);
  return start < 0 || /\{\s*"/.test(text.slice(0, start)) ? undefined : text.slice(start + marker.length);
}

/** A line may break anywhere in it. */
const INVITATION = new RegExp(
  `${Array.from(`#${JOIN_PATH}?`, (sign) => `[${sign}][\\s>]{0,20}`).join("")}([^]{0,2000})`,
  "i",
);

/** The route that a table's code in a message leads to, though mail has wrapped or quoted it. */
export function findInvitation(text: string): string | undefined {
  const found = /\{\s*"/.test(text) ? null : INVITATION.exec(text);
  if (!found) return undefined;
  const unwrapped = (found[1] ?? "").replace(/\s*\n[\s>]*/g, "").replace(/&amp;/gi, "&");
  const query = /^(.*?key=[0-9a-f]{64}|\S*)/i.exec(unwrapped)?.[0] ?? "";
  return `${JOIN_PATH}?${query === query.toUpperCase() ? query.toLowerCase() : query}`;
}
