import type { Board } from "../board/board.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import type { OpenProblem } from "./problem.ts";
import { Search } from "./search.ts";

/** Enough to use the symmetries that are left after a few queens, to share out evenly and to show progress. */
const LEAST_PIECES = 200;

/** Counts one board with rules, whole or in pieces. */
export class Counter {
  readonly #board: Board;
  readonly #problem: OpenProblem;
  readonly #search: Search;

  constructor(board: Board, problem: OpenProblem) {
    this.#board = board;
    this.#problem = problem;
    this.#search = new Search(problem);
  }

  /** The whole count, if it takes only a few milliseconds. */
  countBriefly(): bigint | undefined {
    const [turn, more] = this.#search.walk(this.#problem);
    return more ? undefined : BigInt(turn.count);
  }

  cut(usesSymmetry = true): Piece[] {
    return piecesOf(this.#board, this.#problem, LEAST_PIECES, usesSymmetry);
  }

  /** The board's solutions that a piece stands for. It yields every few milliseconds. */
  *count(piece: Piece): Generator<void, bigint> {
    let total = 0n;
    for (const { count } of this.#search.walk(piece)) {
      total += BigInt(count);
      yield;
    }
    return total * BigInt(piece.weight);
  }

  close(): void {
    this.#search.close();
  }
}
