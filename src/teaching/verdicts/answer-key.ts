import { NQueensError } from "../../base/support/errors.ts";
import { groupDigits } from "../../base/support/text.ts";
import { finishNow } from "../../base/work/pump.ts";
import { countByLines } from "../../counting/lines.ts";
import {
  type Board,
  constraintsOf,
  isConstrained,
  isUnsolvableSize,
  type Square,
} from "../../problem/board.ts";
import { publishedCount } from "../../problem/published.ts";
import { solutions } from "../../run/solutions.ts";
import { countBySearch } from "../../solvers/completion/count.ts";

export const GOALS = ["one", "count", "all", "fundamental"] as const;

/** What an answer must give: one solution, their number, all of them, or one of each class. */
export type AnswerGoal = (typeof GOALS)[number];

/** Every distinct solution of a list is remembered. Size 15 has 2.3 million, and size 16 has 14.8 million. */
const MAX_LISTED_SIZE = { plain: 15, constrained: 10_000 };

/** Refuses a goal that cannot be judged on this board. */
export function requireGoal(board: Board, goal: AnswerGoal): void {
  const refuse = (code: "unsupported" | "too-large", message: string) =>
    new NQueensError(code, message, { option: "goal" });
  const [n, isPlain] = [groupDigits(board.n), !isConstrained(board)];
  if (goal === "fundamental" && constraintsOf(board).length > 0)
    throw refuse("unsupported", "A board with fixed queens or closed squares has no fundamental solutions.");
  if (goal === "count" && isPlain && publishedCount(board) === undefined)
    throw refuse("too-large", `A count cannot be judged at size ${n}, where nobody knows the true one.`);
  const most = MAX_LISTED_SIZE[isPlain ? "plain" : "constrained"];
  if ((goal === "all" || goal === "fundamental") && board.n > most)
    throw refuse("too-large", `A whole list can be graded up to size ${groupDigits(most)}, not ${n}.`);
}

/** The truth about one board. It is searched for only when an answer needs it, and only once. */
export class AnswerKey {
  readonly board: Board;
  #count: bigint | undefined;
  #example: Square[] | null | undefined;

  constructor(board: Board) {
    this.board = board;
  }

  get count(): bigint {
    if (this.board.rules) this.#count ??= countByLines(this.board);
    this.#count ??= publishedCount(this.board) ?? finishNow(countBySearch(this.board));
    return this.#count;
  }

  get isSolvable(): boolean {
    if (!isConstrained(this.board)) return !isUnsolvableSize(this.board.n);
    if (this.#example === undefined) [this.#example = null] = solutions(this.board, { cells: true });
    return this.#example !== null;
  }
}
