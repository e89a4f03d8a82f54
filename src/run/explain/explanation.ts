// Joins what the search knows and what the deductions show into one explanation.
import { counted, listAll } from "../../base/support/text.ts";
import type { Pausing } from "../../methods/pace.ts";
import { faultOfFixedQueens } from "../../methods/reasons.ts";
import { type Board, compareSquares, type Square, squareName } from "../../problem/board.ts";
import type { LinePrices } from "../../problem/prices.ts";
import { wantedOf } from "../../problem/problem.ts";
import { numberOfSquare } from "../../problem/rules.ts";
import { DIFFICULTIES, type Difficulty, levelOf } from "../../solvers/deduction/deduction.ts";
import { Grid } from "../../solvers/deduction/grid.ts";
import { isRefuted, prove } from "../../solvers/deduction/reasoner.ts";
import { countSteps, type ExplainedStep, Narrator, remarkStep } from "../../solvers/deduction/steps.ts";
import { openProblemOf } from "../../solvers/lines/problem.ts";
import { type Findings, includes, type Move, Searcher, withMoves } from "./searcher.ts";

export interface Explanation {
  /** What was explained: the puzzle, with the player's queens fixed and the crosses blocked. */
  board: Board;
  /** `stuck` if even the search could not tell within the effort. */
  outcome: "solved" | "impossible" | "several" | "stuck";
  /** That of the hardest step. Unless `finished`, the rest may be harder. */
  difficulty: Difficulty;
  summary: string;
  /** The number of the first row and column in the texts. Squares always count from 0. */
  textBase: number;
  /** False if the effort ran out. A step with the rule `limit` then says so. */
  finished: boolean;
  /** The squares of the only solution, or of one among several. */
  solution: Square[] | null;
  /** How many steps there are, before the option `steps` cuts them short. */
  length: number;
  steps: ExplainedStep[];
}

type Reasoning = Pick<Explanation, "outcome" | "difficulty" | "solution" | "steps">;

/** A longer proof gives way to line prices, if the board has any. */
const LONGEST_SHORT_PROOF = 30;

const PRICES_TEXT =
  "Give each line the price in the table. The four lines through any free square then cost 0 or more, so the missing queens must pay 0 or more in all. " +
  "But between them they pay for each free row and column exactly once, and for each diagonal at most once. So they pay no more than the table's total, which is below 0. That cannot be, so there is no solution.";

const impossible = (step: ExplainedStep, difficulty: Difficulty): Reasoning => ({
  outcome: "impossible",
  difficulty,
  solution: null,
  steps: [step],
});

const byPrices = (prices: LinePrices) =>
  impossible({ ...remarkStep("prices", PRICES_TEXT), prices }, "expert");

/** The fixed queens break the rules as they stand. */
function byFault(board: Board, base: number): Reasoning {
  const fault = faultOfFixedQueens(board, base);
  const surplus = `The board has ${counted(board.queens.length, "queen")}, but is to hold ${wantedOf(board)}.`;
  const squares =
    fault?.kind === "attack" ? fault.squares : fault?.kind === "closed-square" ? [fault.square] : [];
  const text = `${fault?.message ?? surplus} So there is no solution.`;
  return impossible(remarkStep("contradiction", text, squares), "easy");
}

function outcomeOf({ solutions, isSure }: Findings): Explanation["outcome"] {
  return isSure ? (["impossible", "solved", "several"] as const)[solutions.length] : "stuck";
}

/** It names one queen, so that even here a hint helps. */
function limitStep(outcome: Explanation["outcome"], queen: Square | undefined, base: number): ExplainedStep {
  const found = queen
    ? `A search shows that a queen must go on ${squareName(queen, base)}.`
    : outcome === "impossible"
      ? "A search shows that there is no solution."
      : "A search did not settle the board either.";
  const text = `The deductions end here, since the rest would take more effort than is allowed. ${found}`;
  return remarkStep("limit", text, queen ? [queen] : []);
}

