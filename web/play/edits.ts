import { type Square, symmetries } from "nqueens";
import { distinct, includes, isSame, type ShownBoard } from "../board/shown-board.ts";

export type Marker = "queens" | "blocked";

export function cleared(board: ShownBoard, square: Square): ShownBoard {
  const isElsewhere = (other: Square) => !isSame(other, square);
  return { n: board.n, queens: board.queens.filter(isElsewhere), blocked: board.blocked.filter(isElsewhere) };
}

/** Replaces whatever stood on the square. */
export function withMarker(board: ShownBoard, marker: Marker, square: Square): ShownBoard {
  const rest = cleared(board, square);
  return { ...rest, [marker]: [...rest[marker], square] };
}

export const toggled = (board: ShownBoard, marker: Marker, square: Square) =>
  includes(board[marker], square) ? cleared(board, square) : withMarker(board, marker, square);

export const withQueens = (board: ShownBoard, queens: Square[]) => ({
  ...board,
  queens: distinct([...board.queens, ...queens]),
});

export function transformed(
  { n, queens, blocked }: ShownBoard,
  symmetry: keyof typeof symmetries,
): ShownBoard {
  const image = (square: Square) => symmetries[symmetry](square, n);
  return { n, queens: queens.map(image), blocked: blocked.map(image) };
}
