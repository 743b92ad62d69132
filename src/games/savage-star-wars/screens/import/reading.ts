import { signal, type ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { readInSteps, type Reading } from "../../import/read";
import type { Steps } from "../../import/steps";

export type Reader<Read> = (text: string) => Steps<Reading<Read>>;

export interface Progress<Read = unknown> {
  /** From 0 to 1, until there is a reading or an error. */
  share?: number;
  reading?: Reading<Read>;
  error?: unknown;
}

interface Job {
  text: string;
  read: Reader<unknown>;
  progress: ReadonlySignal<Progress>;
  ended: Promise<Progress>;
  stop: () => void;
}

/** In milliseconds: the page draws and takes taps between two slices. */
const SLICE = 30;

function start(text: string, read: Reader<unknown>): Job {
  const steps = read(text);
  const progress = signal<Progress>({ share: 0 });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (): Progress => {
    const until = performance.now() + SLICE;
    try {
      let step = steps.next();
      while (!step.done && performance.now() < until) step = steps.next();
      return step.done ? { reading: step.value } : { share: step.value };
    } catch (error) {
      return { error };
    }
  };
  const ended = new Promise<Progress>((resolve) => {
    const work = (): void => {
      const reached = (progress.value = slice());
      if (reached.share === undefined) resolve(reached);
      else timer = setTimeout(work);
    };
    work();
  });
  return { text, read, progress, ended, stop: () => clearTimeout(timer) };
}

let current: Job | undefined;

/** One text is read at a time. A panel takes over the reading that was begun before it opened. */
function jobFor(text: string, read: Reader<unknown>): Job {
  if (current?.text === text && current.read === read) return current;
  current?.stop();
  return (current = start(text, read));
}

/** A limit is met well within this many milliseconds. */
const FIRST_LOOK = 500;

/** Begins to read actors, and throws a refusal that comes quickly. A later one is the panel's to show. */
export async function beginReading(text: string): Promise<void> {
  const waited = new Promise<Progress>((resolve) => setTimeout(resolve, FIRST_LOOK, {}));
  const { error } = await Promise.race([jobFor(text, readInSteps).ended, waited]);
  if (error === undefined) return;
  current = undefined;
  throw error;
}

/** The work stops when the text changes or the component goes. */
export function useReading<Read>(text: string, read: Reader<Read>): Progress<Read> {
  const job = useMemo(() => (text ? jobFor(text, read) : undefined), [text, read]);
  useEffect(
    () => () => {
      job?.stop();
      if (current === job) current = undefined;
    },
    [job],
  );
  return (job?.progress.value ?? {}) as Progress<Read>;
}
