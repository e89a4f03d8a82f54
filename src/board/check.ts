import { requireWhole } from "../support/arguments.ts";
import { checkOptions } from "../support/options.ts";
import { type Attack, findAttacks } from "./attacks.ts";
import type { Board, BoardInput, Square } from "./board.ts";
import { findRuledAttacks, type RuledAttack } from "./check-rules.ts";
import { closedSquares } from "./constraints.ts";
import { fitnessOf } from "./fitness.ts";
import {
  columnsByRow,
  forEachQueen,
  type Placement,
  type PlacementInput,
  queenCount,
  squaresOf,
  toPlacement,
  toPlacementOn,
} from "./placement.ts";
import { columnsOf, type Rules, wantedOf } from "./problem.ts";
import { type RuledBoardInput, toAnyBoard } from "./rules.ts";

/** A way of breaking the puzzle's own rules. */
export type Violation =
  /** A queen stands on a blocked square or an excluded diagonal; or a fixed queen is not on her square. */
  | { readonly kind: "closed-square" | "missing-queen"; readonly square: Square }
  | { readonly kind: "wrong-size"; readonly expected: number };

export interface Verdict {
  readonly n: number;
  /** True for a solution only. */
  readonly valid: boolean;
  /** `incomplete` has too few queens and no other fault. */
  readonly status: "complete" | "incomplete" | "invalid";
  readonly placed: number;
  /** All pairs that share a line, whether or not another queen stands between them. */
  readonly attackingPairs: number;
  readonly attacks: readonly Attack[];
  readonly violations: readonly Violation[];
  /** Kaur and Gupta's fitness, where each row and each column holds one queen; otherwise null. */
  readonly fitness?: number | null;
}

/** Under rules, more queens than are wanted are `invalid`, and there are more kinds of line. */
export interface RuledVerdict extends Omit<Verdict, "attacks"> {
  readonly attacks: readonly RuledAttack[];
  /** The rules that it was judged by. Absent, as is `wanted`, if they are the ordinary ones. */
  readonly rules?: Rules;
  readonly wanted?: number;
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

function queensOnClosedSquares(placement: Placement, board: Board, limit: number): Square[] {
  if (board.blocked.length + board.diagonals.length === 0 && !board.rules) return [];
  const isClosed = closedSquares(board);
  const squares: Square[] = [];
  forEachQueen(placement, (row, column) => {
    if (squares.length < limit && isClosed(row, column)) squares.push([row, column]);
  });
  return squares;
}

const fits = (placement: Placement, puzzle: Board) =>
  placement.n === puzzle.n && columnsOf(placement) === columnsOf(puzzle);

function violationsOf(placement: Placement, puzzle: Board | undefined, limit: number): Violation[] {
  const { n, blocked, diagonals, rules } = placement;
  if (!puzzle && !rules && blocked.length + diagonals.length === 0) return [];
  if (puzzle && !fits(placement, puzzle)) return [{ kind: "wrong-size", expected: puzzle.n }];
  const board = puzzle ?? { n, queens: [], blocked, diagonals, rules };
  return [
    ...missingQueens(placement, board.queens).map((square) => ({ kind: "missing-queen" as const, square })),
    ...queensOnClosedSquares(placement, board, limit).map((square) => ({
      kind: "closed-square" as const,
      square,
    })),
  ].slice(0, limit);
}

/** `check` for arguments that are known to be well formed. A puzzle's rules replace the placement's own. */
export function judge(placement: Placement, puzzle?: Board, limit = DEFAULT_LIMIT): RuledVerdict {
  const { n } = placement;
  const { rules } = puzzle && fits(placement, puzzle) ? puzzle : placement;
  const { pairs, attacks } = rules
    ? findRuledAttacks({ n, rules }, squaresOf(placement), limit)
    : findAttacks(placement, limit);
  const violations = violationsOf(placement, puzzle, limit);
  const placed = queenCount(placement);
  const fitness = rules || placed !== n ? null : pairs === 0 ? 0 : fitnessOf(columnsByRow(placement));
  const wanted = rules ? wantedOf({ n, rules }) : n;
  const isFaulty = pairs > 0 || violations.length > 0 || placed > wanted;
  const status = isFaulty ? "invalid" : placed === wanted ? "complete" : "incomplete";
  const verdict = {
    n,
    valid: status === "complete",
    status,
    placed,
    attackingPairs: pairs,
    attacks,
    violations,
    fitness,
  } as const;
  return rules ? { ...verdict, wanted, rules } : verdict;
}

/** Judges a placement under its puzzle's rules. */
export function check(
  placement: PlacementInput,
  options: CheckOptions & { board: RuledBoardInput },
): RuledVerdict;
/** Judges a placement under its own rules. */
export function check(placement: RuledBoardInput, options?: CheckOptions): RuledVerdict;
/** Judges a placement in linear time. */
export function check(placement: PlacementInput, options?: CheckOptions): Verdict;
export function check(placement: PlacementInput, options: CheckOptions = {}): RuledVerdict {
  checkOptions("check", options);
  const puzzle = options.board === undefined ? undefined : toAnyBoard(options.board);
  const limit = requireWhole(["The limit", "limit"], options.limit ?? DEFAULT_LIMIT, 1);
  if (puzzle?.rules) return judge(toPlacementOn(puzzle, placement), puzzle, limit);
  const hasRoom =
    puzzle &&
    typeof placement === "object" &&
    ((placement as Square[] | null)?.length ?? Infinity) <= puzzle.n;
  return judge(toPlacement(placement, options.size ?? (hasRoom ? puzzle.n : undefined)), puzzle, limit);
}
