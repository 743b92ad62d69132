import { effect } from "@preact/signals";
import { render, type JSX } from "preact";
import { activeCharacter } from "../../state/active-character";
import { loadTexts } from "../../words/entry-text";
import { PaperSheet } from "./paper-sheet";
import "./paper.css";

const paper = document.createElement("div");
paper.className = "paper";

let offered: JSX.Element | undefined;

/** Has another sheet printed in place of the character's, until the function that it gives is called. */
export function offerPaper(sheet: JSX.Element): () => void {
  offered = sheet;
  return () => {
    if (offered === sheet) offered = undefined;
  };
}

function characterOnScreen(): JSX.Element | undefined {
  const character = activeCharacter.value;
  return character && document.querySelector("main .sheet") ? <PaperSheet character={character} /> : undefined;
}

function layOut(): void {
  const sheet = offered ?? characterOnScreen();
  if (!sheet) return;
  render(sheet, paper);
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
