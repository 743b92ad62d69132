import { signal } from "@preact/signals";

/** The width at which `.columns` has two. */
const wide = matchMedia("(min-width: 48rem)");

/** The open card lies beside the order of play, and not within it. */
export const isSideBySide = signal(wide.matches);

wide.addEventListener("change", () => (isSideBySide.value = wide.matches));
