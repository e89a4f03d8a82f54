import type { Random } from "../../base/support/random.ts";
import type { Share } from "./fill.ts";

/** The part of a join that is done takes about this long. */
const JOIN_SECONDS = 0.04;

/** Does one random part of each job, and times work as if all parts had been done. Both estimates are unbiased. */
export class RandomShare implements Share {
  readonly #random: Random;
  readonly #joinSeconds: number;
  #sparedSeconds = 0;

  constructor(random: Random, joinSeconds = JOIN_SECONDS) {
    this.#joinSeconds = joinSeconds;
    this.#random = random;
  }

  partsOf(seconds: number): number {
    return Math.max(1, Math.round(seconds / this.#joinSeconds));
  }

  choose(parts: number, work: (part: number) => void): void {
    const seconds = this.time(() => work(this.#random.below(parts)));
    this.#sparedSeconds += (parts - 1) * seconds;
  }

  time(work: () => unknown): number {
    const now = () => performance.now() / 1000 + this.#sparedSeconds;
    const start = now();
    work();
    return now() - start;
  }
}
