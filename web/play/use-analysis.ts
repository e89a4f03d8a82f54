import { type Board, limits, NQueensError, type SolutionsBySquare } from "nqueens/internal";
import { useState } from "preact/hooks";
import { problemText } from "../text.ts";
import { playPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import type { PlayApi } from "./worker.ts";

/** An unasked-for count that takes longer is given up, so that a large board does not drain a battery. */
const PATIENCE_SECONDS = 5;

export type Analysis = Awaited<ReturnType<PlayApi["solve"]>> & {
  ways?: SolutionsBySquare;
  /** Why there are no `ways`: the count was slow, or the library refused it. */
  uncounted?: { refusal?: string };
};

/** First whether the board can be completed, which is quick, and then in how many ways. */
export function useAnalysis(board: Board) {
  const [patientFor, setPatientFor] = useState<Board>();
  const isPatient = patientFor === board;
  const task = useTask<Analysis>(
    async (signal, report) => {
      const verdict = await playPool.call((api) => api.solve(board), { signal });
      if (verdict.outcome !== "solved") return verdict;
      report(verdict);
      const timeout = isPatient ? undefined : PATIENCE_SECONDS;
      try {
        return {
          ...verdict,
          ways: await playPool.call((api) => api.solutionsBySquare(board), { signal, timeout }),
        };
      } catch (error) {
        const code = error instanceof NQueensError && error.code;
        const isVast = code === "invalid-argument" && board.n > limits.countSize;
        const refusal = isVast ? "There are too many ways to count." : problemText(error);
        return { ...verdict, uncounted: code === "timeout" ? {} : { refusal } };
      }
    },
    [board, isPatient],
  );
  return { task, countAnyway: () => setPatientFor(board) };
}
