import { signal } from "@preact/signals";
import { LONGEST_TYPED } from "../../../../ui/long-paste";
import { isPanelOpen } from "../../../../ui/panels";

/** The part of a panel's draft that says what is being imported. */
interface Source {
  text: string;
  fileName: string;
  /** The text is held in memory instead, and does not outlive the page. */
  isLong: boolean;
}

const longText = signal("");

export function sourceOf(text: string, fileName = ""): Source {
  const isLong = text.length > LONGEST_TYPED;
  longText.value = isLong ? text : "";
  return { text: isLong ? "" : text, fileName, isLong };
}

export const textOf = ({ text, isLong }: Source): string => (isLong ? longText.value : text);

export function forgetLongText(panel: string): void {
  if (!isPanelOpen(panel)) longText.value = "";
}
