import { IMPORT_LIMITS, ImportError } from "./import-error";

export async function readFileText(file: Blob): Promise<string> {
  if (file.size > IMPORT_LIMITS.bytes) throw new ImportError({ cause: "too-large" });
  try {
    const { default: detect } = await import("detect-file-encoding-and-language");
    const { encoding } = await detect(file);
    // French or English that is not Unicode is Windows-1252, whatever language a portrait's bytes may look like.
    const decoder = new TextDecoder(encoding?.startsWith("UTF") ? encoding : "windows-1252");
    // As a stream, because Node 20 otherwise reads Windows-1252 as Latin-1.
    return decoder.decode(await file.arrayBuffer(), { stream: true });
  } catch (error) {
    throw new ImportError({ cause: error instanceof RangeError ? "encoding" : "unreadable" });
  }
}
