// Starts the kernel within a limit on memory.

import { compileKernel, startInstance } from "../../base/platform/wasm.ts";
import { CELL_BYTES } from "./agreed.ts";
import base64 from "./kernel/index.ts?assembled";
import { allOf } from "./sets.ts";
import type { Layout } from "./walks.ts";

/** What kernel/index.ts exports. A side is the squares in even columns, or in odd ones. Sets are 32 bits each. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  setSize(n: number): void;
  setOpen(row: number, columns: number): void;
  limitWork(bytes: number): void;
  forgetKept(): void;
  /** Gives the address of bytes that joins leave alone, or 0. Call it between `forgetKept` and the next join. */
  keep(bytes: number): number;
  /**
   * Turns to one colour's squares in these rows. Gives the bytes that are left for its lists, or 0.
   * The twin's rows are the even side's, or differ from them in one row.
   */
  beginMatrix(evenSideRows: number, oddSideRows: number, twinRows: number, keyBits: number): number;
  /** Lists sets of even columns until it has `enough` placements. Gives how many it took, or 0 if they do not fit. */
  prepareLanes(sets: number, count: number, enough: number): number;
  /** The same for odd columns. `corner` is the cell of the first sets of both sides. */
  prepareProbes(sets: number, count: number, enough: number, corner: number, rowBytes: number): number;
  countBlocks(): number;
  /** Those of all joins so far, which the benchmark sets against the GPU's. */
  countVisits(): bigint;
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
  transposeMatrix(matrix: number, rowBytes: number, side: number): void;
  multiply(
    black: number,
    white: number,
    rowBytes: number,
    weights: number,
    rows: number,
    columns: number,
    highBits: number,
  ): bigint;
}

export interface Workspace {
  readonly kernel: Kernel;
  /** The most cells that the matrices of one colour may have. */
  readonly mostCells: number;
  /** What the matrices and the lists share. */
  readonly workBytes: number;
}

/** Keeps every address in the kernel below 2^31. */
const MAX_MEMORY = 2 ** 31 - 2 ** 24;
/** The placements on a single set of columns must fit, with the heads and tails that make them. From size 28, `leastMemory` gives more. */
const LEAST_WORK_BYTES = 11 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;

/** The matrices may take half of the memory. The lists get what they leave. */
export function startKernel({ n, open }: Layout, limit: number): Workspace {
  compiled ??= compileKernel(base64);
  const kernel = startInstance<Kernel>(compiled);
  kernel.setSize(n);
  for (const [row, columns] of [...open, allOf(n)].entries()) kernel.setOpen(row, columns);
  // The last page counts too.
  const workBytes = Math.min(limit, MAX_MEMORY) - kernel.memory.buffer.byteLength - 2 ** 17;
  kernel.limitWork(workBytes);
  const mostCells = Math.floor(Math.min(workBytes / 2, workBytes - LEAST_WORK_BYTES) / (2 * CELL_BYTES));
  return { kernel, mostCells, workBytes };
}
