import { signal } from "@preact/signals";
import { isPanelOpen } from "../../../../ui/panels";

/** The part of a panel's draft that says what is being imported. */
export interface Source {
  text: string;
  fileName: string;
  /** The text is held in memory instead, and does not outlive the page. */
  isLong: boolean;
}

/** A draft is stored at every tap, and a text area lays out all that it holds. */
const LONGEST_DRAFT = 200_000;

const longText = signal("");

export const isLongText = (text: string): boolean => text.length > LONGEST_DRAFT;

export function sourceOf(text: string, fileName = ""): Source {
  const isLong = isLongText(text);
  longText.value = isLong ? text : "";
  return { text: isLong ? "" : text, fileName, isLong };
}

export const textOf = ({ text, isLong }: Source): string => (isLong ? longText.value : text);

export function forgetLongText(panel: string): void {
  if (!isPanelOpen(panel)) longText.value = "";
}
