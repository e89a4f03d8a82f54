// The half-join kernel, as ../join.ts drives it. docs/counting.md explains the method.
// It knows nothing of symmetry: it counts the ways to put a top half on a bottom half.

import { blockAt, blockCount, formBlocks } from "../../join/kernel/blocks";
import { emptyWork, limitWork } from "../../join/kernel/memory";
import { buildTables } from "../../join/kernel/tables";
import { BOTTOM, setSize, TOP } from "./board";
import { surveyLines } from "./contention";
import { listHalf } from "./halves";
import { scratchBytes, takeScratch } from "./mapping";
import { claimCache, emptyCache } from "./quadrants";
import { claimRowSets } from "./row-sets";
import { scanBlock } from "./scan";
import { halfAt } from "./slice";
import { sortLanes, sortProbes } from "./sort";

export { setOpen } from "./board";
export { cacheHalf } from "./halves";
export { layOutMasks } from "./masks";
export { addRowSet } from "./row-sets";
export { setColumns, setLines, setRows } from "./slice";
export * from "./uninlined";

const DOES_NOT_FIT = -1;

/** Below this length, tables are dear and the shorter list makes the blocks. Above it, pruning matters more. */
const SHORT_LIST: u32 = 10_000;

/** Call it once, before all else. False if the host has too little memory. */
export function setUp(n: i32, hasClosedSquares: bool, cacheBytes: usize, workBytes: usize): bool {
  setSize(n);
  if (!claimRowSets(n >> 1) || !claimCache(cacheBytes, hasClosedSquares)) return false;
  limitWork(workBytes);
  return true;
}

/** Forgets all that was derived from the open squares. */
export function startAfresh(): void {
  emptyCache();
  surveyLines();
}

function listHalves(): bool {
  let tried: usize;
  do {
    tried = scratchBytes;
    emptyWork();
    if (takeScratch() && listHalf(TOP) && (!halfAt(TOP).length || listHalf(BOTTOM))) return true;
  } while (scratchBytes > tried);
  return false;
}

/** Lists and sorts both halves. Returns the number of blocks to count, or `DOES_NOT_FIT`. */
export function prepareJoin(): i32 {
  if (!listHalves()) return DOES_NOT_FIT;
  const top = halfAt(TOP);
  const bottom = halfAt(BOTTOM);
  if (!top.length || !bottom.length) return 0;
  const isTopShorter = top.length < bottom.length;
  const shorter = isTopShorter ? top : bottom;
  const longer = isTopShorter ? bottom : top;
  const lanes = shorter.length < SHORT_LIST ? shorter : longer;
  if (!sortProbes(lanes === shorter ? longer : shorter) || !sortLanes(lanes)) return DOES_NOT_FIT;
  return formBlocks(lanes.length) ? blockCount : DOES_NOT_FIT;
}

/** The boards that these blocks make. Lists of under 2^28 masks make under 2^56, so nothing overflows. */
export function countBlocks(first: u32, end: u32): u64 {
  let total: u64 = 0;
  for (let index = first; index < end; index++) total += scanBlock(buildTables(blockAt(index)));
  return total;
}
