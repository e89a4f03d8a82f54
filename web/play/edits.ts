// A puzzle is a board's blocked squares, walls, regions and fixed queens. The player's moves, which are queens and
// crosses, never change it.
import {
  type Board,
  check,
  columnsOf,
  type Rules,
  type Square,
  symmetries,
  toAnyBoard,
} from "nqueens/internal";
import { allSquares, closedOf, distinct, includes, resized, without } from "../board/squares.ts";

export interface Position {
  board: Board;
  /** Those of the board's queens who belong to the puzzle. The player has placed the others. */
  fixed: readonly Square[];
  /** The squares that the player has ruled out. They are her notes, and count for no verdict. */
  crosses: readonly Square[];
}

/** A queen or a cross is a move, and a block or a wall changes the puzzle. */
export type Marker = "queens" | "crosses" | "blocked" | "walls";

/** The player's queens. */
export const movesOf = ({ board, fixed }: Position) => without(board.queens, fixed);

export const hasMoves = (position: Position) => movesOf(position).length + position.crosses.length > 0;

export const puzzleOf = ({ board, fixed }: Position): Board => ({ ...board, queens: fixed });

/** The board without those fixed queens that a pasted answer lacks. */
export const standingOf = ({ board }: Position, missing: readonly Square[]): Board => ({
  ...board,
  queens: without(board.queens, missing),
});

/** The library's verdict on the queens as an answer to the puzzle. */
export const verdictOn = (position: Position, missing: readonly Square[]) =>
  check(standingOf(position, missing), { board: puzzleOf(position) });

export const hasPuzzle = ({ board, fixed }: Position) =>
  closedOf(board).length + fixed.length > 0 || board.rules?.regions !== undefined;

/** Whether there is neither a puzzle nor another rule for an answer to keep. */
export const isPlain = (position: Position) => !hasPuzzle(position) && !position.board.rules;

/** A cross gives way to whatever is put on its square. */
const withBoard = ({ fixed, crosses }: Position, board: Board): Position => ({
  board,
  fixed,
  crosses: without(crosses, [...board.queens, ...closedOf(board)]),
});

const changed = (position: Position, changes: Partial<Board>) =>
  withBoard(position, { ...position.board, ...changes });

export const withRules = (position: Position, changes: Rules) =>
  withBoard(position, toAnyBoard({ ...position.board, rules: { ...position.board.rules, ...changes } }));

export function withOrdinaryRules(position: Position): Position {
  const square = withSize(position, position.board.n, position.board.n);
  return withBoard(square, toAnyBoard({ ...square.board, rules: {} }));
}

export const withoutMoves = (position: Position): Position => ({
  board: puzzleOf(position),
  fixed: position.fixed,
  crosses: [],
});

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

export const markedOf = ({ board, crosses }: Position, marker: Marker) =>
  marker === "crosses" ? crosses : marker === "walls" ? (board.rules?.walls ?? []) : board.blocked;

/** Puts down crosses, blocks or walls, or takes them away. It passes over queens, blocks and walls. */
export function withMarks(
  position: Position,
  squares: readonly Square[],
  isOn: boolean,
  marker: Marker,
): Position {
  const { board } = position;
  const before = markedOf(position, marker);
  const after = isOn
    ? distinct([...before, ...without(squares, [...board.queens, ...closedOf(board)])])
    : without(before, squares);
  if (marker === "crosses") return { ...position, crosses: after };
  return marker === "walls" ? withRules(position, { walls: after }) : changed(position, { blocked: after });
}

/** Takes the player's queens and crosses off these squares. */
export const cleared = (position: Position, squares: readonly Square[]) =>
  squares.reduce(takenBack, withMarks(position, squares, false, "crosses"));

/** Gives the same position if the puzzle forbids it. */
export function toggled(position: Position, marker: Marker, square: Square): Position {
  if (includes(position.fixed, square)) return position;
  const isClosed = includes(closedOf(position.board), square);
  const rest = takenBack(position, square);
  if (marker === "queens") return rest !== position || isClosed ? rest : withQueens(position, [square]);
  const isMarked = includes(markedOf(position, marker), square);
  return isClosed && !isMarked ? rest : withMarks(rest, [square], !isMarked, marker);
}

export function withSize({ board, fixed, crosses }: Position, n: number, columns?: number): Position {
  const fitting = (squares: readonly Square[]) => resized({ ...board, queens: squares }, n, columns).queens;
  return { board: resized(board, n, columns), fixed: fitting(fixed), crosses: fitting(crosses) };
}

type Symmetry = "quarterTurn" | "mirror";

function imageOf({ board, fixed, crosses }: Position, symmetry: Symmetry): Position {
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
    crosses: images(crosses),
  };
}

/** Either symmetry alone would swap a semiqueen's diagonal for the one that she lacks, so a quarter turn is added. */
export function transformed(position: Position, symmetry: Symmetry): Position {
  const isSemiqueen = position.board.rules?.names?.includes("semiqueen");
  return imageOf(isSemiqueen ? imageOf(position, "quarterTurn") : position, symmetry);
}
