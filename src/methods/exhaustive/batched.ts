import { counted } from "../../base/support/text.ts";
import { EMPTY } from "../../problem/board.ts";
import { type Method, type Step, TICK } from "../method.ts";

// Backtracking spends most of its time on mispredicted branches. This search keeps a batch of partial
// boards for each row and turns one batch into the next in a loop without any, in the same order.

const BATCH_SIZE = 1024;
const BATCHES_PER_TICK = 256;

// The fields of a partial board. All but the last are sets of columns in its next row.
const UNTRIED = 0;
const COLUMNS = 1;
const RIGHTWARD = 2;
const LEFTWARD = 3;
const PARENT = 4;
const FIELDS = 5;

/** Partial boards that have a safe square in their next row. Those from `next` to `end` are still to be done. */
class Batch {
  readonly boards = new Int32Array(FIELDS * BATCH_SIZE);
  next = 0;
  end = 0;

  /** Refills this batch with children of the one above. Returns the number of queens placed. */
  fillFrom(above: Batch, allColumns: number): number {
    const { boards: parents, end: parentsEnd } = above;
    const children = this.boards;
    let parent = above.next;
    let child = 0;
    let placed = 0;
    for (; parent < parentsEnd && child < FIELDS * BATCH_SIZE; placed++) {
      const untried = parents[parent + UNTRIED];
      const rest = untried & (untried - 1);
      const queen = untried ^ rest;
      const columns = parents[parent + COLUMNS] | queen;
      const rightward = (parents[parent + RIGHTWARD] | queen) << 1;
      const leftward = (parents[parent + LEFTWARD] | queen) >> 1;
      const safe = allColumns & ~(columns | rightward | leftward);
      parents[parent + UNTRIED] = rest;
      children[child + UNTRIED] = safe;
      children[child + COLUMNS] = columns;
      children[child + RIGHTWARD] = rightward;
      children[child + LEFTWARD] = leftward;
      children[child + PARENT] = parent;
      // A child without a safe square is overwritten, and a parent with none left is passed.
      child += FIELDS & ~((safe - 1) >> 31);
      parent += FIELDS & ((rest - 1) >> 31);
    }
    above.next = parent;
    this.next = 0;
    this.end = child;
    return placed;
  }
}

/** Reads the next board of a row's batch by following its parents, each of which lacks one of its columns. */
function readRowsAbove(batches: Batch[], row: number, queens: Int32Array): Int32Array {
  for (let below = row, at = batches[row].next; below > 0; below--) {
    const { boards } = batches[below];
    const columns = boards[at + COLUMNS];
    at = boards[at + PARENT];
    queens[below - 1] = 31 - Math.clz32(columns ^ batches[below - 1].boards[at + COLUMNS]);
  }
  return queens;
}

function showBatch(batches: Batch[], row: number): Step {
  const queens = readRowsAbove(batches, row, new Int32Array(batches.length).fill(EMPTY));
  const size = counted(batches[row].end / FIELDS, "board");
  return {
    type: "board",
    queens,
    note: `Row ${row} is filled on a batch of ${size}, of which this is the first.`,
  };
}

export const batched: Method = {
  name: "batched",
  summary: "bitmask backtracking on a thousand boards at a time; the default for lists",
  revision: 1,
  maxSize: 30,
  can: { exhaustive: true, ordered: true, trace: true },
  options: {},
  *run({ board: { n }, counters, traced }) {
    const allColumns = (1 << n) - 1;
    const batches = Array.from({ length: n }, () => new Batch());
    batches[0].boards[UNTRIED] = allColumns;
    batches[0].end = FIELDS;
    const solution = { type: "solution", queens: new Int32Array(n) } as const;
    for (let row = 0, fills = 0; row >= 0; ) {
      const batch = batches[row];
      if (batch.next === batch.end) row--;
      else if (row === n - 1) {
        const queens = readRowsAbove(batches, row, solution.queens);
        queens[row] = 31 - Math.clz32(batch.boards[batch.next + UNTRIED]);
        batch.next += FIELDS;
        counters.placements++;
        if (traced) yield { type: "board", queens, note: "The last row has a safe square." };
        yield solution;
      } else {
        counters.placements += batches[++row].fillFrom(batch, allColumns);
        if (traced && batches[row].end > 0) yield showBatch(batches, row);
        if (++fills % BATCHES_PER_TICK === 0) yield TICK;
      }
    }
    return { exhausted: true };
  },
};
