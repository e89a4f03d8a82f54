import { type Square, solutionsBySquare, solve } from "nqueens";
import { serve } from "nqueens/work";
import type { ShownBoard } from "../board/shown-board.ts";

const api = {
  async solve(board: ShownBoard) {
    const { outcome, queens, reason } = await solve(board);
    return { outcome, queens, reason: reason?.message };
  },

  solutionsBySquare: (board: ShownBoard) => solutionsBySquare(board),

  /** The latest queen without whom the board can be completed, if one queen is enough. */
  async culprit(board: ShownBoard): Promise<Square | undefined> {
    for (const queen of board.queens.toReversed()) {
      const { outcome } = await solve({ ...board, queens: board.queens.filter((other) => other !== queen) });
      if (outcome === "solved") return queen;
    }
    return undefined;
  },
};

export type PlayApi = typeof api;

serve(api);