function* reason(board: Board, searcher: Searcher, effort: number, base: number): Pausing<Reasoning> {
  const problem = openProblemOf(board);
  if (!problem || problem.needed < 0) return byFault(board, base);
  const findings = yield* searcher.examine(board);
  const { solutions, common, isSure } = findings;
  const numbers = (squares: Square[]) => squares.map((square) => numberOfSquare(board, square));
  const grid = new Grid(problem);
  const known = solutions.length > 0 ? numbers(common) : null;
  const proof = yield* prove(grid, { effort, common: isSure ? known : undefined });
  const narrator = new Narrator(grid, board, base);
  const { steps, end } = narrator.tell(proof.steps);
  const difficulty = DIFFICULTIES[levelOf(proof.steps)];
  const isProved = isRefuted(proof.steps);
  if (findings.reason?.kind === "prices" && !(isProved && countSteps(steps) <= LONGEST_SHORT_PROOF))
    return byPrices(findings.reason.prices);
  if (isProved) return { outcome: "impossible", difficulty, solution: null, steps };
  const placed = steps.flatMap(({ places }) => places);
  if (end.needed === 0)
    return {
      outcome: "solved",
      difficulty,
      solution: [...board.queens, ...placed].sort(compareSquares),
      steps,
    };
  const [outcome, solution] = [outcomeOf(findings), solutions[0] ?? null];
  const fork = outcome === "several" ? [narrator.fork(end, solutions.map(numbers))] : [];
  if (outcome === "several" && !proof.isEffortSpent)
    return { outcome, difficulty, solution, steps: [...steps, ...fork] };
  const next = common.find((queen) => !includes(placed, queen));
  return {
    outcome,
    difficulty: DIFFICULTIES[proof.levelTried],
    solution,
    steps: [...steps, limitStep(outcome, next, base), ...fork],
  };
}

/** A reader who took the moves back at once could not follow a proof that comes after. */
function mistakeStep(wrong: readonly Move[], isProofShown: boolean, base: number): ExplainedStep {
  const parts = [true, false].flatMap((isQueen) => {
    const names = wrong
      .filter((move) => move.isQueen === isQueen)
      .map(({ square }) => squareName(square, base));
    const noun = isQueen ? ["queen", "queens"] : ["cross", "crosses"];
    return names.length > 0 ? `the ${noun[Number(names.length > 1)]} on ${listAll(names)}` : [];
  });
  const why = isProofShown ? " To see why, first follow the next steps on the board as it stands." : "";
  const text = `Take back ${parts.join(", and ")}. Then the puzzle can be solved again.${why}`;
  const squares = wrong.map(({ square }) => square);
  return remarkStep("mistake", text, squares);
}

const VERDICTS = {
  solved: "The board has exactly one solution.",
  impossible: "The board has no solution.",
  several: "The board has several solutions.",
  stuck: "The board is undecided.",
};

function summaryOf({ outcome, difficulty, steps }: Reasoning, finished: boolean, hasMoves: boolean): string {
  if (steps.length === 0) return "The board is already solved.";
  if (steps[0].rule === "mistake") return "The puzzle can be solved, but not with these moves.";
  const grade = finished || difficulty === "expert" ? difficulty : `${difficulty} or harder`;
  if (hasMoves && outcome === "solved") return `The moves so far are right. The rest is ${grade}.`;
  return VERDICTS[outcome] + (outcome === "solved" ? ` Its difficulty is ${grade}.` : "");
}

/** `most` is the number of steps to give. */
export function* explainPosition(
  puzzle: Board,
  moves: readonly Move[],
  { most, effort, base }: Record<"most" | "effort" | "base", number>,
): Pausing<Explanation> {
  const [board, searcher] = [withMoves(puzzle, moves), new Searcher(effort)];
  const reasoning = yield* reason(board, searcher, effort, base);
  const { outcome, difficulty, solution, steps } = reasoning;
  const wrong = outcome === "impossible" && moves.length > 0 ? yield* searcher.wrongMoves(puzzle, moves) : [];
  const finished = steps.every(({ rule }) => rule !== "limit");
  if (wrong.length > 0) steps.unshift(mistakeStep(wrong, most > 1 && steps[0].rule !== "limit", base));
  return {
    board,
    outcome,
    difficulty,
    summary: summaryOf(reasoning, finished, moves.length > 0),
    textBase: base,
    finished,
    solution,
    length: steps.length,
    steps: steps.slice(0, most),
  };
}
