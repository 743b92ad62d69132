import type { SearchDocument } from "./documents";
import type { Answer } from "./search-index";
import type { Request } from "./worker";

let worker: Worker | undefined;
let indexed: readonly SearchDocument[] | undefined;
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

/** Indexes off the main thread. The documents are sent from here so that the prose is downloaded only once. */
export function prepareSearch(documents: readonly SearchDocument[]): void {
  if (documents !== indexed) send({ documents });
  indexed = documents;
}

export function search(
  documents: readonly SearchDocument[],
  query: string,
  among?: readonly string[],
): Promise<Answer> {
  prepareSearch(documents);
  return new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    send({ query, among });
  });
}
