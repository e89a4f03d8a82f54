import { requireSeconds } from "../support/arguments.ts";
import { hasCode, NQueensError, throwIfAborted } from "../support/errors.ts";
import { formatDuration } from "../support/text.ts";

/** The two ways to stop long work. */
export interface StopOptions {
  signal?: AbortSignal;
  /** The seconds after which the work is given up. */
  timeout?: number;
}

/** `setTimeout` fires at once if asked for more, which is 25 days. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** The caller's timeout once checked, or Infinity. */
export function chooseTimeout(timeout = Number.POSITIVE_INFINITY): number {
  return requireSeconds(["The timeout", "timeout"], timeout);
}

/** `subject` starts the sentence: "The count". */
export function timeoutError(subject: string, seconds: number): NQueensError {
  const message = `${subject} did not finish within ${formatDuration(seconds)}.`;
  return new NQueensError("timeout", message, { option: "timeout" });
}

/** Runs `work` with a signal that aborts with the caller's, or when the time is up. Then the code is `timeout`. */
export async function withDeadline<Result>(
  subject: string,
  { signal, timeout }: StopOptions,
  work: (signal: AbortSignal | undefined) => Promise<Result>,
): Promise<Result> {
  throwIfAborted(signal);
  if (timeout === undefined) return work(signal);
  const deadline = performance.now() + chooseTimeout(timeout) * 1000;
  const stopper = new AbortController();
  const stop = () => stopper.abort(signal?.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watch = () => {
    const left = deadline - performance.now();
    if (left > 0) timer = setTimeout(watch, Math.min(left, LONGEST_TIMER));
    else stop();
  };
  signal?.addEventListener("abort", stop);
  watch();
  try {
    return await work(stopper.signal);
  } catch (error) {
    const isLate = hasCode(error, "aborted") && stopper.signal.aborted && !signal?.aborted;
    throw isLate ? timeoutError(subject, timeout) : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}
