/** A name that every file system takes, whatever the player called the character. */
export function fileName(title: string, date = new Date()): string {
  const words = title.normalize().match(/[\p{L}\p{N}]+/gu) ?? ["datapad"];
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0"));
  return `${[...words.join("-")].slice(0, 50).join("")}-${day.join("-")}.json`;
}

export function jsonFile(title: string, text: string): File {
  return new File([text], fileName(title), { type: "application/json" });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Chrome on Android shares text files but refuses JSON; the import takes any extension. */
const asText = (file: File): File => new File([file], file.name.replace(/json$/, "txt"), { type: "text/plain" });

export const canShareFiles = (): boolean => navigator.canShare?.({ files: [asText(jsonFile("", ""))] }) ?? false;

/** Opens the share sheet, or downloads where it fails. Resolves false if the player backed out. */
export async function shareFiles(files: File[]): Promise<boolean> {
  try {
    await navigator.share({ files: files.map(asText) });
  } catch (error) {
    if ((error as Error).name === "AbortError") return false;
    files.forEach(download);
  }
  return true;
}
