// The one checker, for every form of placement, under any rules and in any dimensions.
import { requireWhole } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { type Attack, findAttacks } from "./attacks.ts";
import type { Board, BoardInput, Square } from "./board.ts";
import { toAnyBoard } from "./board.ts";
import { closedSquares, isOrdinarySolution } from "./constraints.ts";
import {
  columnsByRow,
  forEachQueen,
  fromSquareNumbers,
  type Placement,
  type PlacementInput,
  problemUnder,
  queenCount,
  squaresOf,
  toPlacement,
} from "./placement.ts";
import { columnsOf, type Rules, upperBoundOf, wantedOf } from "./problem.ts";

/** A way of breaking the puzzle's own rules. */
export type Violation =
  /** A queen stands on a blocked square or an excluded diagonal; or a fixed queen is not on her square. */
  | { readonly kind: "closed-square" | "missing-queen"; readonly square: Square }
  | { readonly kind: "wrong-size"; readonly expected: number };

export interface Verdict {
  readonly n: number;
  /** True for a solution only. In a cube, any peaceful placement is one, whether or not more queens would fit. */
  readonly valid: boolean;
  /** `incomplete` has too few queens and no other fault. Too many are `invalid`. */
  readonly status: "complete" | "incomplete" | "invalid";
  readonly placed: number;
  /** All pairs that share a line, whether or not another queen stands between them. */
  readonly attackingPairs: number;
  readonly attacks: readonly Attack[];
  readonly violations: readonly Violation[];
  /** The rules that it was judged by. Absent, as is `wanted`, if they are the ordinary ones. */
  readonly rules?: Rules;
  readonly wanted?: number;
  /** Absent for a flat board, as is `upperBound`. */
  readonly dimensions?: number;
  /** n^(dimensions − 1). No valid placement has more queens, and in most cubes none has as many. */
  readonly upperBound?: number;
}

export interface CheckOptions {
  /** The board's size, where the placement does not reach its edge. */
  size?: number;
  /** The puzzle that the placement answers. */
  board?: BoardInput;
  /** The most attacks, and the most violations, to name. Default 100. */
  limit?: number;
}

const DEFAULT_LIMIT = 100;

function missingQueens(placement: Placement, fixed: readonly Square[]): Square[] {
  if (fixed.length === 0) return [];
  const columns = columnsByRow(placement);
  if (columns) return fixed.filter(([row, column]) => columns[row] !== column);
  const present = new Set(squaresOf(placement).map(String));
  return fixed.filter((square) => !present.has(String(square)));
}

function violationsOf(placement: Placement, board: Board | Placement, limit: number): Violation[] {
  const missing = "queens" in board ? missingQueens(placement, board.queens).slice(0, limit) : [];
  const violations = missing.map((square): Violation => ({ kind: "missing-queen", square }));
  if (board.blocked.length + board.diagonals.length === 0 && !board.rules?.walls) return violations;
  const isClosed = closedSquares(board);
  forEachQueen(placement, (row, column) => {
    if (violations.length < limit && isClosed(row, column))
      violations.push({ kind: "closed-square", square: [row, column] });
  });
  return violations;
}

/** `check` for arguments that are known to be well formed. A puzzle's rules replace the placement's own. */
export function judge(placement: Placement, puzzle?: Board, limit = DEFAULT_LIMIT): Verdict {
  const { n, layers } = placement;
  const isMisfit = puzzle && (layers || n !== puzzle.n || columnsOf(placement) !== columnsOf(puzzle));
  const board = puzzle && !isMisfit ? puzzle : placement;
  const { rules } = board;
  const { pairs, attacks } = findAttacks(
    rules === placement.rules ? placement : { ...placement, rules },
    limit,
  );
  const violations: Violation[] = isMisfit
    ? [{ kind: "wrong-size", expected: puzzle.n }]
    : violationsOf(placement, board, limit);
  const placed = queenCount(placement);
  const wanted = layers ? placed : wantedOf(board);
  const isFaulty = pairs > 0 || violations.length > 0 || placed > wanted;
  const status = isFaulty ? "invalid" : placed === wanted ? "complete" : "incomplete";
  const valid = status === "complete";
  const verdict = { n, valid, status, placed, attackingPairs: pairs, attacks, violations } as const;
  if (!layers) return rules ? { ...verdict, wanted, rules } : verdict;
  return { ...verdict, dimensions: 2 + layers.length, upperBound: upperBoundOf(problemUnder(placement)) };
}

/** Judges a placement in linear time: under its puzzle's rules, or else under its own. */
export function check(placement: PlacementInput, options: CheckOptions = {}): Verdict {
  checkOptions("check", options);
  const puzzle = options.board === undefined ? undefined : toAnyBoard(options.board);
  const limit = requireWhole(["The limit", "limit"], options.limit ?? DEFAULT_LIMIT, 1);
  return judge(toPlacement(placement, options.size, puzzle), puzzle, limit);
}

/** Guards every `solved`. A method gives one column per row, or under rules the ascending numbers of its squares. */
export function isSolution(board: Board, queens: ArrayLike<number>): boolean {
  if (!board.rules) return isOrdinarySolution(board, queens);
  const isInOrder = (square: number, at: number) =>
    Number.isInteger(square) && square > (queens[at - 1] ?? -1) && square < board.n * columnsOf(board);
  return Array.from(queens).every(isInOrder) && judge(fromSquareNumbers(board, queens), board, 1).valid;
}
