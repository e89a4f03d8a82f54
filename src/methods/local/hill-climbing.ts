import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, TICK } from "../method.ts";
import type { Pace } from "../pace.ts";
import { type CompleteBoard, startingBoard } from "./complete-board.ts";
import type { LocalContext } from "./free-squares.ts";
import { limitOption, restarting, type Try } from "./restarts.ts";

/** The cheapest move seen so far, chosen at random among its `ties` equals. */
type Choice = { cost: number; ties: number; row: number; column: number };

function considerRow(board: CompleteBoard, row: number, best: Choice, random: Random): void {
  const attackers = board.attackersOf(row);
  for (let column = 0; column < board.queens.length; column++) {
    const cost = board.lines.through(row, column) - attackers;
    if (cost > best.cost || !board.mayMove(row, column)) continue;
    best.ties = cost < best.cost ? 1 : best.ties + 1;
    // Keeping the k-th equal with probability 1/k gives every one of them the same chance.
    if (random.below(best.ties) > 0) continue;
    best.cost = cost;
    best.row = row;
    best.column = column;
  }
}

function stuckNote({ cost, ties }: Choice): string {
  if (cost > 0) return "Stuck: every move would add attacking pairs.";
  return `Stuck: no move lowers the attacking pairs, and ${ties === 1 ? "one is" : `${ties} are`} level.`;
}

type Options = { levelMoves: number; restarts: number };

function* climb(context: LocalContext<Options>, pace: Pace): Try {
  const { options, random, counters, traced } = context;
  const { n } = context.board;
  const board = yield* startingBoard(context);
  for (let levelMoves = 0; board.conflicts > 0; ) {
    const best: Choice = { cost: n, ties: 0, row: 0, column: 0 };
    counters.iterations++;
    for (let row = 0; row < n; row++) {
      considerRow(board, row, best, random);
      counters.evaluations += n - 1;
      if (pace.isDueAfter(2 * n)) yield TICK;
    }
    levelMoves = best.cost < 0 ? 0 : levelMoves + 1;
    if (best.cost > 0 || levelMoves > options.levelMoves) {
      if (traced) yield board.boardStep(stuckNote(best));
      return undefined;
    }
    board.move(best.row, best.column);
    counters.moves++;
    if (traced) yield board.moveStep(best.row);
  }
  return board.queens;
}

/**
 * Steepest descent: scores all n(n − 1) moves of one queen within her row, and makes the best.
 * It is stuck when no move lowers the attacking pairs, which says nothing about whether a solution exists.
 */
export const hillClimbing: Method<Options> = {
  name: "hill-climbing",
  summary: "always makes the move that removes the most attacking pairs",
  revision: 1,
  maxSize: 100_000,
  can: { constraints: CONSTRAINTS, random: true, start: true, trace: true },
  options: {
    levelMoves: limitOption("moves in a row that may leave the attacking pairs unchanged", {
      default: 0,
      min: 0,
    }),
    restarts: limitOption("fresh starts when stuck", { default: 0, min: 0 }),
  },
  run: restarting(climb),
};
