// Drives the kernel: tells it which halves to list, within a limit on memory.

import { compileKernel, startInstance } from "../../base/platform/wasm.ts";
import { bitCount } from "../../base/support/bits.ts";
import { NQueensError } from "../../base/support/errors.ts";
import base64 from "./kernel/index.ts?assembled";
import type { Piece } from "./pieces.ts";
import { MAIN_DIAGONALS, settledLines } from "./slices.ts";
import type { RowSets, Term } from "./terms.ts";
import type { Layout, View } from "./units.ts";

/** What kernel/index.ts exports. Truth values are 0 and 1. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  setUp(n: number, hasClosedSquares: number, cacheBytes: number, workBytes: number): number;
  addRowSet(rows: number): void;
  setOpen(quadrant: number, row: number, columns: number): void;
  startAfresh(): void;
  setColumns(half: number, left: number, right: number, middleRow: number): void;
  setLines(half: number, holds: number, avoids: number): void;
  layOutMasks(keyBits: number): number;
  setRows(half: number, first: number, end: number, mustLean: number): void;
  cacheHalf(half: number): void;
  prepareJoin(): number;
  countBlocks(first: number, end: number): bigint;
}

export interface Joiner {
  /** Turns to a piece. False if it has more live lines than a mask can hold. */
  begin(piece: Piece): boolean;
  /** Fills the cache for one term. Only a forecast needs this as a step of its own. */
  cache(term: Term): void;
  /** Lists the halves of one term. Gives the number of blocks, or undefined if the lists do not fit. */
  prepare(term: Term): number | undefined;
  /** The boards that these blocks of the prepared term make. */
  countBlocks(first: number, end: number): bigint;
  memoryBytes(): number;
}

const TOP = 0;
const BOTTOM = 1;

/** Keeps every sum of addresses in the kernel below 2^32. */
const MAX_MEMORY = 2 ** 31;

let compiled: WebAssembly.Module | undefined;

/** Up to n = 22, about what the units with one number of left columns share. Past that, a few units' worth. */
function usefulCacheBytes(n: number): number {
  return 2 ** (n <= 22 ? n + 6 : n + 1);
}

/** A quarter of the memory is for the cache, five eighths for the lists, and the rest for fixed tables. */
function startKernel({ n, isSymmetric, order }: Layout, memory: number): Kernel {
  compiled ??= compileKernel(base64);
  const kernel = startInstance<Kernel>(compiled);
  const eighth = Math.floor(Math.min(memory, MAX_MEMORY) / 8);
  const cacheBytes = Math.min(2 * eighth, usefulCacheBytes(n));
  if (!kernel.setUp(n, Number(!isSymmetric), cacheBytes, 5 * eighth)) {
    throw new NQueensError("environment", "There is not enough memory to start counting.");
  }
  for (const sets of order.bySize) for (const rows of sets) kernel.addRowSet(rows);
  return kernel;
}

/** Fitted to timings from n = 18 to 24, where a bit more or less costs about 4%. */
function keyBitsFor({ estimate, slice }: Piece): number {
  const typicalLength = Math.sqrt(estimate.top * estimate.bottom) / 2 ** slice.depth;
  return Math.max(0, Math.round(0.88 * Math.log2(typicalLength) - 4));
}

export function createJoiner(layout: Layout, memory: number, keyBits?: number): Joiner {
  const kernel = startKernel(layout, memory);
  const { all, bySize } = layout.order;
  const odd = layout.n & 1;
  const firstOfSize = bySize.map((_, size) =>
    bySize.slice(0, size).reduce((sum, sets) => sum + sets.length, 0),
  );
  let cached: { view: View; size: number } | undefined;

  // Units with another number of left columns have no use for what is in the cache.
  function turnTo(view: View, size: number): void {
    if (cached?.view === view && cached.size === size) return;
    for (const [quadrant, rows] of view.open.entries()) {
      for (const [row, columns] of rows.entries()) kernel.setOpen(quadrant, row, columns);
    }
    kernel.startAfresh();
    cached = { view, size };
  }

  function setRows(half: number, { size, first, end, mustLean }: RowSets): void {
    kernel.setRows(half, firstOfSize[size] + first, firstOfSize[size] + end, Number(mustLean));
  }

  return {
    begin(piece) {
      const { slice } = piece;
      const { view, left, right } = piece.unit;
      turnTo(view, bitCount(left));
      const middle = Number(view.kind === "cross");
      kernel.setColumns(TOP, left << odd, (right << odd) | middle, 0);
      kernel.setColumns(BOTTOM, (left ^ all) << odd, (right ^ all) << odd, middle);
      const settled = settledLines(slice) | (view.kind === "centre" ? MAIN_DIAGONALS : 0);
      kernel.setLines(TOP, slice.top, settled ^ slice.top);
      kernel.setLines(BOTTOM, slice.bottom, settled ^ slice.bottom);
      return kernel.layOutMasks(keyBits ?? keyBitsFor(piece)) !== 0;
    },
    cache({ top, bottom }) {
      setRows(TOP, top);
      setRows(BOTTOM, bottom);
      kernel.cacheHalf(TOP);
      kernel.cacheHalf(BOTTOM);
    },
    prepare({ top, bottom }) {
      setRows(TOP, top);
      setRows(BOTTOM, bottom);
      const blocks = kernel.prepareJoin();
      return blocks < 0 ? undefined : blocks;
    },
    countBlocks: kernel.countBlocks,
    memoryBytes: () => kernel.memory.buffer.byteLength,
  };
}
