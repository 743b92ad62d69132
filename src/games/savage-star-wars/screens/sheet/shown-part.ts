import { signal } from "@preact/signals";

export type Part = "skills" | "combat" | "edges" | "bag";

export const shownPart = signal<Part>("skills");
