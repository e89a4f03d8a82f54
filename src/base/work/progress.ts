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
  /** The work per second to go by, until there are measurements. */
  expectedPace: number;
  earlierSeconds?: number;
}

/** Turns finished work into reports of progress. It reports at its start, ten times a second, and at its end. */
export class ProgressMeter {
  readonly #load: Workload;
  readonly #onProgress: ((progress: Progress) => void) | undefined;
  readonly #startedAt = performance.now();
  #reportedAt = 0;
  #done = 0;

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

  #report(left: number): void {
    const { total, expectedPace } = this.#load;
    this.#reportedAt = performance.now();
    const spent = (this.#reportedAt - this.#startedAt) / 1000;
    const pace = (this.#done + EXPECTATION_SECONDS * expectedPace) / (spent + EXPECTATION_SECONDS);
    const fraction = left > 0 ? Math.max(0, 1 - left / total) : 1;
    this.#onProgress?.({ fraction, seconds: this.seconds, secondsLeft: left / pace });
  }
}
