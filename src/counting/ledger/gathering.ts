import type { Counter } from "../../solvers/counter.ts";
import { blockWidth, fold, foldInto } from "./folding.ts";
import { byStart, holds, type Range, type Subtotal } from "./ledger.ts";
import { reconcile, type SourcedSubtotal } from "./overlaps.ts";
import { Subtotals } from "./subtotals.ts";
import type { Stretch } from "./tally.ts";

/** Threads finish their pieces out of order, so the sums are sorted and folded again after this many more. */
const SUMS_BETWEEN_FOLDS = 2 ** 18;

/** A `source` has given other thirds for a piece than the one before it. The later ones are kept. */
export interface Conflict {
  piece: number;
  thirds: [earlier: bigint, later: bigint];
  source: string;
}

/** Collects one pass's subtotals from all sources, in any order, and compares those that come twice. */
export class Gathering {
  /** The repeats that agreed, and the pieces whose repeats did not. */
  comparisons = 0;
  readonly conflicts: Conflict[] = [];
  readonly #width: number;
  readonly #contested: readonly Range[];
  readonly #subtotals: Subtotals;
  readonly #sums: SourcedSubtotal[] = [];
  #folded: Subtotal[] = [];
  #nextFold = SUMS_BETWEEN_FOLDS;

  /** Nothing is folded within the `contested` ranges, which several sources hold. */
  constructor(counter: Counter, pieces: number, contested: readonly Range[] = []) {
    this.#width = blockWidth(counter, pieces);
    this.#contested = contested;
    this.#subtotals = new Subtotals(pieces);
  }

  /** What it has folded cannot be compared. */
  get folds(): boolean {
    return this.#width > 1;
  }

  add({ from, to, thirds }: Stretch, source: string): void {
    const isFolded = this.folds && !holds(this.#contested, from);
    const length = (to - from) / thirds.length;
    for (let at = 0; at < thirds.length; at++) {
      const subtotal = { from: from + at, to: from + at + length, thirds: thirds[at] };
      if (isFolded) foldInto(this.#folded, subtotal, this.#width);
      else if (Subtotals.isSingle(subtotal)) this.#addSingle(subtotal, source);
      else this.#sums.push({ ...subtotal, source });
    }
    if (this.#folded.length < this.#nextFold) return;
    this.#folded = fold(this.#folded.sort(byStart), this.#width);
    this.#nextFold = this.#folded.length + SUMS_BETWEEN_FOLDS;
  }

  #addSingle({ from, thirds }: Subtotal, source: string): void {
    const earlier = this.#subtotals.swap(from, thirds);
    if (earlier === thirds) this.comparisons++;
    else if (earlier !== undefined) this.conflicts.push({ piece: from, thirds: [earlier, thirds], source });
  }

  /** Refuses sums that contradict other subtotals. Otherwise gives each piece once, as finely as it is known. */
  settle(contested: readonly Range[], sourceOf: (piece: number) => string): Subtotals {
    const subtotals = this.#subtotals;
    const rivals = this.#sums.filter(({ from }) => holds(contested, from));
    const alone = this.#sums.filter(({ from }) => !holds(contested, from));
    const runs = rivals.length > 0 ? this.#runsOfSingles(contested, rivals) : [];
    const { cover, comparisons } = reconcile(
      rivals.concat(runs.map((run) => ({ ...run, source: sourceOf(run.from) }))),
    );
    this.comparisons += comparisons;
    const endsOfRuns = new Map(runs.map(({ from, to }) => [from, to]));
    const needed = cover.filter(({ from, to }) => endsOfRuns.get(from) !== to);
    subtotals.sums = this.#folded.concat(alone, needed).sort(byStart);
    if (this.folds) subtotals.sums = this.#foldUndisputed(subtotals.rows());
    return subtotals;
  }

  /** A piece in dispute stays single, so that its recount tells which source was wrong. */
  #foldUndisputed(rows: Iterable<Subtotal>): Subtotal[] {
    const edges = new Set(this.conflicts.flatMap(({ piece }) => [piece, piece + 1]));
    const sums: Subtotal[] = [];
    for (const row of rows) {
      if (edges.has(row.from)) sums.push(row);
      else foldInto(sums, row, this.#width);
    }
    return sums;
  }

  /** Adds up consecutive single pieces, but never across the end of a sum. */
  #runsOfSingles(ranges: readonly Range[], sums: readonly Range[]): Subtotal[] {
    const ends = [...ranges, ...sums].flatMap(({ from, to }) => [from, to]).sort((a, b) => a - b);
    return ends.flatMap((from, at) =>
      holds(ranges, from) ? fold(this.#subtotals.rows({ from, to: ends[at + 1] })) : [],
    );
  }
}
