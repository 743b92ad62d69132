/** A longer text has its source elsewhere. A text area would freeze laying it out, and a draft would crowd the log. */
export const LONGEST_TYPED = 200_000;

/** For `onPaste` around a text field: hands such a text over, and keeps it out of the field. */
export const takingLongPaste =
  (take: (text: string) => void) =>
  (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TYPED) return;
    event.preventDefault();
    take(pasted);
  };
