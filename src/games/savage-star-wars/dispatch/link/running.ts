import { computed, effect, signal, untracked } from "@preact/signals";
import { link, linkLine } from "../../state/link";
import { abroad } from "../abroad";
import { startPostman } from "../postman";
import { alertPlayer } from "./alerts";
import { Hosting } from "./hosting";
import { hostLine, visitorLine } from "./standing";
import { Visiting } from "./visiting";

// Runs the link for as long as the device has one. Loading this file starts it.

const running = signal<Hosting | Visiting | undefined>(undefined);

export const hosting = computed(() => (running.value instanceof Hosting ? running.value : undefined));
export const visiting = computed(() => (running.value instanceof Visiting ? running.value : undefined));

/** Answering the house rules is no reason to connect again. */
const identity = computed(() => JSON.stringify({ ...link.value, answered: undefined }));

// This comes before the postman's effect and its round, which so never sees the side of a link that has gone.
effect(() => {
  void identity.value;
  const code = link.peek();
  const side = untracked(() => (code?.role === "host" ? new Hosting(code) : code ? new Visiting(code) : undefined));
  abroad.value = running.value = side;
  if (side) untracked(startPostman);
  return () => side?.stop();
});

effect(
  () => void (linkLine.value = hosting.value ? hostLine(hosting.value) : visiting.value && visitorLine(visiting.value)),
);

effect(() => {
  const side = visiting.value;
  return side && untracked(() => alertPlayer(side));
});

for (const event of ["storage", "pageshow"]) addEventListener(event, () => running.peek()?.readOtherTabs());
