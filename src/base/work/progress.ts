export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The time spent so far, including that before a resumption. */
  seconds: number;
  /** An estimate. It is Infinity while there is nothing to judge by. */
  secondsLeft: number;
}

/** The progress of work that goes on at the pace that it has had so far. */
export function progressAt(fraction: number, seconds: number): Progress {
  const secondsLeft = fraction > 0 ? Math.max(0, seconds / fraction - seconds) : Number.POSITIVE_INFINITY;
  return { fraction, seconds, secondsLeft };
}

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** The expected pace counts for as much as this many seconds of measurement. */
const EXPECTATION_SECONDS = 0.5;

/** Work is in any one unit. */
interface Workload {
  total: number;
  /** Less than `total` where the work is resumed. */
  left?: number;
  /** The work per second to go by, until there are measurements. Without it, only those count. */
  expectedPace: number | undefined;
  earlierSeconds?: number;
}

/** Turns finished work into reports of progress. It reports at its start, ten times a second, and at its end. */
export class ProgressMeter {
  readonly #load: Workload;
  readonly #onProgress: ((progress: Progress) => void) | undefined;
  readonly #startedAt = performance.now();
  #reportedAt = 0;
  #done = 0;
  #first: { done: number; seconds: number } | undefined;

  constructor(load: Workload, onProgress?: (progress: Progress) => void) {
    this.#load = load;
    this.#onProgress = onProgress;
    this.#report(load.left ?? load.total);
  }

  get seconds(): number {
    return (this.#load.earlierSeconds ?? 0) + (performance.now() - this.#startedAt) / 1000;
  }

  advance(work: number): void {
    this.#done += work;
    if (performance.now() - this.#reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    this.#report(Math.max(0, (this.#load.left ?? this.#load.total) - this.#done));
  }

  /** For work that tells what fraction of it is done. A fraction that falls back is passed over. */
  reach(fraction: number): void {
    this.advance(Math.max(0, fraction * this.#load.total - this.#done));
  }

  finish(): void {
    this.#report(0);
  }

  #paceAfter(spent: number): number {
    const { expectedPace } = this.#load;
    if (expectedPace !== undefined)
      return (this.#done + EXPECTATION_SECONDS * expectedPace) / (spent + EXPECTATION_SECONDS);
    if (this.#done === 0) return 0;
    // The wait for the first result may be mostly a start-up. So the pace is that of a time at least as long after it.
    this.#first ??= { done: this.#done, seconds: spent };
    const { done, seconds } = this.#first;
    return spent > 2 * seconds ? (this.#done - done) / (spent - seconds) : 0;
  }

  #report(left: number): void {
    const { total } = this.#load;
    this.#reportedAt = performance.now();
    const pace = this.#paceAfter((this.#reportedAt - this.#startedAt) / 1000);
    const fraction = left > 0 ? Math.max(0, 1 - left / total) : 1;
    this.#onProgress?.({ fraction, seconds: this.seconds, secondsLeft: left && left / pace });
  }
}
