import { NQueensError } from "../base/support/errors.ts";
import { checkOptions } from "../base/support/options.ts";
import { finishNow } from "../base/work/pump.ts";
import { requireSymmetry } from "../counting/ledger/passes.ts";
import {
  type Board,
  type BoardInput,
  EMPTY,
  type Square,
  toAnyBoard,
  toBoard,
  toSquares,
} from "../problem/board.ts";
import { isSolution, judge } from "../problem/check.ts";
import {
  type PlacementInput,
  squaresOf as queensOf,
  requireFlat,
  toPlacement,
} from "../problem/placement.ts";
import { cellsOf, numberOfSquare } from "../problem/rules.ts";
import { classesOn, symmetryClassSize } from "../problem/symmetry.ts";
import { requireCapability } from "./fit.ts";
import { chooseMethodHere, type MethodChoice } from "./open-method.ts";
import { checkClaim } from "./own/claims.ts";
import { describeMethod, type MethodDescription } from "./registry.ts";
import { Run } from "./run.ts";

export interface SolutionsOptions extends MethodChoice {
  /** Only the least solution of each class of rotations and reflections. */
  fundamental?: boolean;
}

export function requireListable(method: MethodDescription, board: Board, fundamental = false): void {
  requireSymmetry(board, { fundamental });
  if (fundamental || !method.findsGroup)
    requireCapability(method, "list every solution", (can) => can.exhaustive);
}

/** A method gives columns on the ordinary board, and the numbers of squares under other rules. */
export const squaresOf = (board: Board, queens: ArrayLike<number>): Square[] =>
  board.rules ? cellsOf(board, queens) : toSquares(queens);

/** Null if a row holds two queens. */
export function columnsOfSolution(board: Board, queens: ArrayLike<number>): number[] | null {
  const columns = new Array<number>(board.n);
  if (!board.rules) {
    for (let row = 0; row < columns.length; row++) columns[row] = queens[row];
    return columns;
  }
  columns.fill(EMPTY);
  for (const [row, column] of cellsOf(board, queens)) {
    if (columns[row] !== EMPTY) return null;
    columns[row] = column;
  }
  return columns;
}

/** Every solution as the squares of its queens. */
export function solutions(
  board: BoardInput,
  options: SolutionsOptions & { cells: true },
): Generator<Square[], void>;
/**
 * Every solution as the column of each row's queen, or −1. They come one at a time and in constant memory: in
 * lexicographic order, unless a named method has another.
 */
export function solutions(board: BoardInput, options?: SolutionsOptions): Generator<number[], void>;
export function solutions(
  board: BoardInput,
  options: SolutionsOptions & { cells: boolean },
): Generator<number[] | Square[], void>;
export function solutions(
  input: BoardInput,
  settings: SolutionsOptions & { cells?: boolean } = {},
): Generator<number[] | Square[], void> {
  checkOptions("solutions", settings);
  const { fundamental } = settings;
  const board = toAnyBoard(input);
  const [method, options] = chooseMethodHere(board, {
    method: settings.method,
    options: settings.options,
    goal: "all",
  });
  requireListable(describeMethod(method), board, fundamental);
  const run = new Run(method, board, { options, fundamental, goal: "all" });

  function* copies(): Generator<number[] | Square[], void> {
    try {
      for (let event = run.next(); event; event = run.next()) {
        if (event.type !== "solution") continue;
        const solution = (settings.cells ? squaresOf : columnsOfSolution)(board, event.queens);
        if (solution) yield solution;
        else throw new NQueensError("unsupported", "A row holds two queens, so ask for `cells: true`.");
      }
    } finally {
      run.close();
    }
    finishNow(checkClaim(method.name, board, run.claim));
    if (run.outcome === "stuck" && method.can.exhaustive)
      throw new NQueensError("too-large", `${method.name} gave up before the end of the list.`);
  }
  return copies();
}

/** How many solutions a solution's class holds. Under other rules, give it with its board: `{ ...board, queens }`. */
export function classSize(solution: PlacementInput): number {
  const list = solution as ArrayLike<number>;
  if (typeof list?.[0] === "number" && isSolution(toBoard(list.length), list)) return symmetryClassSize(list);
  const placement = requireFlat(toPlacement(solution));
  const { n, rules } = placement;
  if (!judge(placement).valid) {
    const advice = "Under other rules, give { ...board, queens }. Otherwise `check` says what is wrong.";
    throw new NQueensError("invalid-argument", `Only a solution has a class size. ${advice}`);
  }
  return classesOn({ n, rules })(queensOf(placement).map((queen) => numberOfSquare(placement, queen))).size;
}
