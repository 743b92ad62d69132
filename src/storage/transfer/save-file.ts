/** A name that every file system takes, whatever the player called the character. */
export function fileName(title: string, date = new Date()): string {
  const words = title.normalize().match(/[\p{L}\p{N}]+/gu) ?? ["datapad"];
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0"));
  return `${[...words.join("-")].slice(0, 50).join("")}-${day.join("-")}.json`;
}

/** A replacement character is escaped, or the file would be read back as one that is not UTF-8. */
export function jsonFile(title: string, text: string): File {
  return new File([text.replaceAll("\ufffd", "\\ufffd")], fileName(title), { type: "application/json" });
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Chrome on Android shares text files but refuses JSON; the import takes any extension. */
const asText = (file: File): File => new File([file], file.name.replace(/json$/, "txt"), { type: "text/plain" });

/** In an installed iOS app a download can fail in silence. Only Safari has this property. */
const mustShare = (): boolean => Reflect.get(navigator, "standalone") === true;

/** Whether sending is a second way to save a file, worth a button of its own. */
export const canAlsoShare = (): boolean =>
  !mustShare() && (navigator.canShare?.({ files: [asText(jsonFile("", ""))] }) ?? false);

/** The share sheet failed where nothing can stand in for it. */
export class ShareError extends Error {}

export type SavingWay = "download" | "share";

/** Resolves false if the player backed out. A download gives no signal, so it counts once started. */
export async function saveFiles(files: File[], way: SavingWay = "download"): Promise<boolean> {
  if (way === "share" || mustShare()) {
    try {
      await navigator.share({ files: files.map(asText) });
      return true;
    } catch (error) {
      if ((error as Error).name === "AbortError") return false;
      if (mustShare()) throw new ShareError("The share sheet failed", { cause: error });
    }
  }
  files.forEach(download);
  return true;
}
