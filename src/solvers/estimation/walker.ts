import type { Random } from "../../base/support/random.ts";
import type { Guide, Stage } from "./guide.ts";

/**
 * Works on one particle at a time. A particle is a permutation of the columns: first those of its queens,
 * in the order of filling, then the free ones.
 */
export class Walker {
  readonly #guide: Guide;
  /** Zero for a diagonal that holds a queen. Multiplying by these spares an unpredictable branch. */
  readonly #sums: Float64Array;
  readonly #differences: Float64Array;
  /** By place in the particle. */
  readonly #shares: Float64Array;
  readonly #columnMultipliers: Float64Array;
  readonly #columnTotals: Float64Array;

  constructor(guide: Guide) {
    this.#guide = guide;
    this.#sums = new Float64Array(2 * guide.n);
    this.#differences = new Float64Array(2 * guide.n);
    this.#shares = new Float64Array(guide.n);
    this.#columnMultipliers = new Float64Array(guide.n);
    this.#columnTotals = new Float64Array(guide.n);
  }

  /** Places queens `start` to `end` − 1 at random. Returns −log of the choices' chance, or −∞ at a dead end. */
  extend(particle: Uint16Array, start: number, end: number, random: Random): number {
    const { n, order, attraction } = this.#guide;
    const sums = this.#sums.fill(1);
    const differences = this.#differences.fill(1);
    const runningTotals = this.#shares;
    for (let step = 0; step < start; step++) this.#takeDiagonals(order[step], particle[step]);
    let logWeight = 0;
    for (let step = start; step < end; step++) {
      const row = order[step];
      const mirrored = n - 1 - row;
      const pulls = step * n;
      let total = 0;
      for (let place = step; place < n; place++) {
        const column = particle[place];
        total += attraction[pulls + column] * sums[row + column] * differences[mirrored + column];
        runningTotals[place] = total;
      }
      if (total === 0) return -Infinity;
      const chosen = firstAbove(runningTotals, step, random.fraction() * total);
      const column = particle[chosen];
      particle[chosen] = particle[step];
      particle[step] = column;
      this.#takeDiagonals(row, column);
      logWeight += Math.log(total / attraction[pulls + column]);
    }
    return logWeight;
  }

  /**
   * The logarithm of a guess at the number of completions, up to a constant of the stage. It is −∞ only
   * if there are none. The guess is the dual of the mean field's entropy at the stage's multipliers.
   */
  lookAhead(particle: Uint16Array, { end, multipliers, sumCosts, differenceCosts }: Stage): number {
    const { n, order } = this.#guide;
    this.#sums.set(multipliers.sums);
    this.#differences.set(multipliers.differences);
    let logGuess = 0;
    for (let step = 0; step < end; step++) {
      const row = order[step];
      const column = particle[step];
      this.#takeDiagonals(row, column);
      logGuess += sumCosts[row + column] + differenceCosts[n - 1 - row + column];
    }
    for (let place = end; place < n; place++)
      this.#columnMultipliers[place] = multipliers.columns[particle[place]];
    return logGuess + this.#logMatchings(particle, end);
  }

  /** The exact number of ways to complete the particle that was just extended to `step` queens. */
  countCompletions(particle: Uint16Array, step: number): number {
    const { n, order } = this.#guide;
    if (step === n) return 1;
    const sums = this.#sums;
    const differences = this.#differences;
    const row = order[step];
    const mirrored = n - 1 - row;
    const displaced = particle[step];
    let completions = 0;
    for (let place = step; place < n; place++) {
      const column = particle[place];
      if (sums[row + column] * differences[mirrored + column] === 0) continue;
      sums[row + column] = differences[mirrored + column] = 0;
      particle[place] = displaced;
      completions += this.countCompletions(particle, step + 1);
      particle[place] = column;
      sums[row + column] = differences[mirrored + column] = 1;
    }
    return completions;
  }

  /** Guesses the permanent of the weighted open squares, by scaling their rows and then their columns to 1. */
  #logMatchings(particle: Uint16Array, filled: number): number {
    const { n, order } = this.#guide;
    const [sums, differences, shares, columnMultipliers] = [
      this.#sums,
      this.#differences,
      this.#shares,
      this.#columnMultipliers,
    ];
    const columnTotals = this.#columnTotals.fill(0, filled);
    let logGuess = 0;
    for (let step = filled; step < n; step++) {
      const row = order[step];
      const mirrored = n - 1 - row;
      let total = 0;
      for (let place = filled; place < n; place++) {
        const column = particle[place];
        const share = sums[row + column] * differences[mirrored + column];
        shares[place] = share;
        total += share * columnMultipliers[place];
      }
      if (total === 0) return -Infinity;
      const scale = 1 / total;
      for (let place = filled; place < n; place++) columnTotals[place] += shares[place] * scale;
      logGuess += Math.log(total);
    }
    for (let place = filled; place < n; place++) logGuess += Math.log(columnTotals[place]);
    return logGuess;
  }

  #takeDiagonals(row: number, column: number): void {
    this.#sums[row + column] = 0;
    this.#differences[this.#guide.n - 1 - row + column] = 0;
  }
}

/** The first index from `low` whose value exceeds `target`, in ascending values whose last one does. */
function firstAbove(values: Float64Array, low: number, target: number): number {
  let high = values.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}
