import type { Random } from "../../base/support/random.ts";
import { EMPTY, isConstrained } from "../../problem/board.ts";
import { OpenBoard } from "../../problem/open-board.ts";
import type { MethodContext, MethodRun } from "../method.ts";
import { faultOfFixedQueens, findEmptyLine } from "../reasons.ts";

/** Where the queens of a random search may stand: a fixed queen on her square, and the others on free ones. */
export class FreeSquares {
  readonly board: OpenBoard;
  readonly #isFreeColumn: Uint8Array;

  /** Every row of the board must have a free square. */
  constructor(board: OpenBoard) {
    this.board = board;
    this.#isFreeColumn = new Uint8Array(board.n);
    for (const column of board.freeColumns) this.#isFreeColumn[column] = 1;
  }

  allows(row: number, column: number): boolean {
    const fixed = this.board.queens[row];
    if (fixed !== EMPTY) return column === fixed;
    return this.#isFreeColumn[column] === 1 && this.board.isOpen(row, column);
  }

  /** One of the columns that a row allows, each with the same chance. */
  draw(row: number, random: Random): number {
    const { queens, freeColumns } = this.board;
    if (queens[row] !== EMPTY) return queens[row];
    for (;;) {
      const column = freeColumns[random.below(freeColumns.length)];
      if (this.board.isOpen(row, column)) return column;
    }
  }
}

/** A board without constraints has no `free`, so that its search pays nothing for them. */
export type LocalContext<Options> = MethodContext<Options> & { readonly free?: FreeSquares };

/** Makes a method's `run` of a search that keeps to `free`. Constraints that plainly rule out a solution end it. */
export function onFreeSquares<Options>(
  search: (context: LocalContext<Options>) => MethodRun,
): (context: MethodContext<Options>) => MethodRun {
  function* constrained(context: MethodContext<Options>): MethodRun {
    const board = new OpenBoard(context.board);
    const reason = faultOfFixedQueens(context.board) ?? (yield* findEmptyLine(board));
    if (reason) return { exhausted: true, reason };
    return yield* search({ ...context, free: new FreeSquares(board) });
  }
  return (context) => (isConstrained(context.board) ? constrained(context) : search(context));
}
