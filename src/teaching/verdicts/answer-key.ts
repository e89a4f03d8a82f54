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
import { solutions } from "../../run/solutions.ts";
import { countBySearch } from "../../solvers/completion/count.ts";

export const GOALS = ["one", "count", "all", "fundamental"] as const;

/** What an answer must give: one solution, their number, all of them, or one of each class. */
export type AnswerGoal = (typeof GOALS)[number];

// Published counts by size, from the OEIS (A000170 and A002562). They check answers, and never supply one.
const ALL = `1 1 0 0 2 10 4 40 92 352 724 2680 14200 73712 365596 2279184 14772512 95815104 666090624 4968057848
  39029188884 314666222712 2691008701644 24233937684440 227514171973736 2207893435808352 22317699616364044
  234907967154122528`;
const FUNDAMENTAL = `1 1 0 0 1 2 1 6 12 46 92 341 1787 9233 45752 285053 1846955 11977939 83263591 621012754 4878666808
  39333324973 336376244042 3029242658210 28439272956934 275986683743434 2789712466510289 29363495934315694`;

export function publishedCount(board: Board, fundamental = false): bigint | undefined {
  const digits = isConstrained(board) ? undefined : (fundamental ? FUNDAMENTAL : ALL).split(/\s+/)[board.n];
  return digits === undefined ? undefined : BigInt(digits);
}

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
