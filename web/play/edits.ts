// A puzzle is a board's blocked squares, walls, regions and fixed queens. The player's moves never change it.
import { type Board, columnsOf, type Rules, type Square, symmetries, toAnyBoard } from "nqueens/internal";
import { allSquares, closedOf, distinct, includes, resized, without } from "../board/squares.ts";

export interface Position {
  board: Board;
  /** Those of the board's queens who belong to the puzzle. The player has placed the others. */
  fixed: readonly Square[];
}

/** A queen is a move, and a block or a wall changes the puzzle. */
export type Marker = "queens" | "blocked" | "walls";

export const movesOf = ({ board, fixed }: Position) => without(board.queens, fixed);

export const hasPuzzle = ({ board, fixed }: Position) =>
  closedOf(board).length + fixed.length > 0 || board.rules?.regions !== undefined;

const changed = ({ board, fixed }: Position, changes: Partial<Board>): Position => ({
  board: { ...board, ...changes },
  fixed,
});

export const withRules = ({ board, fixed }: Position, changes: Rules): Position => ({
  board: toAnyBoard({ ...board, rules: { ...board.rules, ...changes } }),
  fixed,
});

export function withOrdinaryRules(position: Position): Position {
  const { board, fixed } = withSize(position, position.board.n, position.board.n);
  return { board: toAnyBoard({ ...board, rules: {} }), fixed };
}

export const withoutMoves = (position: Position) => changed(position, { queens: position.fixed });

export const withoutPuzzle = (position: Position): Position => ({
  ...changed(withRules(position, { walls: [], regions: undefined }), {
    queens: movesOf(position),
    blocked: [],
  }),
  fixed: [],
});

export const withQueens = (position: Position, queens: readonly Square[]) =>
  changed(position, { queens: distinct([...position.board.queens, ...queens]) });

/** Gives the same position if the player has no queen there. */
export const takenBack = (position: Position, square: Square) =>
  includes(movesOf(position), square)
    ? changed(position, { queens: without(position.board.queens, [square]) })
    : position;

export const markedOf = ({ blocked, rules }: Board, marker: Marker) =>
  marker === "walls" ? (rules?.walls ?? []) : blocked;

/** Puts down blocks or walls, or takes them away. It passes over squares that hold something else. */
export function withBlocks(
  position: Position,
  squares: readonly Square[],
  isOn: boolean,
  marker: Marker = "blocked",
): Position {
  const { board } = position;
  const before = markedOf(board, marker);
  const after = isOn
    ? distinct([...before, ...without(squares, [...board.queens, ...closedOf(board)])])
    : without(before, squares);
  return marker === "walls" ? withRules(position, { walls: after }) : changed(position, { blocked: after });
}

/** Gives the same position if the puzzle forbids it. */
export function toggled(position: Position, marker: Marker, square: Square): Position {
  if (includes(position.fixed, square)) return position;
  const isClosed = includes(closedOf(position.board), square);
  const rest = takenBack(position, square);
  if (marker === "queens") return rest !== position || isClosed ? rest : withQueens(position, [square]);
  const isMarked = includes(markedOf(position.board, marker), square);
  return isClosed && !isMarked ? rest : withBlocks(rest, [square], !isMarked, marker);
}

export const withSize = ({ board, fixed }: Position, n: number, columns?: number): Position => ({
  board: resized(board, n, columns),
  fixed: resized({ ...board, queens: fixed }, n, columns).queens,
});

type Symmetry = "quarterTurn" | "mirror";

function imageOf({ board, fixed }: Position, symmetry: Symmetry): Position {
  const sides = [board.n, columnsOf(board)];
  const [n, columns] = symmetry === "mirror" ? sides : sides.toReversed();
  // Both work out the new column from the new width alone.
  const images = (squares: readonly Square[]) =>
    squares.map((square) => symmetries[symmetry](square, columns));
  const { walls = [], regions } = board.rules ?? {};
  const letters = regions && Array.from({ length: n }, (): string[] => []);
  for (const [at, [row, column]] of images(allSquares(board.n, sides[1])).entries())
    if (letters) letters[row][column] = regions[Math.floor(at / sides[1])][at % sides[1]];
  const rules = {
    ...board.rules,
    columns,
    walls: images(walls),
    regions: letters?.map((row) => row.join("")),
  };
  return {
    board: toAnyBoard({ n, rules, queens: images(board.queens), blocked: images(board.blocked) }),
    fixed: images(fixed),
  };
}

/** Either symmetry alone would swap a semiqueen's diagonal for the one that she lacks, so a quarter turn is added. */
export function transformed(position: Position, symmetry: Symmetry): Position {
  const isSemiqueen = position.board.rules?.names?.includes("semiqueen");
  return imageOf(isSemiqueen ? imageOf(position, "quarterTurn") : position, symmetry);
}
