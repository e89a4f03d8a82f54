// Writes the jobs of as many pieces as the GPU's buffers have room for.
import { bitCount } from "../../base/support/bits.ts";
import type { Piece } from "../../solvers/half-join/pieces.ts";
import { type RowSets, rememberTerms, type Term } from "../../solvers/half-join/terms.ts";
import type { Layout } from "../../solvers/half-join/units.ts";
import { createShaper, type HalfShape, type PieceShape } from "./lines.ts";
import { HALF, JOB, TABLE_LINES } from "./records.ts";

export interface Job {
  readonly weight: number;
  /** For each half: its tasks of listing, and the estimated length of its list. */
  readonly tasks: readonly number[];
  readonly lengths: readonly number[];
}

export const MOST_JOBS = 2048;
export const MOST_ROW_SETS = 2 ** 17;
const MOST_TERMS = 3;
const MOST_KEY_BITS = 22;

/** The tasks that share the placements of a half's larger quadrant on one row set, by its number of queens. */
const MANY_PARTS = [1, 1, 1, 1, 1, 1, 1, 1, 2, 4, 8, 16, 48, 256, 2048];

/** A longer key saves visits, until a block's buckets hold too few probes to be worth looking up. */
function preferredKeyBits([top, bottom]: readonly number[]): number {
  return Math.round(Math.log2(1 + top * bottom) / 2 - 6);
}

export class Batch {
  readonly jobs: Job[] = [];
  readonly records = new Uint32Array(MOST_JOBS * JOB.words);
  /** All row sets by size, and then those that closed squares leave to single lists. */
  readonly rowSets = new Uint32Array(MOST_ROW_SETS);
  rowSetCount = 0;
  buckets = 0;
  readonly #layout: Layout;
  readonly #mostBuckets: number;
  readonly #mostKeyBits: number;
  readonly #firstOfSize: number[];
  readonly #shapeOf: (piece: Piece) => PieceShape;
  readonly #termsOf: ReturnType<typeof rememberTerms>;

  constructor(layout: Layout, mostBuckets: number) {
    const { bySize } = layout.order;
    this.#layout = layout;
    this.#mostBuckets = mostBuckets;
    this.#mostKeyBits = Math.min(MOST_KEY_BITS, Math.floor(Math.log2(mostBuckets / (2 * MOST_TERMS) - 1)));
    this.#firstOfSize = bySize.map((_, size) => bySize.slice(0, size).flat().length);
    this.#shapeOf = createShaper(layout);
    this.#termsOf = rememberTerms(layout);
    this.rowSets.set(bySize.flat());
    this.clear();
  }

  clear(): void {
    this.jobs.length = 0;
    this.rowSetCount = this.#layout.order.all + 1;
    this.buckets = 0;
  }

  /** `too-wide` says that the piece has too many live lines for any batch. */
  add(piece: Piece): "added" | "full" | "too-wide" {
    const shape = this.#shapeOf(piece);
    if (shape.live - TABLE_LINES > this.#mostKeyBits) return "too-wide";
    const terms = this.#termsOf(piece.unit);
    const [main] = terms;
    const { estimate, slice } = piece;
    const shareOf = (rows: RowSets, all: RowSets) =>
      (rows.end - rows.first) / (all.end || 1) / 2 ** slice.depth;
    const lengths = terms.map(({ top, bottom }) => [
      estimate.top * shareOf(top, main.top),
      estimate.bottom * shareOf(bottom, main.bottom),
    ]);
    const keyBits = lengths.map((each) =>
      Math.max(0, shape.live - TABLE_LINES, Math.min(preferredKeyBits(each), shape.live, this.#mostKeyBits)),
    );
    const isFull =
      this.jobs.length + terms.length > MOST_JOBS ||
      this.rowSetCount + terms.length * (main.top.end + main.bottom.end) > MOST_ROW_SETS ||
      keyBits.reduce((sum, bits) => sum + 2 * (2 ** bits + 1), this.buckets) > this.#mostBuckets;
    if (isFull) return "full";
    for (const [at, term] of terms.entries()) this.#addJob(shape, term, keyBits[at], lengths[at]);
    return "added";
  }

  #addJob(shape: PieceShape, term: Term, keyBits: number, lengths: number[]): void {
    const { records } = this;
    const at = this.jobs.length * JOB.words;
    const tasks = [term.top, term.bottom].map((rows, half) =>
      this.#writeHalf(at + JOB.halves + half * HALF.words, shape.halves[half], rows),
    );
    if (tasks.includes(0)) return;
    records[at + JOB.n] = this.#layout.n;
    records[at + JOB.keyBits] = keyBits;
    records[at + JOB.liveBits] = 2 ** (shape.live - keyBits) - 1;
    records.set(shape.ranks, at + JOB.ranks);
    for (const half of [0, 1]) {
      records[at + JOB.halves + half * HALF.words + HALF.firstBucket] = this.buckets;
      this.buckets += 2 ** keyBits + 1;
    }
    this.jobs.push({ weight: term.weight, tasks, lengths });
  }

  /** Gives the half's number of tasks. */
  #writeHalf(at: number, half: HalfShape, rows: RowSets): number {
    const { records } = this;
    const [left, right] = [bitCount(half.columns & 0xffff), bitCount(half.columns >>> 16)];
    const fewParts = Math.min(left, right) === 7 ? 7 : 1;
    const manyParts = MANY_PARTS[Math.max(left, right)];
    const rowSetsPerTask = Math.max(1, 2 ** (11 - left - right));
    const [first, end] = this.#chooseRowSets(half, rows);
    records[at + HALF.columns] = half.columns;
    records[at + HALF.middleRow] = half.middleRow;
    records[at + HALF.mustLean] = Number(rows.mustLean);
    records[at + HALF.holds] = half.holds;
    records[at + HALF.firstRowSet] = first;
    records[at + HALF.rowSets] = end - first;
    records[at + HALF.rowSetsPerTask] = rowSetsPerTask;
    records[at + HALF.fewParts] = fewParts;
    records[at + HALF.manyParts] = manyParts;
    records[at + HALF.length] = 0;
    records.set(half.open, at + HALF.open);
    return Math.ceil((end - first) / rowSetsPerTask) * fewParts * manyParts;
  }

  /** The range of `rowSets` that gives no quadrant a row without an open square. */
  #chooseRowSets({ open }: HalfShape, rows: RowSets): [first: number, end: number] {
    const { n } = this.#layout;
    const [first, end] = [this.#firstOfSize[rows.size] + rows.first, this.#firstOfSize[rows.size] + rows.end];
    let closedLeft = 0;
    let closedRight = 0;
    for (let row = 0; row < n >> 1; row++) {
      const columns = open[row + (n & 1)];
      closedLeft |= Number((columns & 0xffff) === 0) << row;
      closedRight |= Number(columns >>> 16 === 0) << row;
    }
    if ((closedLeft | closedRight) === 0) return [first, end];
    const start = this.rowSetCount;
    for (const set of this.rowSets.subarray(first, end)) {
      if (((set & closedLeft) | (~set & closedRight)) === 0) this.rowSets[this.rowSetCount++] = set;
    }
    return [start, this.rowSetCount];
  }
}
