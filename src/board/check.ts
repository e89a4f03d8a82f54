import { requireWhole } from "../support/arguments.ts";
import { checkOptions } from "../support/options.ts";
import { type Attack, findAttacks } from "./attacks.ts";
import { type Board, type BoardInput, type Square, toBoard } from "./board.ts";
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
} from "./placement.ts";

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
  if (board.blocked.length + board.diagonals.length === 0) return [];
  const isClosed = closedSquares(board);
  const squares: Square[] = [];
  forEachQueen(placement, (row, column) => {
    if (squares.length < limit && isClosed(row, column)) squares.push([row, column]);
  });
  return squares;
}

function violationsOf(placement: Placement, puzzle: Board | undefined, limit: number): Violation[] {
  const { n, blocked, diagonals } = placement;
  if (!puzzle && blocked.length + diagonals.length === 0) return [];
  if (puzzle && puzzle.n !== n) return [{ kind: "wrong-size", expected: puzzle.n }];
  const rules = puzzle ?? { n, queens: [], blocked, diagonals };
  return [
    ...missingQueens(placement, rules.queens).map((square) => ({ kind: "missing-queen" as const, square })),
    ...queensOnClosedSquares(placement, rules, limit).map((square) => ({
      kind: "closed-square" as const,
      square,
    })),
  ].slice(0, limit);
}

/** `check` for arguments that are known to be well formed. A puzzle's rules replace the placement's own. */
export function judge(placement: Placement, puzzle?: Board, limit = DEFAULT_LIMIT): Verdict {
  const { n } = placement;
  const { pairs, attacks } = findAttacks(placement, limit);
  const violations = violationsOf(placement, puzzle, limit);
  const placed = queenCount(placement);
  const status = pairs > 0 || violations.length > 0 ? "invalid" : placed === n ? "complete" : "incomplete";
  const fitness = placed !== n ? null : pairs === 0 ? 0 : fitnessOf(columnsByRow(placement));
  return {
    n,
    valid: status === "complete",
    status,
    placed,
    attackingPairs: pairs,
    attacks,
    violations,
    fitness,
  };
}

/** Judges a placement in linear time. */
export function check(placement: PlacementInput, options: CheckOptions = {}): Verdict {
  checkOptions("check", options);
  const puzzle = options.board === undefined ? undefined : toBoard(options.board);
  const limit = requireWhole(["The limit", "limit"], options.limit ?? DEFAULT_LIMIT, 1);
  const hasRoom =
    puzzle &&
    typeof placement === "object" &&
    ((placement as Square[] | null)?.length ?? Infinity) <= puzzle.n;
  return judge(toPlacement(placement, options.size ?? (hasRoom ? puzzle.n : undefined)), puzzle, limit);
}
