import { requireWhole } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { groupDigits } from "../../base/support/text.ts";
import { type Board, type BoardInput, type Square, toAnyBoard } from "../../problem/board.ts";
import { judge } from "../../problem/check.ts";
import {
  columnsByRow,
  fromCells,
  fromColumns,
  type Placement,
  type PlacementInput,
  squaresOf,
  toPlacement,
} from "../../problem/placement.ts";
import { publishedCount } from "../../problem/published.ts";
import { numberOfSquare } from "../../problem/rules.ts";
import { classesOn, leastImage } from "../../problem/symmetry.ts";
import { solutions } from "../../run/solutions.ts";
import { requireGoal } from "./answer-key.ts";

export interface ListVerdict {
  readonly n: number;
  /** True when the list has every solution once, and nothing else. */
  readonly valid: boolean;
  /** How many solutions the board has. */
  readonly expected: number;
  readonly distinct: number;
  readonly invalid: number;
  readonly repeated: number;
  readonly missing: number;
  /** The first few of each, as one column per row. A board with walls gets none, since a row may hold two queens. */
  readonly repeatedSolutions: number[][];
  readonly missingSolutions: number[][];
  /** Set if the list was to hold one solution of each class. The counts are then of classes. */
  readonly fundamental?: true;
}

const MAX_SOLUTIONS = 5_000_000;

const tooLarge = (message: string) => new NQueensError("too-large", message);

/** Names a solution, or with `fundamental` its class. */
function namer(board: Board, fundamental: boolean): (solution: Placement) => string {
  if (!board.rules)
    return (solution) => {
      const columns = columnsByRow(solution) ?? [];
      return String.fromCharCode.apply(null, fundamental ? leastImage(columns) : (columns as number[]));
    };
  const classOf = fundamental && classesOn(board);
  return (solution) => {
    const squares = Int32Array.from(squaresOf(solution), (square) => numberOfSquare(board, square));
    return String(classOf ? classOf(squares).least : squares.sort());
  };
}

/** Takes the solutions of a list one at a time, then holds them against the board's own. */
export function listGrader(board: Board, limit = 100, fundamental = false) {
  const { n } = board;
  requireGoal(board, fundamental ? "fundamental" : "all");
  const seen = new Set<string>();
  const examples = { repeatedSolutions: [] as number[][], missingSolutions: [] as number[][] };
  const most = board.rules?.walls ? 0 : limit;
  const nameOf = namer(board, fundamental);
  const columnsOf = (solution: Placement) => Array.from(columnsByRow(solution) ?? []);
  let repeated = 0;
  return {
    add(solution: Placement): void {
      if (seen.size === seen.add(nameOf(solution)).size && repeated++ < most)
        examples.repeatedSolutions.push(columnsOf(solution));
    },
    /** `invalid` counts the list's boards that are no solutions. */
    finish(invalid: number): ListVerdict {
      // With the count at hand, the search is needed only to name what is missing.
      const known = publishedCount(board, fundamental);
      const toName = known === undefined ? Infinity : Math.min(limit, Number(known) - seen.size);
      let found = 0;
      for (const queens of toName > 0 ? solutions(board, { fundamental, cells: Boolean(board.rules) }) : []) {
        if (examples.missingSolutions.length === toName) break;
        if (++found > MAX_SOLUTIONS)
          throw tooLarge(`The board has over ${groupDigits(MAX_SOLUTIONS)} solutions, too many to grade.`);
        if (examples.missingSolutions.length >= most) continue;
        const solution = board.rules ? fromCells(board, queens as Square[]) : fromColumns(queens as number[]);
        if (!seen.has(nameOf(solution))) examples.missingSolutions.push(columnsOf(solution));
      }
      const expected = Number(known ?? found);
      const missing = expected - seen.size;
      const valid = invalid + repeated + missing === 0;
      return {
        n,
        valid,
        expected,
        distinct: seen.size,
        invalid,
        repeated,
        missing,
        ...examples,
        ...(fundamental && { fundamental }),
      };
    },
  };
}

/** Grades a list that claims to hold every solution of a board. */
export function checkAll(
  board: BoardInput,
  placements: Iterable<PlacementInput>,
  options: { limit?: number } = {},
): ListVerdict {
  checkOptions("checkAll", options);
  const puzzle = toAnyBoard(board);
  const grader = listGrader(puzzle, requireWhole(["The limit", "limit"], options.limit ?? 100, 1));
  if (typeof placements?.[Symbol.iterator] !== "function")
    throw new NQueensError("invalid-argument", "The placements must be an array or another iterable.");
  let invalid = 0;
  for (const input of placements) {
    const placement = toPlacement(input, undefined, puzzle);
    if (judge(placement, puzzle, 1).valid) grader.add(placement);
    else invalid++;
  }
  return grader.finish(invalid);
}
