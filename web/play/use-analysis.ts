import { type Board, NQueensError, type SolutionsBySquare, type Square } from "nqueens/internal";
import { counted } from "nqueens/text";
import { useState } from "preact/hooks";
import { freeSquares, includes } from "../board/squares.ts";
import { capitalised, problemText, squareName } from "../text.ts";
import { playPool } from "../work/pools.ts";
import { type Task, useTask } from "../work/use-task.ts";
import { movesOf, type Position } from "./edits.ts";
import type { TakeBack } from "./take-back.ts";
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
        const isSlow = error instanceof NQueensError && error.code === "timeout";
        return { ...verdict, uncounted: isSlow ? {} : { refusal: problemText(error) } };
      }
    },
    [board, isPatient],
  );
  return { task, countAnyway: () => setPatientFor(board) };
}

export interface Hint {
  squares: Square[];
  text: string;
}

function nextQueen(board: Board, solution: readonly Square[], ways: SolutionsBySquare | undefined): Hint {
  if (!ways) {
    const [square] = solution.filter((queen) => !includes(board.queens, queen));
    return { squares: [square], text: `Try ${squareName(square)}.` };
  }
  const through = ([row, column]: Square) => ways.squares[row][column];
  const square = freeSquares(board).reduce((best, other) => (through(other) > through(best) ? other : best));
  return {
    squares: [square],
    text: `${capitalised(squareName(square))} keeps the most open: ${counted(through(square), "solution")}.`,
  };
}

/** More queens than this are only marked, and not named. */
const MAX_NAMED = 3;

function takeBackText({ queens, isFewest }: TakeBack): string {
  if (!queens) return "The puzzle itself has no solution, whatever you take back.";
  if (queens.length === 0) return "The search gave up on this puzzle.";
  if (queens.length === 1) return `Take back the queen in ${squareName(queens[0])}.`;
  const names = queens.length <= MAX_NAMED ? `: ${queens.map(squareName).join("; ")}` : "";
  return `Take back the ${queens.length} marked queens${names}. Fewer ${isFewest ? "would not be" : "might be"} enough.`;
}

export function useHint(position: Position, analysis: Analysis | undefined): Task<Hint> {
  const { board } = position;
  async function findHint(signal: AbortSignal): Promise<Hint> {
    if (analysis?.cells) return nextQueen(board, analysis.cells, analysis.ways);
    const found = await playPool.call((api) => api.fewestToTakeBack(board, movesOf(position)), { signal });
    return { squares: found.queens ?? [], text: takeBackText(found) };
  }
  return useTask(findHint, [position], false);
}
