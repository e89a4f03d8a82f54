import { generate, solutionsBySquare, solve } from "nqueens";
import { serve } from "nqueens/work";
import type { ShownBoard } from "../board/shown-board.ts";
import { fewestToTakeBack } from "./take-back.ts";

const api = {
  async solve(board: ShownBoard) {
    // With `rules`, even empty ones, the solution comes as cells.
    const { outcome, cells, reason } = await solve({ ...board, rules: board.rules ?? {} });
    return { outcome, cells, reason: reason?.message };
  },

  regions: async (n: number): Promise<ShownBoard> => (await generate("regions", n)).board,

  solutionsBySquare: (board: ShownBoard) => solutionsBySquare(board),

  fewestToTakeBack,
};

export type PlayApi = typeof api;

serve(api);
