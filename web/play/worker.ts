import { type Board, generate, solutionsBySquare, solve } from "nqueens/internal";
import { serve } from "nqueens/work";
import { fewestToTakeBack } from "./take-back.ts";

const api = {
  async solve(board: Board) {
    const { outcome, cells, reason } = await solve(board);
    return { outcome, cells, reason: reason?.message };
  },

  regions: async (n: number): Promise<Board> => (await generate("regions", n)).board,

  solutionsBySquare: (board: Board) => solutionsBySquare(board),

  fewestToTakeBack,
};

export type PlayApi = typeof api;

serve(api);
