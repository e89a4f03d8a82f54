// Long work on the calling thread is a generator that yields every few milliseconds.
import { yieldToEvents } from "../platform/host.ts";
import { hasCode, throwIfAborted } from "../support/errors.ts";
import { chooseTimeout, type StopOptions, timeoutError, withDeadline } from "./deadline.ts";

const MILLISECONDS_BETWEEN_BREAKS = 20;

/** Work may yield one of these to wait for other threads. The `yield` gives what the promise gives. */
export type Wait = (signal: AbortSignal | undefined) => Promise<unknown>;

// biome-ignore lint/suspicious/noExplicitAny: each wait has a reply of its own type
export type Work<Value, Result> = Generator<Value | Wait, Result, any>;

export interface PumpOptions extends StopOptions {
  /** Leaves breaks out of `seconds` and of the timeout, so that the caller can pause the work. */
  untimedBreaks?: boolean;
}

export type Pumped<Result> = { seconds: number } & (
  | { isFinished: true; result: Result }
  | { isFinished: false; result?: undefined }
);

/** Runs work until it ends or its time is up. At each break, and once more on abort, it passes on the latest value. */
export async function* pumpInTurns<Value, Result>(
  work: Work<Value, Result>,
  { signal, timeout, untimedBreaks }: PumpOptions,
): AsyncGenerator<{ latest: Value; seconds: number }, Pumped<Result>, void> {
  const allowed = chooseTimeout(timeout) * 1000;
  throwIfAborted(signal);
  let startedAt = performance.now();
  let resumedAt = startedAt;
  const spent = () => performance.now() - startedAt;
  try {
    for (let reply: unknown; ; ) {
      const { done, value } = work.next(reply);
      if (done) return { isFinished: true, result: value, seconds: spent() / 1000 };
      reply = undefined;
      const now = performance.now();
      if (now - startedAt >= allowed) break;
      if (typeof value === "function") {
        const rest = { signal, timeout: (allowed - (now - startedAt)) / 1000 };
        reply = await withDeadline("The work", rest, value as Wait);
      } else if (now - resumedAt >= MILLISECONDS_BETWEEN_BREAKS || signal?.aborted) {
        yield { latest: value, seconds: (now - startedAt) / 1000 };
        await yieldToEvents();
        throwIfAborted(signal);
        resumedAt = performance.now();
        if (untimedBreaks) startedAt += resumedAt - now;
      }
    }
  } catch (error) {
    if (!hasCode(error, "timeout") || spent() < allowed) throw error;
  } finally {
    work.return(undefined as never);
  }
  return { isFinished: false, seconds: spent() / 1000 };
}

/** Takes every turn. If `onTurn` returns a promise, the work waits for it. */
export async function takeTurns<Value, Result>(
  turns: AsyncGenerator<Value, Result, void>,
  onTurn?: (value: Value) => unknown,
): Promise<Result> {
  try {
    for (;;) {
      const { done, value } = await turns.next();
      if (done) return value;
      await onTurn?.(value);
    }
  } finally {
    await turns.return(undefined as never);
  }
}

/** Runs work with breaks, in which other events run. Running out of time is a result here, not an error. */
export function pump<Value, Result>(
  work: Work<Value, Result>,
  options: PumpOptions & { onBreak?(latest: Value): unknown } = {},
): Promise<Pumped<Result>> {
  return takeTurns(pumpInTurns(work, options), ({ latest }) => options.onBreak?.(latest));
}

/** As `pump`, for work that is of no use unfinished. `subject` starts the sentence of its timeout. */
export async function pumpToEnd<Value, Result>(
  subject: string,
  work: Work<Value, Result>,
  options: PumpOptions & { onBreak?(latest: Value): unknown },
): Promise<Result> {
  const pumped = await pump(work, options);
  if (pumped.isFinished) return pumped.result;
  throw timeoutError(subject, options.timeout ?? pumped.seconds);
}

/** For work that is known to be short, or whose caller cannot wait. */
export function finishNow<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
