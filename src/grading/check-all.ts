import { type Board, type BoardInput, isConstrained, toBoard } from "../board/board.ts";
import { judge } from "../board/check.ts";
import { columnsByRow, type Placement, type PlacementInput, toPlacement } from "../board/placement.ts";
import { solutions } from "../run/solutions.ts";
import { groupDigits, requireWhole } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";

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
  /** The first few of each, as one column per row. */
  readonly repeatedSolutions: number[][];
  readonly missingSolutions: number[][];
}

/** Every distinct solution is remembered. Size 15 has 2.3 million, and size 16 has 14.8 million. */
const MAX_PLAIN_SIZE = 15;
const MAX_SOLUTIONS = 5_000_000;
const MAX_CONSTRAINED_SIZE = 10_000;

const keyOf = (columns: ArrayLike<number>): string => String.fromCharCode.apply(null, columns as number[]);

/** Takes the placements of a list one at a time, then holds them against the board's own solutions. */
export class ListGrader {
  private readonly board: Board;
  private readonly limit: number;
  private readonly seen = new Set<string>();
  private readonly repeatedSolutions: number[][] = [];
  private repeated = 0;
  private invalid = 0;

  constructor(board: Board, limit = 100) {
    const most = isConstrained(board) ? MAX_CONSTRAINED_SIZE : MAX_PLAIN_SIZE;
    if (board.n > most)
      throw new NQueensError(
        "too-large",
        `A whole list can be graded up to size ${groupDigits(most)}, not ${groupDigits(board.n)}.`,
      );
    this.board = board;
    this.limit = limit;
  }

  add(placement: Placement, isSolution: boolean): void {
    const columns = isSolution && placement.n === this.board.n ? columnsByRow(placement) : undefined;
    if (!columns) this.invalid++;
    else if (this.seen.size === this.seen.add(keyOf(columns)).size && this.repeated++ < this.limit)
      this.repeatedSolutions.push(Array.from(columns));
  }

  finish(): ListVerdict {
    const { board, seen, invalid, repeated, repeatedSolutions } = this;
    const missingSolutions: number[][] = [];
    let expected = 0;
    for (const queens of solutions(board)) {
      if (++expected > MAX_SOLUTIONS)
        throw new NQueensError(
          "too-large",
          `The board has over ${groupDigits(MAX_SOLUTIONS)} solutions, too many to grade.`,
        );
      if (missingSolutions.length < this.limit && !seen.has(keyOf(queens))) missingSolutions.push(queens);
    }
    const missing = expected - seen.size;
    const valid = invalid + repeated + missing === 0;
    return {
      n: board.n,
      valid,
      expected,
      distinct: seen.size,
      invalid,
      repeated,
      missing,
      repeatedSolutions,
      missingSolutions,
    };
  }
}

/** Grades a list that claims to hold every solution of a board. */
export function checkAll(
  board: BoardInput,
  placements: Iterable<PlacementInput>,
  options: { limit?: number } = {},
): ListVerdict {
  const puzzle = toBoard(board);
  const grader = new ListGrader(puzzle, requireWhole("The limit", options.limit ?? 100, 1));
  if (typeof placements?.[Symbol.iterator] !== "function")
    throw new NQueensError("invalid-argument", "The placements must be an array or another iterable.");
  for (const input of placements) {
    const placement = toPlacement(input);
    grader.add(placement, judge(placement, puzzle, 1).valid);
  }
  return grader.finish();
}
