// Breadth-first search, and the dynamic programming that it becomes once equal partial boards are merged.

import { lowestBit } from "../../base/support/bits.ts";
import { counted, groupDigits } from "../../base/support/text.ts";
import { CONSTRAINTS, EMPTY } from "../../problem/board.ts";
import { type Method, type MethodContext, type MethodRun, type Step, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { openColumns, rowGaps } from "./bitmask-search.ts";
import { type Opening, placeFixedQueens } from "./fixed-queens.ts";

/** Size 13 keeps 4.7 million partial boards, and each further size would keep six times as many. */
const MAX_SIZE = 13;

const NONE = -1;

/** The partial boards with the same number of queens. A *way* to one is a board of the level above, and a queen. */
class Level {
  /** For each board: its columns, and the squares of the next row that each kind of diagonal attacks. */
  readonly lines: number[] = [];
  readonly latestWay: number[] = [];
  /** For each way: the board above, the queen's column, and the previous way to the same board or NONE. */
  readonly ways: number[] = [];
  readonly #boardByLines: Map<number, number> | undefined;

  constructor(merges: boolean) {
    this.#boardByLines = merges ? new Map() : undefined;
  }

  /** Adds a way, and returns the board that it leads to. */
  add(lines: number, above: number, column: number): number {
    const board = this.#boardByLines?.get(lines) ?? this.lines.push(lines) - 1;
    this.#boardByLines?.set(lines, board);
    this.latestWay[board] = this.ways.push(above, column, this.latestWay[board] ?? NONE) - 3;
    return board;
  }

  /** Frees all that only filling the next level needed. */
  close(): void {
    this.#boardByLines?.clear();
    this.lines.length = 0;
  }
}

/** Three sets of columns in one number, which can be a key. */
const SET = 2 ** MAX_SIZE;
const pack = (columns: number, rightward: number, leftward: number) =>
  (leftward * SET + rightward) * SET + columns;
const unpack = (lines: number) => [lines % SET, Math.floor(lines / SET) % SET, Math.floor(lines / SET / SET)];

/** Every placement that leads to a board of this depth, in the opening's own array. */
function* placementsOf(
  levels: Level[],
  depth: number,
  board: number,
  opening: Opening,
): Generator<Int32Array> {
  if (depth === 0) return yield opening.queens;
  const { latestWay, ways } = levels[depth];
  for (let way = latestWay[board]; way !== NONE; way = ways[way + 2]) {
    opening.queens[opening.rows[depth - 1]] = ways[way + 1];
    yield* placementsOf(levels, depth - 1, ways[way], opening);
  }
}

function arrivalStep(levels: Level[], board: number, opening: Opening): Step {
  const depth = levels.length - 1;
  const { latestWay, ways } = levels[depth];
  for (const row of opening.rows) opening.queens[row] = EMPTY;
  const [queens] = placementsOf(levels, depth, board, opening);
  const [row, column] = [opening.rows[depth - 1], ways[latestWay[board] + 1]];
  const name = `board ${groupDigits(board + 1)} of row ${row + 1}`;
  const note =
    ways[latestWay[board] + 2] === NONE
      ? `With a queen in column ${column + 1}, this is kept as ${name}.`
      : `These queens hold the same lines as ${name}, so the two are merged and searched only once.`;
  return { type: "board", queens: queens.slice(), note, marks: [{ kind: "free", row, column }] };
}

function* searchByLevels(context: MethodContext, merges: boolean): MethodRun {
  const { counters, traced } = context;
  const { n } = context.board;
  const opening = yield* placeFixedQueens(context);
  if ("exhausted" in opening) return opening;
  const { rows } = opening;
  const [open, gaps, allColumns] = [openColumns(opening, 0), rowGaps(opening), (1 << n) - 1];
  const pace = new Pace();
  const levels = [new Level(merges)];
  levels[0].add(0, NONE, NONE);

  for (let depth = 0; depth < rows.length; depth++) {
    const [above, level] = [levels[depth], new Level(merges)];
    levels.push(level);
    for (let parent = 0; parent < above.lines.length; parent++) {
      if (pace.isDueAfter(merges ? 256 : 64)) yield TICK;
      const [columns, rightward, leftward] = unpack(above.lines[parent]);
      counters.squaresTested += n;
      for (let safe = open[depth] & ~(columns | rightward | leftward); safe !== 0; safe &= safe - 1) {
        const queen = safe & -safe;
        const gap = gaps[depth];
        const lines = pack(
          columns | queen,
          ((rightward | queen) << gap) & allColumns,
          (leftward | queen) >> gap,
        );
        const board = level.add(lines, parent, lowestBit(queen));
        counters.placements++;
        if (traced) yield arrivalStep(levels, board, opening);
      }
    }
    above.close();
  }

  const { latestWay } = levels[rows.length];
  const note = `The last row has ${counted(latestWay.length, "board")}. Follow one back to the top.`;
  for (let board = 0; board < latestWay.length; board++) {
    for (const queens of placementsOf(levels, rows.length, board, opening)) {
      if (traced) yield { type: "board", queens, note };
      yield { type: "solution", queens };
    }
  }
  return { exhausted: true };
}

/** Keeps every safe partial board of a row before it goes on to the next, so the first solution costs as much as all. */
export const breadthFirst: Method = {
  name: "breadth-first",
  summary: "keeps every safe partial board of one row before it starts on the next",
  revision: 1,
  maxSize: MAX_SIZE,
  can: { constraints: CONSTRAINTS, exhaustive: true, ordered: true, trace: true },
  options: {},
  run: (context) => searchByLevels(context, false),
};

/** After Rivin and Zabih: partial boards that hold the same lines have the same completions, so they are merged. */
export const dynamicProgramming: Method = {
  ...breadthFirst,
  name: "dynamic-programming",
  summary: "goes row by row, and merges partial boards that hold the same lines",
  can: { constraints: CONSTRAINTS, exhaustive: true, trace: true },
  run: (context) => searchByLevels(context, true),
};
