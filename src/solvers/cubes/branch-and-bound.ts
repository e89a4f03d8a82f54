import type { Counters } from "../../methods/method.ts";
import type { Stage } from "./cube.ts";

/** A set of cells is this many words of 32 bits. */
const WORDS = 8;
export const MAX_EXACT_CELLS = 32 * WORDS;

const PLACEMENTS_PER_TICK = 4096;

/** Who wants the placements that are found. */
export interface Goal {
  /** Only placements of at least this many queens are wanted. It may rise during the search. */
  wanted: number;
  found(queens: number[]): void;
}

/**
 * Exact search for peaceful placements. Its bound splits the candidate cells greedily into cliques, whose
 * cells all attack each other, so that each holds at most one queen (after Tomita and Seki's MCQ).
 */
export class BranchAndBound {
  /** By bit, the cell's index. Putting the least attacked cells first halves the search of a 6 × 6 × 6 cube. */
  readonly #cellOfBit: number[];
  readonly #attacks: Int32Array;
  /** For each depth: the candidates; those to branch on, with the bound of each; and how many are left. */
  readonly #candidates = new Int32Array(WORDS * (MAX_EXACT_CELLS + 1));
  readonly #branches = new Uint8Array(MAX_EXACT_CELLS * (MAX_EXACT_CELLS + 1));
  readonly #bounds = new Uint16Array(this.#branches.length);
  readonly #left = new Int32Array(MAX_EXACT_CELLS + 1);
  readonly #uncovered = new Int32Array(WORDS);
  readonly #joinable = new Int32Array(WORDS);
  readonly #queens: number[] = [];
  readonly #goal: Goal;
  #depth = 0;

  /** `attacks` has, for each cell, the cells that share a line with it. */
  constructor(attacks: readonly ReadonlySet<number>[], goal: Goal) {
    this.#goal = goal;
    this.#cellOfBit = [...attacks.keys()].sort((first, second) => attacks[first].size - attacks[second].size);
    this.#attacks = new Int32Array(WORDS * attacks.length);
    for (const [bit, cell] of this.#cellOfBit.entries())
      this.#write(this.#attacks, WORDS * bit, (other) => attacks[cell].has(other));
  }

  /** Finds every wanted placement that adds some of `cells` to `queens`, and leaves no room for more. */
  *extend(queens: readonly number[], cells: readonly number[], counters: Counters): Stage {
    const isCandidate = new Set(cells);
    this.#queens.splice(0, this.#queens.length, ...queens);
    this.#depth = queens.length;
    this.#write(this.#candidates, WORDS * this.#depth, (cell) => isCandidate.has(cell));
    this.#open(this.#depth);
    while (this.#depth >= queens.length) {
      counters.placements += this.#advance(queens.length);
      yield;
    }
  }

  #write(sets: Int32Array, at: number, has: (cell: number) => boolean): void {
    sets.fill(0, at, at + WORDS);
    for (const [bit, cell] of this.#cellOfBit.entries()) if (has(cell)) sets[at + (bit >> 5)] |= 1 << bit;
  }

  #advance(floor: number): number {
    const attacks = this.#attacks;
    const candidates = this.#candidates;
    const left = this.#left;
    const goal = this.#goal;
    let placements = 0;
    while (this.#depth >= floor && placements < PLACEMENTS_PER_TICK) {
      const depth = this.#depth;
      const at = depth * MAX_EXACT_CELLS + --left[depth];
      if (left[depth] < 0 || depth + this.#bounds[at] < goal.wanted) {
        this.#depth--;
        continue;
      }
      const bit = this.#branches[at];
      const here = WORDS * depth;
      candidates[here + (bit >> 5)] ^= 1 << bit;
      for (let word = 0; word < WORDS; word++)
        candidates[here + WORDS + word] = candidates[here + word] & ~attacks[WORDS * bit + word];
      this.#queens[depth] = this.#cellOfBit[bit];
      placements++;
      this.#open(++this.#depth);
    }
    return placements;
  }

  /**
   * Covers a depth's candidates with cliques. The first few cliques cannot supply the wanted queens by
   * themselves, so only the cells of the later ones need a branch.
   */
  #open(depth: number): void {
    const attacks = this.#attacks;
    const uncovered = this.#uncovered;
    const joinable = this.#joinable;
    const branches = this.#branches;
    const bounds = this.#bounds;
    const missing = this.#goal.wanted - depth;
    const start = depth * MAX_EXACT_CELLS;
    let end = start;
    let cliques = 0;
    for (let word = 0; word < WORDS; word++) uncovered[word] = this.#candidates[WORDS * depth + word];
    for (let first = 0; first < WORDS; ) {
      if (uncovered[first] === 0) {
        first++;
        continue;
      }
      cliques++;
      for (let word = first; word < WORDS; word++) joinable[word] = uncovered[word];
      for (let word = first; word < WORDS; word++) {
        for (let bits = joinable[word]; bits !== 0; ) {
          const lowest = bits & (~bits + 1);
          const bit = 32 * word + 31 - Math.clz32(lowest);
          uncovered[word] ^= lowest;
          bits &= attacks[WORDS * bit + word];
          for (let later = word + 1; later < WORDS; later++) joinable[later] &= attacks[WORDS * bit + later];
          if (cliques < missing) continue;
          branches[end] = bit;
          bounds[end++] = cliques;
        }
      }
    }
    this.#left[depth] = end - start;
    if (cliques === 0 && missing <= 0) this.#goal.found(this.#queens.slice(0, depth));
  }
}
