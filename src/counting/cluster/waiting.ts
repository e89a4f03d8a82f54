import { setTimeout as delay } from "node:timers/promises";
import { abortError } from "../../base/support/errors.ts";

/** Sleeps, but wakes without an error as soon as the signal aborts. */
export function sleep(seconds: number, signal?: AbortSignal): Promise<void> {
  return delay(seconds * 1000, undefined, { signal }).catch(() => undefined);
}

/** Stops waiting for a promise that cannot be cancelled, such as a command to a server that is away. */
export function unlessAborted<Result>(promise: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(abortError(signal));
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

/** Gives clean-up a short while. Whatever it leaves undone, the other workers repair. */
export async function tryBriefly(cleanUp: Promise<unknown>): Promise<void> {
  await unlessAborted(cleanUp, AbortSignal.timeout(2000)).catch(() => undefined);
}
