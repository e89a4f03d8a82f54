import { NQueensError } from "../../base/support/errors.ts";
import { groupDigits } from "../../base/support/text.ts";
import { finishNow } from "../../base/work/pump.ts";
import { faultOfFixedQueens, findEmptyLine, MAX_COMPLETION_SIZE } from "../../methods/reasons.ts";
import type { Board } from "../../problem/board.ts";
import { OpenBoard } from "../../problem/open-board.ts";
import { listOpenSquares, type OpenSquares, squaresOfRow } from "./open-squares.ts";
import { SEARCH_LIMIT, Search, WORK_PER_SECOND } from "./search.ts";

/** One of `parts` shares of a count, numbered from 0. The shares' counts add up to the whole. */
export interface Share {
  part: number;
  parts: number;
}

/** The board as the search takes it, or why it needs or gets no search. */
export function prepareCount(board: Board): OpenSquares | "impossible" | "too-large" {
  // Past this size, even the look for a short reason would take gigabytes.
  if (board.n > MAX_COMPLETION_SIZE) return "too-large";
  if (faultOfFixedQueens(board)) return "impossible";
  const openBoard = new OpenBoard(board);
  if (finishNow(findEmptyLine(openBoard))) return "impossible";
  return finishNow(listOpenSquares(openBoard, SEARCH_LIMIT)) ?? "too-large";
}

export function tooLargeToCount(): NQueensError {
  const free = `${groupDigits(SEARCH_LIMIT.freeRows)} free rows and ${groupDigits(SEARCH_LIMIT.squares)} free squares`;
  const limits = `${free}, up to size ${groupDigits(MAX_COMPLETION_SIZE)}`;
  return new NQueensError("too-large", `This board is too large to count: a search takes at most ${limits}.`);
}

/** Shares are even when each gets several prefixes. */
const PREFIXES_PER_SHARE = 4;

/** Deals out every choice of squares in the tightest rows. Those that attack each other count 0 at once. */
function prefixesOf(open: OpenSquares, { part, parts }: Share): number[][] {
  const rows = Array.from({ length: open.rows }, (_, row) => squaresOfRow(open, row));
  let prefixes: number[][] = [[]];
  for (const squares of rows.sort((a, b) => a.length - b.length)) {
    if (parts === 1 || prefixes.length >= PREFIXES_PER_SHARE * parts) break;
    prefixes = prefixes.flatMap((prefix) => squares.map((square) => [...prefix, square]));
  }
  return prefixes.filter((_, at) => at % parts === part);
}

function addUp(uses: Float64Array, squares: Uint16Array): void {
  for (let at = 0; at < squares.length; at++) uses[squares[at]]++;
}

/**
 * Counts by search. Every few milliseconds it yields a rough fraction done; drop it to stop. With `squares`, it
 * writes there the solutions through each square.
 */
export function* countBySearch(
  board: Board,
  share: Share = { part: 0, parts: 1 },
  squares?: bigint[][],
): Generator<number, bigint> {
  const open = prepareCount(board);
  if (open === "too-large") throw tooLargeToCount();
  if (open === "impossible") return 0n;
  const prefixes = prefixesOf(open, share);
  const uses = new Float64Array(squares ? open.size : 0);
  let count = 0n;
  for (const [done, prefix] of prefixes.entries()) {
    const search = new Search(open, { prefix, keepSolutions: squares !== undefined });
    for (const _ of search.ticks()) {
      if (squares) addUp(uses, search.latestSolutions());
      yield (done + search.progress) / prefixes.length;
    }
    count += BigInt(search.solutions);
  }
  if (!squares) return count;
  for (const [row, column] of board.queens) squares[row][column] = count;
  const { lines, indexOfLine } = open;
  for (const [square, solutions] of uses.entries())
    squares[indexOfLine[lines[4 * square]]][indexOfLine[lines[4 * square + 1]]] = BigInt(solutions);
  return count;
}

/** The trial's work. It goes on, to the second figure at most, until it has finished some part of the tree. */
const SHORTEST_TRIAL = 0.005 * WORK_PER_SECOND;
const LONGEST_TRIAL = 0.1 * WORK_PER_SECOND;

/** Roughly how long `countBySearch` takes on one core, from a short trial. Infinity past its stated size. */
export function searchSeconds(board: Board): number {
  const open = prepareCount(board);
  if (open === "too-large") return Number.POSITIVE_INFINITY;
  if (open === "impossible") return 0;
  const search = new Search(open);
  for (const _ of search.ticks())
    if (search.work >= (search.progress > 0 ? SHORTEST_TRIAL : LONGEST_TRIAL)) break;
  return search.work / WORK_PER_SECOND / (search.progress || 1e-30);
}
