import { hasCode, messageOf } from "../base/support/errors.ts";
import { Pool } from "../base/work/pool.ts";
import type { MethodFacts } from "../methods/method.ts";
import { asLoadError, hardTimeout, loadTimeout, resolveMethodName } from "../run/own/load.ts";
import { WARM_UP_SECONDS } from "./clock.ts";
import type { TrialOutcome } from "./comparison.ts";
import type { Attempt, TrialSettings, TrialWorker } from "./trial-worker.ts";
import script from "./trial-worker.ts?bundled";

export function lostTrial(seed: number, outcome: TrialOutcome, message: string): Attempt {
  return { seed, outcome, seconds: null, counters: null, solutions: 0, message, queens: null };
}

/** Workers that run one method only, so that no other method's types shape how it is compiled. */
export class Runner {
  readonly #pool: Pool<TrialWorker>;

  constructor(name: string, signal: AbortSignal | undefined, timeout?: number) {
    const [url, seconds] = [resolveMethodName(name), loadTimeout(timeout)];
    this.#pool = new Pool<TrialWorker>(script, {
      // A signal of its own, since Node warns of a leak when more than ten listen to one. Safari 16 has no `any`.
      signal: signal && (AbortSignal.any?.([signal]) ?? signal),
      setUp: (call) =>
        call((api) => api.load(name, url), { timeout: seconds }).catch((error) =>
          Promise.reject(asLoadError(name, error, seconds)),
        ),
    });
  }

  facts(): Promise<MethodFacts> {
    return this.#pool.call((api) => api.facts());
  }

  async warmUp(settings: TrialSettings): Promise<void> {
    const timeout = hardTimeout(WARM_UP_SECONDS.fresh);
    try {
      await this.#pool.call((api) => api.warmUp(settings), { timeout, muted: true });
    } catch (error) {
      // A run that overstays its warm-up is long enough to need none, and a crash will recur in a trial.
      if (hasCode(error, "aborted")) throw error;
    }
  }

  async attempt(settings: TrialSettings, seed: number): Promise<Attempt> {
    const timeout = hardTimeout(settings.timeout);
    try {
      const { needsRepeats, ...attempt } = await this.#pool.call((api) => api.attempt(settings, seed), {
        timeout,
      });
      if (!needsRepeats) return attempt;
      const seconds = await this.#pool.call((api) => api.repeat(settings, attempt), { timeout, muted: true });
      return { ...attempt, seconds };
    } catch (error) {
      if (hasCode(error, "aborted")) throw error;
      const isWrong = hasCode(error, "self-check");
      if (!hasCode(error, "timeout")) return lostTrial(seed, isWrong ? "wrong" : "error", messageOf(error));
      const message = "It yielded no tick in time, so its worker was ended and its counters are lost.";
      return { ...lostTrial(seed, "timeout", message), seconds: settings.timeout };
    }
  }

  stop(): void {
    this.#pool.stop();
  }
}
