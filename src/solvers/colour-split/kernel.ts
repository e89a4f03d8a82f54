// Starts the kernel within a limit on memory.

import { compileKernel, startInstance } from "../../base/platform/wasm.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { CELL_BYTES } from "./agreed.ts";
import { bandWidth } from "./bands.ts";
import base64 from "./kernel/index.ts?assembled";
import type { Layout } from "./walks.ts";

/** What kernel/index.ts exports. A side is the squares in even columns, or in odd ones. Sets are 16 bits each. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  setSize(n: number): void;
  setOpen(row: number, columns: number): void;
  /** Gives the address of bytes that are never taken back, or 0. Call it before `limitWork`. */
  claim(bytes: number): number;
  limitWork(bytes: number): void;
  /** Turns to one colour's squares in these rows. Gives the bytes that are left for its lists, or 0. */
  beginMatrix(evenSideRows: number, oddSideRows: number, keyBits: number): number;
  /** Lists sets of even columns until it has `enough` placements. Gives how many it took, or 0 if they do not fit. */
  prepareLanes(sets: number, count: number, enough: number): number;
  /** The same for odd columns. `corner` is the cell of the first sets of both sides. */
  prepareProbes(sets: number, count: number, enough: number, corner: number, rowBytes: number): number;
  countBlocks(): number;
  /** Adds the hits of these blocks to the cells, some of them only at `closeDrafts`. */
  joinBlocks(first: number, end: number): void;
  closeDrafts(): void;
  /** The digits of the next block's tallies. The kernel then follows the hits, and no choice changes a cell. */
  setDigits(digits: number): void;
  copyCells(
    matrix: number,
    rowBytes: number,
    rows: number,
    rowCount: number,
    columns: number,
    columnCount: number,
  ): void;
  transposeMatrix(matrix: number, side: number): void;
  multiply(
    black: number,
    white: number,
    rowBytes: number,
    weights: number,
    rows: number,
    highBits: number,
  ): bigint;
}

export interface Workspace {
  readonly kernel: Kernel;
  /** The address of each colour's matrix, and the most cells that a tile may have. */
  readonly matrices: readonly number[];
  readonly mostCells: number;
  /** Where a tile's sets, weights and copies go. */
  readonly notes: number;
  /** What is left for the lists. */
  readonly workBytes: number;
}

/** Keeps every address in the kernel below 2^31. */
const MAX_MEMORY = 2 ** 31 - 2 ** 24;
export const NOTES_BYTES = 2 ** 18;
/** The placements on a single set of columns must fit, with the heads and tails that make them. From size 28, `leastMemory` gives more. */
const LEAST_WORK_BYTES = 11 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;

/** The two matrices may take half of the memory. The lists get what they leave. */
export function startKernel(layout: Layout, limit: number): Workspace {
  const { n, open, families } = layout;
  compiled ??= compileKernel(base64);
  const kernel = startInstance<Kernel>(compiled);
  kernel.setSize(n);
  for (const [row, columns] of open.entries()) kernel.setOpen(row, columns);
  const memory = Math.min(limit, MAX_MEMORY) - kernel.memory.buffer.byteLength - NOTES_BYTES;
  const sides = [...new Set(families.map(({ stratum }) => stratum))].map((stratum) => {
    // A tile has up to two bands, and each may pass its width by the sets of one label.
    const most = 2 * (bandWidth(layout, stratum) + 2 * n);
    const [evens, odds] = stratum.columns.map(({ length }) => length);
    return [layout.kind === "even" ? Math.min(evens, most) : evens, Math.min(odds, most)];
  });
  const largest = Math.max(1, ...sides.map(([evens, odds]) => evens * odds));
  const mostCells = Math.min(
    largest,
    Math.floor(Math.min(memory / 2, memory - LEAST_WORK_BYTES) / (2 * CELL_BYTES)),
  );
  // A matrix is padded to whole vectors both ways.
  const padding = 8 * Math.max(0, ...sides.map(([evens, odds]) => evens + odds)) + 64;
  const matrixBytes = CELL_BYTES * (mostCells + padding);
  const [notes, ...matrices] = [NOTES_BYTES, matrixBytes, matrixBytes].map((bytes) => kernel.claim(bytes));
  if (matrices.includes(0))
    throw new NQueensError("environment", "There is not enough memory to start counting.");
  // The last page, and the gaps between the claims, count too.
  const workBytes = memory - 2 * matrixBytes - 2 ** 17;
  kernel.limitWork(workBytes);
  return { kernel, matrices, mostCells, notes, workBytes };
}
