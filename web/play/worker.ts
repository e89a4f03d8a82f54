import { solutionsBySquare, solve } from "nqueens";
import { serve } from "nqueens/work";
import type { ShownBoard } from "../board/shown-board.ts";
import { fewestToTakeBack } from "./take-back.ts";

const api = {
  async solve(board: ShownBoard) {
    const { outcome, queens, reason } = await solve(board);
    return { outcome, queens, reason: reason?.message };
  },

  solutionsBySquare: (board: ShownBoard) => solutionsBySquare(board),

  fewestToTakeBack,
};

export type PlayApi = typeof api;

serve(api);
