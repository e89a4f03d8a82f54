import { type Board, explain, generate, type Square, solutionsBySquare, solve } from "nqueens/internal";
import { serve } from "nqueens/work";
import { framesOf } from "./frames.ts";

const api = {
  async solve(board: Board) {
    const { outcome, cells } = await solve(board);
    return { outcome, cells };
  },

  regions: async (n: number): Promise<Board> => (await generate("regions", n)).board,

  solutionsBySquare: (board: Board) => solutionsBySquare(board),

  /** The next step, or at a dead end all the steps that prove it. */
  async hint(puzzle: Board, placed: readonly Square[], crossed: readonly Square[]) {
    const { board, outcome, steps } = await explain(puzzle, { placed, crossed });
    return framesOf(board, outcome === "impossible" ? steps : steps.slice(0, 1));
  },
};

export type PlayApi = typeof api;

serve(api);
