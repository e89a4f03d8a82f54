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
import { isSolution } from "../board/check.ts";
import { cellsOf, type RuledBoardInput, toAnyBoard } from "../board/rules.ts";
import { symmetryClassSize } from "../board/symmetry.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { finishNow } from "../work/pump.ts";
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
  if (fundamental) requireOrdinary(board, "`fundamental`", "fundamental");
  if (fundamental && isConstrained(board)) {
    const why = "a rotation or reflection of a solution need not keep its constraints";
    const message = `Only a plain board has fundamental solutions: ${why}.`;
    throw new NQueensError("unsupported", message, { option: "fundamental" });
  }
  if (fundamental || !method.findsGroup)
    requireCapability(method, "list every solution", (can) => can.exhaustive);
}

/** Every solution of a board with rules, as the squares of its queens. */
export function solutions(board: RuledBoardInput, options?: SolutionsOptions): Generator<Square[], void>;
/** Every solution, one at a time and in constant memory: in lexicographic order, unless a named method has another. */
export function solutions(board: BoardInput, options?: SolutionsOptions): Generator<number[], void>;
export function solutions(
  input: BoardInput,
  settings: SolutionsOptions = {},
): Generator<number[] | Square[], void> {
  checkOptions("solutions", settings);
  const { fundamental } = settings;
  const board = toAnyBoard(input);
  const givesCells = hasRules(input);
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
        const { queens } = event;
        const copy = new Array<number>(queens.length);
        for (let row = 0; row < copy.length; row++) copy[row] = queens[row];
        yield !givesCells ? copy : board.rules ? cellsOf(board, copy) : toSquares(copy);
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

/** How many different boards a solution's rotations and reflections give: 1, 2, 4 or 8. */
export function classSize(queens: ArrayLike<number>): number {
  if (!isSolution(toBoard(queens?.length), queens)) {
    throw new NQueensError(
      "invalid-argument",
      "Only a solution has a class size; `check` says what is wrong.",
    );
  }
  return symmetryClassSize(queens);
}
