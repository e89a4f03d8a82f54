// What is left of a board at one node of the search: a list of open cells, each on four lines.
// Lines are numbered family by family (rows, columns, sums, differences), and cells are sorted by row.
// A compulsory line needs exactly one queen, any other at most one.

import { List } from "./list";

// These two bound the others. ../open-squares.ts refuses larger boards.
export const MAX_ROWS = 1000;
export const MAX_CELLS = 30000;
export const MAX_LINES = 2 * MAX_ROWS + 2 * MAX_CELLS + 8;

/** A line that is always taken. A cell is deleted by moving it to this row. */
export const NO_LINE = MAX_LINES - 1;

@unmanaged
export class Cell {
  row: u16;
  column: u16;
  sum: u16;
  difference: u16;

  /** The cell's line in family 0, 1, 2 or 3. */
  @inline
  line(family: i32): i32 {
    return changetype<List<u16>>(this)[family];
  }
}

/** The board that the caller gave. A cell's place in this list is its id. */
export const INPUT = changetype<List<u64>>(memory.data(MAX_CELLS * 8, 16));

/** A node's arrays follow this record in memory, and its child's frame follows them. */
@unmanaged
export class Frame {
  size: i32;
  rowEnd: i32;
  columnEnd: i32;
  sumEnd: i32;
  lineEnd: i32;
  cells: List<u64>;
  ids: List<u16>;
  weights: List<f64>;
  /** All bits set for a compulsory line, so that it serves as a SIMD mask. */
  compulsory: List<i32>;
  end: usize;

  parent: Frame | null;
  /** The cell that the child has placed. */
  branchCell: i32;
  workBeforeBranch: f64;
  /** The estimated part of the whole search that this node has still to do. */
  share: f64;

  @inline
  cell(index: i32): Cell {
    return changetype<Cell>(this.cells.addressOf(index));
  }
}

/** Makes room for a frame after `parent`, or for the root's. */
export function allocateFrame(parent: Frame | null, size: i32, lines: i32): Frame {
  const start = ((parent ? parent.end : __heap_base) + 15) & ~15;
  // Lines are handled in pairs, which may run one past the last.
  const paddedLines = ((lines + 2) & ~1) as usize;
  const weights = start + ((offsetof<Frame>() + 15) & ~15);
  const compulsory = weights + paddedLines * 8;
  const cells = compulsory + paddedLines * 4;
  const ids = cells + (size as usize) * 8;
  const end = ids + (size as usize) * 2;
  const missingPages = ((end >> 16) as i32) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages + 16) < 0) unreachable();

  const frame = changetype<Frame>(start);
  frame.weights = List.at<f64>(weights);
  frame.compulsory = List.at<i32>(compulsory);
  frame.cells = List.at<u64>(cells);
  frame.ids = List.at<u16>(ids);
  frame.end = end;
  frame.parent = parent;
  return frame;
}

/** The input as a frame: all weights are 1, and rows and columns are compulsory. */
export function inputFrame(size: i32, rows: i32, sumEnd: i32, lineEnd: i32): Frame {
  const frame = allocateFrame(null, size, lineEnd);
  frame.size = size;
  frame.rowEnd = rows;
  frame.columnEnd = 2 * rows;
  frame.sumEnd = sumEnd;
  frame.lineEnd = lineEnd;
  for (let id = 0; id < size; id++) {
    frame.cells[id] = INPUT[id];
    frame.ids[id] = id as u16;
  }
  for (let line = 0; line < lineEnd; line++) {
    frame.weights[line] = 1;
    frame.compulsory[line] = line < frame.columnEnd ? -1 : 0;
  }
  return frame;
}
