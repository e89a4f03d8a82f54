// The library's steps as what the board shows at each. It runs in the worker, and decides nothing itself.
import {
  type Board,
  type ExplainedStep,
  explain,
  priceTables,
  type Square,
  type Table,
} from "nqueens/internal";

export interface Frame extends Pick<ExplainedStep, "rule" | "text" | "places" | "removes" | "highlights"> {
  /** The squares of the lines that it argues from. */
  lines: Square[];
  /** The queens that the argument has placed or supposed so far, and the squares that it has ruled out. */
  queens: Square[];
  struck: Square[];
  tables?: Table[];
}

type SoFar = Pick<Frame, "queens" | "struck">;

/** A chain is one sentence, and so one frame. Each step within cases has its own. */
export function framesOf(
  board: Board,
  steps: readonly ExplainedStep[],
  before: SoFar = { queens: [], struck: [] },
): Frame[] {
  let soFar = before;
  return steps.flatMap(({ lines, cases = [], prices, ...step }) => {
    const { queens, struck } = soFar;
    soFar = { queens: [...queens, ...step.places], struck: [...struck, ...step.removes] };
    const frame: Frame = {
      ...step,
      lines: lines.flatMap(({ squares }) => squares),
      queens: soFar.queens,
      struck,
      tables: prices && priceTables(board, prices),
    };
    if (step.rule === "chain") {
      const forced = cases.flatMap(({ queen, steps }) => [queen, ...steps.flatMap(({ places }) => places)]);
      return { ...frame, queens: [...queens, ...forced] };
    }
    const inCases = cases.flatMap(({ queen, text, removes, steps }) => {
      const supposal = { rule: step.rule, text, places: [queen], removes, highlights: [queen], lines: [] };
      return framesOf(board, [supposal, ...steps], { queens, struck });
    });
    return [frame, ...inCases];
  });
}

/** The next step, or at a dead end all the steps that prove it. */
export async function hintFrames(puzzle: Board, placed: readonly Square[], crossed: readonly Square[]) {
  const { board, outcome, steps } = await explain(puzzle, { placed, crossed });
  return framesOf(board, outcome === "impossible" ? steps : steps.slice(0, 1));
}
