import { checkOptions } from "../base/support/options.ts";
import type { Progress } from "../base/work/progress.ts";
import type { Outcome } from "../methods/method.ts";
import type { Board, BoardInput, Square } from "../problem/board.ts";
import type { Shape, WithoutWalls } from "../problem/problem.ts";
import type { RunResult } from "./driver.ts";
import { type RunOptions, runMethod } from "./open-method.ts";
import { planSolve } from "./planner.ts";
import { columnsOfSolution, squaresOf } from "./solutions.ts";

export interface SolveOptions
  extends Pick<
    RunOptions,
    "method" | "options" | "seed" | "start" | "timeout" | "threads" | "signal" | "onProgress"
  > {
  /** Find the lexicographically first solution. */
  first?: boolean;
  /** Find the solution at this place in lexicographic order. The first has index 0. */
  index?: number | bigint;
  /** Draw a solution so that each one is exactly as likely as any other. */
  uniform?: boolean;
  /** With `index` or `uniform`, the progress of each count that it takes, or of the drawing. */
  onCountProgress?: (progress: Progress) => void;
}

/**
 * `cells` has the queens' squares, checked against the board. `queens` has the column of each row's queen, or −1.
 * Walls can let a row hold two, and `queens` is then null: a board that may have them gives `SolveResult<null>`.
 */
export type SolveResult<SharedRow extends null = never, Cell = Square> = Omit<
  RunResult,
  "outcome" | "queens" | "solutions" | "claim"
> &
  Shape &
  (
    | { outcome: "solved"; queens: Int32Array | SharedRow; cells: Cell[] }
    | { outcome: Exclude<Outcome, "solved">; queens: null; cells: null }
  );

/** On a cube some placement always exists, so the result says how good this one is. */
type Largest = SolveResult<null, number[]> & {
  outcome: "solved";
  dimensions: number;
  /** No placement has more queens: this one fills every line, or an exact search has ended. */
  provedMaximal: boolean;
  /** The most queens that might still fit. */
  upperBound: number;
};

function resultOf(board: Board, { solutions: _, claim: __, ...run }: RunResult): SolveResult<null> {
  const { rules } = board;
  const squares = () => run.queens && squaresOf(board, run.queens);
  // A huge board's squares would not fit in memory, so on the ordinary board they wait to be asked for.
  let cells: Square[] | null | undefined;
  if (!rules) return Object.defineProperty(run, "cells", { get: () => (cells ??= squares()) }) as SolveResult;
  const columns = run.queens && columnsOfSolution(board, run.queens);
  return {
    ...run,
    rules,
    cells: squares(),
    queens: columns && Int32Array.from(columns),
  } as SolveResult<null>;
}

/** Places as many queens as it can on a board with this many axes. */
export function solve(board: BoardInput, options: SolveOptions & { dimensions: number }): Promise<Largest>;
/** Finds one solution of a board, proves that there is none, or says that it gave up. */
export function solve(
  board: number | (BoardInput & WithoutWalls),
  options?: SolveOptions,
): Promise<SolveResult>;
export function solve(board: BoardInput, options?: SolveOptions): Promise<SolveResult<null>>;
export async function solve(
  input: BoardInput,
  settings: SolveOptions & { dimensions?: number } = {},
): Promise<SolveResult<null> | Largest> {
  checkOptions("solve", settings);
  const { by, board } = planSolve(input, settings);
  const { dimensions, options, seed, start, timeout, threads, signal, onProgress } = settings;
  if (by === "cubes") {
    const { solveCube } = await import("../solvers/cubes/solve.ts");
    return solveCube(board.n, { dimensions, seed, timeout, signal });
  }
  const method = settings.first ? "first" : settings.method;
  const run = { method, options, seed, start, timeout, threads, signal, onProgress };
  if (by === "method") return resultOf(board, await runMethod(board, run));
  const { solveByCounting, solveByShuffling } = await import("./solve-by-counting.ts");
  return resultOf(board, await (by === "counting" ? solveByCounting : solveByShuffling)(board, settings));
}
