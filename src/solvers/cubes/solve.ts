import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { chooseSeed, createRandom, type Random } from "../../base/support/random.ts";
import { pump } from "../../base/work/pump.ts";
import { kesriStages } from "../../methods/constructions/kesri.ts";
import { zeroCounters } from "../../methods/method.ts";
import { judge } from "../../problem/check.ts";
import { fromCells } from "../../problem/placement.ts";
import { cellAt, cellCount, type Problem, upperBoundOf } from "../../problem/problem.ts";
import { MAX_EXACT_CELLS } from "./branch-and-bound.ts";
import { type CubeOptions, type SearchState, toCube } from "./cube.ts";
import { findLargest } from "./exact-search.ts";
import { latticePlacement } from "./lattice.ts";
import { tabuSearch } from "./tabu-search.ts";

const MAX_QUEENS = 2 ** 20;
const MAX_SEARCHED_CELLS = 2 ** 21;

/** The local search's turns of a few milliseconds: before an exact search, and on its own. */
const TICKS = { warmUp: 4, alone: 500 };

export interface SolveCubeOptions extends CubeOptions {
  seed?: number;
}

function construct(cube: Problem, random: Random): number[] {
  const { 0: n, length: dimensions } = cube.sides;
  if (dimensions > 2 || n < 4) return latticePlacement(cube, random);
  const { rows } = [...kesriStages(n)].reduce((_, later) => later);
  return Array.from(rows, (row, column) => (row - 1) * n + column);
}

/** Improves `state.best`, and says whether it is then proved to be the largest. */
function* improve(
  cube: Problem,
  state: SearchState,
  random: Random,
  isOpenEnded: boolean,
): Generator<void, boolean> {
  const isFull = () => state.best.length === upperBoundOf(cube);
  if (isFull() || cellCount(cube) > MAX_SEARCHED_CELLS) return isFull();
  const isProvable = cellCount(cube) <= MAX_EXACT_CELLS;
  const ticks = isProvable ? TICKS.warmUp : isOpenEnded ? Number.POSITIVE_INFINITY : TICKS.alone;
  const search = tabuSearch(cube, state, random);
  for (let tick = 0; tick < ticks && !isFull(); tick++) {
    search.next();
    yield;
  }
  if (isProvable) yield* findLargest(cube, state);
  return isProvable || isFull();
}

/**
 * Places as many queens as it can on a board of n^dimensions cells. Where no proof is in reach, it
 * searches until the timeout, or without one for a fixed amount of work, so that a seed repeats.
 */
export async function solveCube(n: number, options: SolveCubeOptions = {}) {
  checkOptions("solveCube", options);
  const started = performance.now();
  const cube = toCube(n, options.dimensions ?? 3, "Solving", (cube) => upperBoundOf(cube) <= MAX_QUEENS);
  const seed = chooseSeed(options.seed);
  const random = createRandom(seed);
  const best = construct(cube, random);
  const state = { best, counters: { ...zeroCounters(), placements: best.length } };
  const work = improve(cube, state, random, options.timeout !== undefined);
  const { result: provedMaximal = false } = await pump(work, options);

  const cells = Array.from(Float64Array.from(state.best).sort(), (index) => cellAt(cube, index));
  // A construction is right by its proof; what a search made of it is checked.
  if (state.best !== best && judge(fromCells({ n }, cells)).attackingPairs > 0)
    throw new NQueensError("self-check", "The search gave a placement whose queens attack each other.");
  const upperBound = provedMaximal ? cells.length : upperBoundOf(cube);
  const seconds = (performance.now() - started) / 1000;
  return {
    n,
    dimensions: cube.sides.length,
    outcome: "solved" as const,
    cells,
    queens: null,
    reason: null,
    method: "cubes",
    revision: 1,
    provedMaximal,
    upperBound,
    seed: best.length === upperBoundOf(cube) ? null : seed,
    counters: state.counters,
    seconds,
  };
}
