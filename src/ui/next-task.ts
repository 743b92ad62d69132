interface Scheduler {
  postTask(work: () => void, options: { priority: "user-blocking" }): Promise<void>;
}

const { scheduler } = globalThis as { scheduler?: Scheduler };

/** Ends the current task, yet runs before the next frame. Safari has no such queue, and timers would skip a frame. */
export function inNextTask(work: () => void): void {
  if (scheduler) void scheduler.postTask(work, { priority: "user-blocking" });
  else queueMicrotask(work);
}
