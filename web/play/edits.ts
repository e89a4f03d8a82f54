// A puzzle is a board's blocked squares and fixed queens. The player's moves never change it.
import { type Square, symmetries } from "nqueens";
import { distinct, includes, resized, type ShownBoard, without } from "../board/shown-board.ts";

export interface Position {
  board: ShownBoard;
  /** Those of the board's queens who belong to the puzzle. The player has placed the others. */
  fixed: readonly Square[];
}

/** A queen is a move, and a block changes the puzzle. */
export type Marker = "queens" | "blocked";

export const movesOf = ({ board, fixed }: Position) => without(board.queens, fixed);

export const hasPuzzle = ({ board, fixed }: Position) => board.blocked.length + fixed.length > 0;

const changed = ({ board, fixed }: Position, changes: Partial<ShownBoard>): Position => ({
  board: { ...board, ...changes },
  fixed,
});

export const withoutMoves = (position: Position) => changed(position, { queens: position.fixed });

export const withoutPuzzle = (position: Position): Position => ({
  ...changed(position, { queens: movesOf(position), blocked: [] }),
  fixed: [],
});

export const withQueens = (position: Position, queens: readonly Square[]) =>
  changed(position, { queens: distinct([...position.board.queens, ...queens]) });

/** Gives the same position if the player has no queen there. */
export const takenBack = (position: Position, square: Square) =>
  includes(movesOf(position), square)
    ? changed(position, { queens: without(position.board.queens, [square]) })
    : position;

/** Blocks or opens squares, but passes over those that hold a queen. */
export function withBlocks(position: Position, squares: readonly Square[], isBlocked: boolean): Position {
  const { queens, blocked } = position.board;
  return changed(position, {
    blocked: isBlocked ? distinct([...blocked, ...without(squares, queens)]) : without(blocked, squares),
  });
}

/** Gives the same position if the puzzle forbids it. */
export function toggled(position: Position, marker: Marker, square: Square): Position {
  if (includes(position.fixed, square)) return position;
  const isBlocked = includes(position.board.blocked, square);
  const rest = takenBack(position, square);
  if (marker === "blocked") return withBlocks(rest, [square], !isBlocked);
  return rest !== position || isBlocked ? rest : withQueens(position, [square]);
}

export const withSize = ({ board, fixed }: Position, n: number): Position => ({
  board: resized(board, n),
  fixed: resized({ ...board, queens: fixed }, n).queens,
});

export function transformed({ board, fixed }: Position, symmetry: keyof typeof symmetries): Position {
  const images = (squares: readonly Square[]) =>
    squares.map((square) => symmetries[symmetry](square, board.n));
  return {
    board: { ...board, queens: images(board.queens), blocked: images(board.blocked) },
    fixed: images(fixed),
  };
}
