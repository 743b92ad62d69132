/** Long work that can be paused or dropped between its steps. Each step yields how far it has come, from 0 to 1. */
export type Steps<Result> = Generator<number, Result, undefined>;

/** Work that pauses, with no measure of how far it has come. */
export type Work<Result = void> = Generator<undefined, Result, undefined>;

/** Work that makes up the stretch from `from` to `to` of a larger one. */
export function* stretch<Result>(steps: Steps<Result>, from: number, to: number): Steps<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

export function* pausingAt<Result>(work: Work<Result>, share: number): Steps<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield share;
  }
}

export function* mapInSteps<From, To>(list: readonly From[], change: (one: From, place: number) => To): Steps<To[]> {
  const changed: To[] = [];
  for (const [place, one] of list.entries()) {
    changed.push(change(one, place));
    yield changed.length / list.length;
  }
  return changed;
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
