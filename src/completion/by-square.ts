import type { Board, BoardInput } from "../board/board.ts";
import { toAnyBoard } from "../board/rules.ts";
import { countRuledBySquare } from "../rules/by-square.ts";
import { checkOptions } from "../support/options.ts";
import type { StopOptions } from "../work/deadline.ts";
import { pumpToEnd } from "../work/pump.ts";
import { prepareCount, tooLargeToCount } from "./count.ts";
import { Search } from "./search.ts";

/** The answer has n² entries. */
export const MAX_BY_SQUARE_SIZE = 1000;

export interface SolutionsBySquare {
  count: bigint;
  /** `squares[row][column]` solutions have a queen there. */
  squares: bigint[][];
}

function addUp(uses: Float64Array, squares: Uint16Array): void {
  for (let at = 0; at < squares.length; at++) uses[squares[at]]++;
}

/** Visits every solution. Every few milliseconds it yields a rough fraction done. */
export function* visitBySquare(board: Board): Generator<number, SolutionsBySquare> {
  const open = prepareCount(board);
  if (open === "too-large") throw tooLargeToCount();
  const squares = Array.from({ length: board.n }, () => new Array<bigint>(board.n).fill(0n));
  if (open === "impossible") return { count: 0n, squares };

  const uses = new Float64Array(open.size);
  const search = new Search(open, { keepSolutions: true });
  for (const _ of search.ticks()) {
    addUp(uses, search.latestSolutions());
    yield search.progress;
  }

  const count = BigInt(search.solutions);
  for (const [row, column] of board.queens) squares[row][column] = count;
  const { lines, indexOfLine } = open;
  for (const [square, solutions] of uses.entries())
    squares[indexOfLine[lines[4 * square]]][indexOfLine[lines[4 * square + 1]]] = BigInt(solutions);
  return { count, squares };
}

/** How many solutions a board has, and how many of them go through each square. */
export async function solutionsBySquare(
  input: BoardInput,
  options: StopOptions = {},
): Promise<SolutionsBySquare> {
  checkOptions("solutionsBySquare", options);
  const board = toAnyBoard(input, 0, MAX_BY_SQUARE_SIZE);
  return pumpToEnd<unknown, SolutionsBySquare>(
    "The count",
    (board.rules ? countRuledBySquare : visitBySquare)(board),
    options,
  );
}
