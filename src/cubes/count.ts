import { NQueensError } from "../support/errors.ts";
import { MAX_EXACT_CELLS } from "./branch-and-bound.ts";
import type { SearchState } from "./cube.ts";
import { cellCount, toCube } from "./cube.ts";
import { type CubeOptions, drive } from "./drive.ts";
import { countLargest } from "./exact-search.ts";

export interface CubeCount {
  n: number;
  dimensions: number;
  /** The most queens that fit. */
  maximum: number;
  /** The placements of that many, with rotations and reflections counted separately. */
  count: bigint;
  seconds: number;
}

/** Proves by search how many queens fit on a board of n^dimensions cells, and in how many ways. */
export async function countCube(n: number, options: CubeOptions = {}): Promise<CubeCount> {
  const started = performance.now();
  const cube = toCube(n, options.dimensions ?? 3, "Counting", (cube) => cellCount(cube) <= MAX_EXACT_CELLS);
  const state: SearchState = { best: [], counters: { placements: 0, moves: 0 } };
  const count = await drive(countLargest(cube, state), options);
  if (count === undefined)
    throw new NQueensError("timeout", `The count did not end within ${options.timeout} s.`);
  return { ...cube, maximum: state.best.length, count, seconds: (performance.now() - started) / 1000 };
}
