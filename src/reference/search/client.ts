import type { Corpus } from "./documents";
import type { Answer } from "./search-index";
import type { Request } from "./worker";

let worker: Worker | undefined;
let indexed: Corpus | undefined;
/** The worker answers in the order that it was asked. */
const waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Answer>) => waiting.shift()?.resolve(data);
  started.onerror = () => {
    started.terminate();
    worker = indexed = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Error("The search worker failed"));
  };
  return started;
}

function send(request: Request): void {
  worker ??= start();
  worker.postMessage(request);
}

/** Indexes off the main thread. The texts are sent from here so that the prose is downloaded only once. */
export function prepareSearch(corpus: Corpus): void {
  if (corpus !== indexed) send({ corpus });
  indexed = corpus;
}

export function search(corpus: Corpus, query: string, among?: readonly string[]): Promise<Answer> {
  prepareSearch(corpus);
  return new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    send({ query, among });
  });
}
