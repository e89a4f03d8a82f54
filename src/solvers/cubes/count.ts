import { checkOptions } from "../../base/support/options.ts";
import { pumpToEnd } from "../../base/work/pump.ts";
import { zeroCounters } from "../../methods/method.ts";
import { cellCount } from "../../problem/problem.ts";
import { MAX_EXACT_CELLS } from "./branch-and-bound.ts";
import { type CubeOptions, type SearchState, toCube } from "./cube.ts";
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
  checkOptions("countCube", options);
  const started = performance.now();
  const cube = toCube(n, options.dimensions ?? 3, "Counting", (cube) => cellCount(cube) <= MAX_EXACT_CELLS);
  const state: SearchState = { best: [], counters: zeroCounters() };
  const count = await pumpToEnd("The count", countLargest(cube, state), options);
  return {
    n,
    dimensions: cube.sides.length,
    maximum: state.best.length,
    count,
    seconds: (performance.now() - started) / 1000,
  };
}
