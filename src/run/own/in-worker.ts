// A user's module runs in a worker, where whatever it does can be stopped.

import { hasCode, throwIfAborted } from "../../base/support/errors.ts";
import { chooseSeed } from "../../base/support/random.ts";
import { chooseTimeout, type StopOptions } from "../../base/work/deadline.ts";
import { Pool } from "../../base/work/pool.ts";
import { zeroCounters } from "../../methods/method.ts";
import type { Board } from "../../problem/board.ts";
import type { DriveOptions, RunResult, Turns } from "../driver.ts";
import type { MethodDescription } from "../registry.ts";
import { asLoadError, hardTimeout, loadTimeout, resolveMethodName } from "./load.ts";
import type { OwnWorker } from "./worker.ts";
import script from "./worker.ts?bundled";

/** A worker outlives its run by this long, so that a series of boards does not start one for each. */
const LINGER_MILLISECONDS = 20;
let lingering: { pool: Pool<OwnWorker>; timer: ReturnType<typeof setTimeout> } | undefined;

function takeWorker(): Pool<OwnWorker> {
  const pool = lingering?.pool ?? new Pool<OwnWorker>(script, { threads: 1 });
  clearTimeout(lingering?.timer);
  lingering = undefined;
  return pool;
}

function letLinger(pool: Pool<OwnWorker>): void {
  takeWorker().stop();
  lingering = { pool, timer: setTimeout(() => takeWorker().stop(), LINGER_MILLISECONDS) };
}

export class ModuleInWorker {
  readonly facts: MethodDescription;
  readonly #pool: Pool<OwnWorker>;
  #isAtRest = true;

  static async load(name: string, { signal, timeout }: StopOptions): Promise<ModuleInWorker> {
    const pool = takeWorker();
    const seconds = loadTimeout(timeout);
    try {
      const url = resolveMethodName(name);
      return new ModuleInWorker(
        await pool.call((api) => api.load(name, url), { signal, timeout: seconds }),
        pool,
      );
    } catch (error) {
      pool.stop();
      throw asLoadError(name, error, seconds);
    }
  }

  constructor(facts: MethodDescription, pool: Pool<OwnWorker>) {
    this.facts = facts;
    this.#pool = pool;
  }

  async *drive(board: Board, { signal, onSolution, onStep, ...given }: DriveOptions): Turns {
    const options = { ...given, seed: chooseSeed(given.seed) };
    const timeout = chooseTimeout(options.timeout);
    let latest = this.#unstarted(board, options.seed);
    this.#isAtRest = false;
    await this.#pool.call((api) => api.begin(board, options, onSolution !== undefined), { signal });
    for (;;) {
      const limit = { signal, timeout: hardTimeout(timeout) - Math.min(latest.seconds, timeout) };
      const turn = await this.#pool
        .call((api) => api.advance(), limit)
        .catch((error) => (hasCode(error, "timeout") ? undefined : Promise.reject(error)));
      // It never ticked, so its worker was ended.
      if (!turn) return { ...latest, seconds: timeout };
      for (const event of turn.events) {
        if (Array.isArray(event)) onSolution?.(event);
        else onStep?.(event);
      }
      this.#isAtRest = turn.done === true;
      if (turn.done) return turn.value;
      latest = turn.value ?? latest;
      yield latest;
      throwIfAborted(signal);
    }
  }

  close(): void {
    if (this.#isAtRest) letLinger(this.#pool);
    else this.#pool.stop();
  }

  #unstarted({ n }: Board, seed: number): RunResult {
    const { name: method, revision, can } = this.facts;
    const nothing = { counters: zeroCounters(), seconds: 0, reason: null, solutions: 0, claim: null };
    return {
      n,
      outcome: "timeout",
      queens: null,
      method,
      revision,
      seed: can.random ? seed : null,
      ...nothing,
    };
  }
}
