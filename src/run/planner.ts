// Chooses the solver for a question about a board, and refuses by name what has no meaning.

import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { groupDigits } from "../base/support/text.ts";
import { pumpToEnd } from "../base/work/pump.ts";
import { beginTally, type TallyOptions, toCountable } from "../counting/count.ts";
import { counterOf, PIECE_COUNTERS } from "../counting/counters.ts";
import { requireSymmetry } from "../counting/ledger/passes.ts";
import type { Tally } from "../counting/ledger/tally.ts";
import { type Board, type BoardInput, isConstrained, toAnyBoard } from "../problem/board.ts";
import { columnsOf } from "../problem/problem.ts";

const IN_PIECES = ["checkpoint", "part", "forecast", "doubleCheck", "engine", "resume", "onSave"] as const;
const BY_METHOD = ["method", "options", "first", "start"] as const;
const OTHER_COUNTS = [...IN_PIECES, ...BY_METHOD, "fundamental", "dimensions"] as const;

/** Each question, with the options that mean nothing beside it. */
const EXCLUDED = {
  index: ["uniform", ...BY_METHOD, "dimensions"],
  uniform: [...BY_METHOD, "dimensions"],
  symmetric: ["bySquare", ...OTHER_COUNTS],
  bySquare: OTHER_COUNTS,
  dimensions: [...IN_PIECES, ...BY_METHOD, "memory", "fundamental"],
  forecast: ["checkpoint", "fundamental", "timeout"],
  first: ["start"],
} as const;

type Name = keyof typeof EXCLUDED | (typeof EXCLUDED)[keyof typeof EXCLUDED][number];

/** The options of any call, or the flags of any command. */
type Question = Partial<Record<Name, unknown>>;

function isGiven(question: Question, name: Name): boolean {
  const value = question[name] ?? false;
  return name === "options" ? Object.keys(value).length > 0 : value !== false;
}

/** Refuses options that exclude each other, whatever the board. */
export function requireCompatible(question: Question): void {
  const refuse = (options: readonly Name[], beside: string) => {
    const option = options.find((name) => isGiven(question, name));
    if (option)
      throw new NQueensError("invalid-argument", `\`${option}\` cannot be used with ${beside}.`, { option });
  };
  for (const [name, others] of Object.entries(EXCLUDED))
    if (isGiven(question, name as Name)) refuse(others, `\`${name}\``);
  const { method } = question;
  if (method === undefined) return;
  const named = `the method ${typeof method === "string" ? method : "of your own"}`;
  if (method !== "first") refuse(["first"], named);
  if (counterOf(question)) refuse(["options"], `${named}, which has none`);
  else refuse([...IN_PIECES, "memory"], `${named}, only with a counter: ${PIECE_COUNTERS.join(", ")}`);
}

function toSize(input: BoardInput): Board {
  const board = toAnyBoard(input, 1);
  if (!isConstrained(board)) return board;
  const message = "`dimensions` takes a size, without constraints or other rules.";
  throw new NQueensError("unsupported", message, { option: "dimensions" });
}

export type CountPlan = { board: Board } & (
  | { by: "cubes" | "method" | "turn" | "squares" }
  | { by: "counter"; tally: Tally }
  | { by: "search"; seconds: number }
  /** The trial that would have chosen a solver has finished the count. */
  | { by: "trial"; count: bigint }
);

/** A search that is this short is over before the pieces could be planned. */
const SECONDS_TO_PLAN = { count: 0.002, squares: 0.05 };

/** The answer has an entry for every square. */
const MAX_BY_SQUARE_SIZE = 1000;

export async function planCount(
  input: BoardInput,
  question: Question & { signal?: AbortSignal },
): Promise<CountPlan> {
  requireCompatible(question);
  const has = (name: Name) => isGiven(question, name);
  if (has("options") && !has("method"))
    throw new NQueensError("invalid-argument", "Options belong to a method, and none was named.", {
      option: "method",
    });
  // From size 4 up, the largest placements on a flat board are its solutions.
  if (has("dimensions") && (toSize(input).n < 4 || question.dimensions !== 2))
    return { by: "cubes", board: toSize(input) };
  const isByMethod = has("method") && !counterOf(question);
  const board = isByMethod ? toAnyBoard(input) : toCountable(input);
  requireSymmetry(board, { fundamental: has("fundamental") });
  if (isByMethod) return { by: "method", board };
  if (has("symmetric") && (board.rules || board.n > 1)) return { by: "turn", board };
  const inPieces = async (): Promise<CountPlan> =>
    has("bySquare")
      ? { by: "squares", board }
      : { by: "counter", board, tally: await beginTally(board, question as TallyOptions) };
  // Only a counter has pieces to save or to recount.
  const needsPieces = (["part", "doubleCheck", "resume", "onSave", "method", "fundamental"] as const).some(
    has,
  );
  if (needsPieces || question.engine === "gpu") return inPieces();
  if (board.rules) {
    if (has("bySquare") || has("engine") || has("forecast")) return inPieces();
    const { countBriefly } = await import("../counting/lines.ts");
    const count = await pumpToEnd("The count", countBriefly(board), { signal: question.signal });
    return count === undefined ? inPieces() : { by: "trial", board, count };
  }
  // The search also counts by square, since it settles in a moment hard completions that would take `lines` years.
  if (has("bySquare")) toAnyBoard(board, 0, MAX_BY_SQUARE_SIZE);
  else if (!isConstrained(board)) return inPieces();
  const seconds = (await import("../solvers/completion/count.ts")).searchSeconds(board);
  const bySearch = { by: "search", board, seconds } as const;
  if (board.n > limits.countSize || seconds < SECONDS_TO_PLAN[has("bySquare") ? "squares" : "count"])
    return bySearch;
  const plan = await inPieces();
  return plan.by === "counter" && seconds < plan.tally.plan("main").work ? bySearch : plan;
}

export function planSolve(input: BoardInput, question: Question) {
  requireCompatible(question);
  if (isGiven(question, "dimensions")) return { by: "cubes", board: toSize(input) } as const;
  const board = toAnyBoard(input, 1);
  if (isGiven(question, "uniform") && !isConstrained(board)) return { by: "shuffling", board } as const;
  const isPlaced = isGiven(question, "uniform") || isGiven(question, "index");
  return { by: isPlaced ? "counting" : "method", board } as const;
}

/** The deductions take any flat board, but hold a set of squares for each square. */
export function planExplanation(input: BoardInput): Board {
  const board = toAnyBoard(input, 1);
  const side = Math.max(board.n, columnsOf(board));
  if (side <= limits.explainedSize) return board;
  const sides = `up to ${limits.explainedSize}, not ${groupDigits(side)}`;
  throw new NQueensError("too-large", `An explanation takes sides ${sides}.`);
}

/** Past this size plain backtracking can take seconds to reach its first solution. */
const LARGEST_BATCHED_LIST = 25;

/** The method for a caller who names none. */
export function defaultMethod(
  board: Board,
  { goal, seed, start }: { goal?: "one" | "all"; seed?: number; start?: unknown },
): string {
  if (start !== undefined) return "min-conflicts";
  if (isConstrained(board)) return "exact";
  if (goal === "all") return board.n <= LARGEST_BATCHED_LIST ? "batched" : "exact";
  return seed === undefined ? "construction" : "local-search";
}
