// Finds a solution's place in lexicographic order by counting the solutions before it, many at a time.

import { NQueensError } from "../base/support/errors.ts";
import { counted, groupDigits } from "../base/support/text.ts";
import { type Board, isConstrained, type Square } from "../problem/board.ts";
import { OpenBoard } from "../problem/open-board.ts";
import { squareOfNumber } from "../problem/rules.ts";
import { type OpenProblem, openProblemOf } from "../solvers/lines/problem.ts";

export type CountBoard = (board: Board) => Promise<bigint>;

/** The wanted solution is number `index`, from 0, among `total`. */
interface Place {
  index: bigint;
  total: bigint;
}

/** Neighbouring free squares of one row, and the solutions that use one of them. */
interface Span {
  columns: number[];
  total: bigint;
}

const withQueens = (board: Board, queens: Square[]): Board => ({
  ...board,
  queens: [...board.queens, ...queens],
});

/** The board on which a row may use only these columns. A fixed queen makes a cheaper count than blocks do. */
function confine(board: Board, row: number, columns: readonly number[]): Board {
  if (columns.length === 1) return withQueens(board, [[row, columns[0]]]);
  const others = [...new OpenBoard(board).freeColumns].filter((column) => !columns.includes(column));
  return { ...board, blocked: [...board.blocked, ...others.map((column): Square => [row, column])] };
}

type CountColumns = (columns: number[]) => Promise<bigint>;

/** On an empty board, the two halves of a row hold equally many solutions. */
async function splitByMirror({ columns, total }: Span, count: CountColumns): Promise<Span[]> {
  const half = columns.length >> 1;
  const middle = columns.slice(half, -half);
  const inMiddle = middle.length > 0 ? await count(middle) : 0n;
  const inHalf = (total - inMiddle) / 2n;
  return [
    { columns: columns.slice(0, half), total: inHalf },
    { columns: middle, total: inMiddle },
    { columns: columns.slice(-half), total: inHalf },
  ];
}

/**
 * Cuts where the solution would lie if all columns held equally many, and counts only the shorter side.
 * One count of several columns costs much less than a count of each.
 */
async function splitNear({ columns, total }: Span, index: bigint, count: CountColumns): Promise<Span[]> {
  const isNearLeft = 2n * index < total;
  const distance = isNearLeft ? index : total - 1n - index;
  const width = Math.max(1, Number((distance * BigInt(columns.length)) / total));
  const cut = isNearLeft ? width : columns.length - width;
  const [left, right] = [columns.slice(0, cut), columns.slice(cut)];
  const inLeft = isNearLeft ? await count(left) : total - (await count(right));
  return [
    { columns: left, total: inLeft },
    { columns: right, total: total - inLeft },
  ];
}

/** Under other rules a row may hold no queen, or two, so each free square is settled in turn. */
async function narrowBySquares(given: Board, place: bigint, countBoard: CountBoard): Promise<Board> {
  let board = given;
  for (let index = place; index > 0n; ) {
    const square = squareOfNumber(board, (openProblemOf(board) as OpenProblem).free[0]);
    const through = await countBoard(withQueens(board, [square]));
    board = index < through ? withQueens(board, [square]) : { ...board, blocked: [...board.blocked, square] };
    if (index >= through) index -= through;
  }
  return board;
}

/** Fixes queens, row by row, until the wanted solution is the board's first. */
export async function narrowTo(board: Board, place: Place, countBoard: CountBoard): Promise<Board> {
  if (place.index === 0n) return board;
  if (board.rules) return narrowBySquares(board, place.index, countBoard);
  const open = new OpenBoard(board);
  const [row] = open.freeRows;
  const count: CountColumns = (columns) => countBoard(confine(board, row, columns));
  let { index } = place;
  let span = {
    columns: [...open.freeColumns].filter((column) => open.isOpen(row, column)),
    total: place.total,
  };
  while (span.columns.length > 1) {
    const isMirrored = !isConstrained(board) && span.columns.length === board.n;
    for (span of await (isMirrored ? splitByMirror(span, count) : splitNear(span, index, count))) {
      if (index < span.total) break;
      index -= span.total;
    }
  }
  return narrowTo(confine(board, row, span.columns), { index, total: span.total }, countBoard);
}

/**
 * A board whose first solution is number `index` of the given one. It starts from the first solution, and
 * frees its rows from the bottom up until they hold enough, so an early solution needs no count of them all.
 */
export async function narrowFromFirst(
  board: Board,
  first: readonly Square[],
  index: bigint,
  countBoard: CountBoard,
): Promise<Board> {
  const fixed = new Set(board.queens.map(String));
  const prefix = first.filter((square) => !fixed.has(String(square)));
  let total = 1n;
  while (total <= index) {
    if (!prefix.pop()) {
      const missing = `There is no solution number ${groupDigits(index + 1n)}`;
      throw new NQueensError("invalid-argument", `${missing}: the board has ${counted(total, "solution")}.`, {
        option: "index",
      });
    }
    total = await countBoard(withQueens(board, prefix));
  }
  return narrowTo(withQueens(board, prefix), { index, total }, countBoard);
}
