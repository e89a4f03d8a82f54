import type { Board } from "../board/board.ts";
import { columnsOf } from "../board/problem.ts";
import { byRows } from "../board/rules.ts";
import { openProblemOf } from "./problem.ts";
import { Search } from "./search.ts";
import { isUnsolvableTorus } from "./torus.ts";

/** How many solutions a board with rules has, and how many of them use each square. */
export function* countRuledBySquare(board: Board): Generator<void, { count: bigint; squares: bigint[][] }> {
  const uses = new Float64Array(board.n * columnsOf(board));
  const problem = openProblemOf(board);
  let count = 0n;
  if (problem && !isUnsolvableTorus(board)) {
    const search = new Search(problem);
    try {
      for (const turn of search.walk(problem, { keep: 256 })) {
        count += BigInt(turn.count);
        for (const squares of turn.solutions) for (const square of squares) uses[square]++;
        yield;
      }
    } finally {
      search.close();
    }
  }
  return { count, squares: byRows(board, Array.from(uses, BigInt)) };
}
