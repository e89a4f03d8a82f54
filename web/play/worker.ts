import { type Board, type Square, solutionsBySquare, solve } from "nqueens/internal";
import { serve } from "nqueens/work";

const api = {
  async solve(board: Board) {
    const { outcome, cells } = await solve(board);
    return { outcome, cells };
  },

  solutionsBySquare: (board: Board) => solutionsBySquare(board),

  // The first view needs neither of these.
  regions: async (n: number) => (await import("./region-puzzle.ts")).regionPuzzle(n),

  hint: async (puzzle: Board, placed: readonly Square[], crossed: readonly Square[]) =>
    (await import("./frames.ts")).hintFrames(puzzle, placed, crossed),
};

export type PlayApi = typeof api;

serve(api);
