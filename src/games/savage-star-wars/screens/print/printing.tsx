import { effect } from "@preact/signals";
import { render } from "preact";
import { activeCharacter } from "../../state/active-character";
import { loadTexts } from "../../words/entry-text";
import { PaperSheet } from "./paper-sheet";
import "./paper.css";

const paper = document.createElement("div");
paper.className = "paper";

function layOut(): void {
  const character = activeCharacter.value;
  if (!character || !document.querySelector("main .sheet")) return;
  render(<PaperSheet character={character} />, paper);
  document.body.append(paper);
}

function putAway(): void {
  render(null, paper);
  paper.remove();
}

let following: unknown;

/** Makes the browser's own Print give the paper sheet. Resolves once the rules' texts are there. */
export async function preparePaper(): Promise<void> {
  following ??= effect(() => void loadTexts());
  addEventListener("beforeprint", layOut);
  addEventListener("afterprint", putAway);
  await loadTexts();
}

/** The sheet must be on screen. */
export async function printSheet(): Promise<void> {
  await preparePaper();
  await new Promise(requestAnimationFrame);
  print();
}
