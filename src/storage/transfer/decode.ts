import { IMPORT_LIMITS, ImportError } from "./import-error";

function guessUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, the zero half of each ASCII character gives it away.
  const zero = bytes.subarray(0, 64).indexOf(0);
  return zero < 0 ? undefined : zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** Reads UTF-8, UTF-16 or Windows-1252, as editors save them. */
function decodeText(bytes: Uint8Array): string {
  const utf16 = guessUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    // As a stream, so that a file cut inside a character is still taken for UTF-8.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // One bad byte in a UTF-8 file would turn all its accents to nonsense if it were read as Windows-1252.
    if (/[À-ÿ’]/.test(new TextDecoder().decode(bytes))) throw new ImportError({ cause: "malformed" });
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

export async function readFileText(file: Blob): Promise<string> {
  if (file.size > IMPORT_LIMITS.bytes) throw new ImportError({ cause: "too-large" });
  const buffer = await file.arrayBuffer().catch(() => {
    throw new ImportError({ cause: "unreadable" });
  });
  return decodeText(new Uint8Array(buffer));
}
