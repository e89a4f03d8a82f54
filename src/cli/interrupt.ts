import { stopSignals } from "../internal.ts";
import { STATUS } from "./status.ts";

/** Ctrl-C reaches the whole process group, and a launcher such as npx passes its own copy on as well. */
const ECHO_MILLISECONDS = 1000;

/**
 * A signal that aborts on the first of the `stopSignals`, for commands with something to save or clean up.
 * Another, unless it is a mere echo, ends the process at once.
 */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = () => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MILLISECONDS) process.exit(STATUS.interrupted);
    controller.abort();
  };
  for (const name of stopSignals) process.on(name, interrupt);
  return controller.signal;
}

/**
 * Ends the process on any of the `stopSignals` while `work` runs, unless the command handles them itself.
 * Unlike the default, this runs the exit hooks that remove a half-written file. `work` must let events run.
 */
export async function exitOnInterrupt<Result>(work: () => Promise<Result>): Promise<Result> {
  if (process.listenerCount("SIGINT") > 0) return work();
  const exit = () => process.exit(STATUS.interrupted);
  for (const name of stopSignals) process.on(name, exit);
  try {
    return await work();
  } finally {
    for (const name of stopSignals) process.off(name, exit);
  }
}
