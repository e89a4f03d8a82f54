import {
  type Board,
  type BoardInput,
  hasRules,
  isConstrained,
  requireOrdinary,
  type Square,
  toBoard,
  toSquares,
} from "../board/board.ts";
import { columnsByRow, fromBoard } from "../board/placement.ts";
import type { Rules } from "../board/problem.ts";
import { cellsOf, type RuledBoardInput, toAnyBoard } from "../board/rules.ts";
import type { CubeSolution } from "../cubes/solve.ts";
import type { Outcome } from "../methods/method.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import type { Progress } from "../work/progress.ts";
import type { RunResult } from "./driver.ts";
import { type RunOptions, runMethod } from "./open-method.ts";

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
  /** With `index` or `uniform`, the progress of each of the counts that it takes. */
  onCountProgress?: (progress: Progress) => void;
}

/** `queens` has the column of each row's queen, checked against the board. */
export type SolveResult = Omit<RunResult, "outcome" | "queens" | "solutions" | "claim"> &
  ({ outcome: "solved"; queens: Int32Array } | { outcome: Exclude<Outcome, "solved">; queens: null });

/** `cells` has the queens' squares. `queens` has −1 for an empty row, and is null if a row holds two. */
export type RuledSolveResult = Omit<SolveResult, "outcome" | "queens"> & { rules?: Rules } & (
    | { outcome: "solved"; cells: Square[]; queens: Int32Array | null }
    | { outcome: Exclude<Outcome, "solved">; cells: null; queens: null }
  );

function withCells(board: Board, result: SolveResult): RuledSolveResult {
  const rules = board.rules && { rules: board.rules };
  if (!result.queens) return { ...result, ...rules, cells: null };
  const cells = rules ? cellsOf(board, result.queens) : toSquares(result.queens);
  const columns = columnsByRow(fromBoard({ ...board, queens: cells }));
  return { ...result, ...rules, cells, queens: columns ? Int32Array.from(columns) : null };
}

type AnySolveOptions = SolveOptions & { dimensions?: number };

async function solveInDimensions(input: BoardInput, options: AnySolveOptions): Promise<CubeSolution> {
  requireOrdinary(input, "`dimensions`", "dimensions");
  const board = toBoard(input, 1);
  const option = (["method", "first", "start"] as const).find((name) => options[name]);
  if (option)
    throw new NQueensError("invalid-argument", `\`${option}\` cannot be used with \`dimensions\`.`, {
      option,
    });
  if (isConstrained(board))
    throw new NQueensError("unsupported", "A board in more dimensions is a size, without constraints.");
  const { dimensions, seed, timeout, signal } = options;
  return (await import("../cubes/solve.ts")).solveCube(board.n, { dimensions, seed, timeout, signal });
}

async function solveByPlace(input: BoardInput, options: AnySolveOptions): Promise<RunResult> {
  const { index } = options;
  const name = index === undefined ? "uniform" : "index";
  const others = ["uniform", "method", "first", "start", "dimensions"] as const;
  const hasOptions = Object.keys(options.options ?? {}).length > 0;
  const option = hasOptions ? "options" : others.find((other) => other !== name && options[other]);
  if (option)
    throw new NQueensError("invalid-argument", `\`${option}\` cannot be used with \`${name}\`.`, { option });
  const board = toBoard(input, 1);
  const { solveAtIndex, solveUniformly } = await import("./solve-by-counting.ts");
  return index === undefined ? solveUniformly(board, options) : solveAtIndex(board, index, options);
}

const withoutList = ({ solutions: _, claim: __, ...result }: RunResult) => result as SolveResult;

/** Places as many queens as it can on a board with this many axes. */
export function solve(
  board: BoardInput,
  options: SolveOptions & { dimensions: number },
): Promise<CubeSolution>;
/** As for an ordinary board, with the solution in `cells`. */
export function solve(board: RuledBoardInput, options?: SolveOptions): Promise<RuledSolveResult>;
/** Finds one solution of a board, proves that there is none, or says that it gave up. */
export function solve(board: BoardInput, options?: SolveOptions): Promise<SolveResult>;
export async function solve(
  input: BoardInput,
  settings: AnySolveOptions = {},
): Promise<SolveResult | RuledSolveResult | CubeSolution> {
  checkOptions("solve", settings);
  if (settings.index !== undefined || settings.uniform) {
    const option = settings.uniform ? "uniform" : "index";
    requireOrdinary(input, `\`${option}\``, option);
    const result = withoutList(await solveByPlace(input, settings));
    return hasRules(input) ? withCells(toBoard(input), result) : result;
  }
  if (settings.dimensions !== undefined) return solveInDimensions(input, settings);
  const { first, method = first ? "first" : undefined } = settings;
  if (first && method !== "first") {
    const name = typeof method === "string" ? method : "of your own";
    const message = `Ask for the first solution or for the method ${name}, not both.`;
    throw new NQueensError("invalid-argument", message, { option: "first" });
  }
  const { options, seed, start, timeout, threads, signal, onProgress } = settings;
  const run = { method, options, seed, start, timeout, threads, signal, onProgress };
  const board = toAnyBoard(input, 1);
  const result = withoutList(await runMethod(board, run));
  return hasRules(input) ? withCells(board, result) : result;
}
