// The solutions through each square: by visiting every solution, or by one count for each square.
import { type Board, isConstrained, type Square, toBoard } from "../board/board.ts";
import { OpenBoard } from "../board/open-board.ts";
import { SYMMETRIES } from "../board/symmetry.ts";
import { MAX_BY_SQUARE_SIZE, type SolutionsBySquare, visitBySquare } from "../completion/by-square.ts";
import { searchSeconds } from "../completion/count.ts";
import { chooseThreads } from "../platform/threads.ts";
import { limits } from "../support/limits.ts";
import { type StopOptions, withDeadline } from "../work/deadline.ts";
import { ProgressMeter } from "../work/progress.ts";
import { pumpToEnd } from "../work/pump.ts";
import { countExactly } from "./count.ts";
import { chooseCounter } from "./counters.ts";
import type { CountingOptions, EngineShare } from "./engine.ts";
import { sumOf } from "./ledger/tally.ts";
import { type CountResult, wholeResult } from "./ledger/totals.ts";

/** What a count costs however small it is: its plan, its kernel and its workers. */
const SECONDS_PER_COUNT = 0.05;

/**
 * The free squares of each free row. Of an empty board, only the rows down to the middle, each from the
 * main diagonal to the middle: all other squares are rotations or reflections of these.
 */
function squaresToCount(board: Board): Square[][] {
  const open = new OpenBoard(board);
  const isWanted = isConstrained(board)
    ? (row: number, column: number) => open.isOpen(row, column)
    : (row: number, column: number) => row <= column && 2 * column < board.n;
  const squaresOf = (row: number) =>
    [...open.freeColumns].filter((column) => isWanted(row, column)).map((column): Square => [row, column]);
  return Array.from(open.freeRows, squaresOf).filter((squares) => squares.length > 0);
}

/** Each row has one queen, so its last square needs no count: it gets what the others leave of the total. */
const countsFor = (rows: Square[][]) => 1 + rows.flat().length - rows.length;

const withQueen = (board: Board, queen: Square): Board => ({ ...board, queens: [...board.queens, queen] });

/** The quicker way, and roughly the seconds that it takes. */
function chooseWay(board: Board, threads: number): { visits: boolean; total: number } {
  const visiting = searchSeconds(board);
  // A search that would take for ever is one that refuses the board.
  if (board.n > limits.countSize || visiting < SECONDS_PER_COUNT)
    return { visits: true, total: Number.isFinite(visiting) ? visiting : 0 };
  const rows = squaresToCount(board);
  const middling = withQueen(board, rows[0][rows[0].length >> 1]);
  const typical = chooseCounter(middling).plan(middling).work;
  const counting = countsFor(rows) * (SECONDS_PER_COUNT + typical / threads);
  return { visits: visiting < counting, total: Math.min(visiting, counting) };
}

/** `onFraction` hears how much of the work is done. */
export async function countEachSquare(
  board: Board,
  options: CountingOptions,
  onFraction?: (fraction: number) => void,
): Promise<SolutionsBySquare & Pick<CountResult, "engines">> {
  const { n } = board;
  const rows = squaresToCount(board);
  let done = 0;
  const shares = new Map<string, EngineShare>();
  const report = () => options.engine && { engines: [...shares.values()] };
  const told = new Set<string>();
  const onNotice = (text: string) => told.size < told.add(text).size && options.onNotice?.(text);
  async function countOf(each: Board): Promise<bigint> {
    const onProgress = ({ fraction = 0 }) => onFraction?.((done + fraction) / countsFor(rows));
    const { count, engines = [] } = await countExactly(each, { ...options, onProgress, onNotice });
    for (const share of engines)
      shares.set(share.name, { ...share, pieces: share.pieces + (shares.get(share.name)?.pieces ?? 0) });
    done++;
    return count as bigint;
  }

  const squares = Array.from({ length: n }, () => new Array<bigint>(n).fill(0n));
  const symmetries = isConstrained(board) ? [SYMMETRIES.identity] : Object.values(SYMMETRIES);
  const record = (square: Square, solutions: bigint) => {
    for (const [row, column] of symmetries.map((image) => image(square, n))) squares[row][column] = solutions;
  };
  const count = await countOf(board);
  if (count === 0n) return { count, squares, ...report() };
  for (const queen of board.queens) record(queen, count);
  for (const inRow of rows) {
    for (const square of inRow.slice(0, -1)) record(square, await countOf(withQueen(board, square)));
    const [row, column] = inRow[inRow.length - 1];
    const sharesWithMirror = !isConstrained(board) && 2 * column !== n - 1;
    record([row, column], (count - sumOf(squares[row])) / (sharesWithMirror ? 2n : 1n));
  }
  return { count, squares, ...report() };
}

export async function countBySquare(
  input: Board,
  options: CountingOptions & StopOptions,
): Promise<CountResult & SolutionsBySquare> {
  const board = toBoard(input, 0, MAX_BY_SQUARE_SIZE);
  const { visits, total } = chooseWay(board, chooseThreads(options.threads));
  const meter = new ProgressMeter({ total, expectedPace: 1 }, options.onProgress);
  const onFraction = (fraction: number) => meter.reach(fraction);
  const found = await withDeadline("The count", options, (signal) =>
    visits && options.engine !== "gpu"
      ? pumpToEnd("The count", visitBySquare(board), { signal, onBreak: onFraction })
      : countEachSquare(board, { ...options, signal }, onFraction),
  );
  meter.finish();
  return { ...wholeResult(board.n, found.count, meter.seconds), ...found };
}
