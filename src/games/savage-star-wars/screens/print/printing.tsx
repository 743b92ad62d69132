import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "../../../../i18n/language";
import type { Language } from "../../../../i18n/localized";
import { loadSummaries } from "../../../../reference/prose";
import { activeCharacter } from "../active-character";
import { PaperSheet } from "./paper-sheet";
import "./paper.css";

const summaries: Partial<Record<Language, Record<string, string>>> = {};

/** Should they fail to load, the sheet prints with names alone. */
async function fetchSummaries(): Promise<void> {
  const wanted = language();
  summaries[wanted] ??= await loadSummaries(wanted).catch(() => undefined);
}

const paper = document.createElement("div");
paper.className = "paper";

function layOut(): void {
  const character = activeCharacter.value;
  if (!character || !document.querySelector("main .sheet")) return;
  render(<PaperSheet character={character} summaries={summaries[language()] ?? {}} />, paper);
  document.body.append(paper);
}

function putAway(): void {
  render(null, paper);
  paper.remove();
}

let following: unknown;

/** Makes the browser's own Print give the paper sheet. */
export function preparePaper(): void {
  following ??= effect(() => void fetchSummaries());
  addEventListener("beforeprint", layOut);
  addEventListener("afterprint", putAway);
}

/** The sheet must be on screen. */
export async function printSheet(): Promise<void> {
  preparePaper();
  await fetchSummaries();
  await new Promise(requestAnimationFrame);
  print();
}
