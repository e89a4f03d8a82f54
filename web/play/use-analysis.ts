import { NQueensError, type SolutionsBySquare, type Square } from "nqueens";
import { counted } from "nqueens/text";
import { useState } from "preact/hooks";
import { freeSquares, includes, type ShownBoard, squaresOf } from "../board/shown-board.ts";
import { capitalised, problemText, squareName } from "../text.ts";
import { playPool } from "../work/pools.ts";
import { type Task, useTask } from "../work/use-task.ts";
import type { PlayApi } from "./worker.ts";

/** An unasked-for count that takes longer is given up, so that a large board does not drain a battery. */
const PATIENCE_SECONDS = 5;

export type Analysis = Awaited<ReturnType<PlayApi["solve"]>> & {
  ways?: SolutionsBySquare;
  /** Why there are no `ways`: the count was slow, or the library refused it. */
  uncounted?: { refusal?: string };
};

/** First whether the board can be completed, which is quick, and then in how many ways. */
export function useAnalysis(board: ShownBoard) {
  const [patientFor, setPatientFor] = useState<ShownBoard>();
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
        const isSlow = error instanceof NQueensError && error.code === "timeout";
        return { ...verdict, uncounted: isSlow ? {} : { refusal: problemText(error) } };
      }
    },
    [board, isPatient],
  );
  return { task, countAnyway: () => setPatientFor(board) };
}

export interface Hint {
  square?: Square;
  text: string;
}

function nextQueen(
  board: ShownBoard,
  solution: ArrayLike<number>,
  ways: SolutionsBySquare | undefined,
): Hint {
  if (!ways) {
    const [square] = squaresOf(solution).filter((queen) => !includes(board.queens, queen));
    return { square, text: `Try ${squareName(square)}.` };
  }
  const through = ([row, column]: Square) => ways.squares[row][column];
  const square = freeSquares(board).reduce((best, other) => (through(other) > through(best) ? other : best));
  return {
    square,
    text: `${capitalised(squareName(square))} keeps the most open: ${counted(through(square), "solution")}.`,
  };
}

export function useHint(board: ShownBoard, analysis: Analysis | undefined): Task<Hint> {
  async function findHint(signal: AbortSignal): Promise<Hint> {
    if (analysis?.queens) return nextQueen(board, analysis.queens, analysis.ways);
    const square = await playPool.call((api) => api.culprit(board), { signal });
    return {
      square,
      text: square
        ? `Take back the queen in ${squareName(square)}.`
        : "Taking back one queen would not be enough.",
    };
  }
  return useTask(findHint, [board], false);
}
