// Holds what a text says in words, a total or "no solution", against its boards and against the truth.

import { counted, groupDigits } from "../../base/support/text.ts";
import { isConstrained } from "../../problem/board.ts";
import type { Statement } from "../../text/notation/entry.ts";
import { type AnswerGoal, type AnswerKey, publishedCount } from "./answer-key.ts";

const nameOf = ({ board }: AnswerKey) =>
  isConstrained(board) ? "the puzzle" : `size ${groupDigits(board.n)}`;

/** A text may go through several sizes. If none is the one that was asked for, it answers the wrong question. */
export function aboutSize<Claim extends { n?: number }>(
  claims: readonly Claim[],
  size: number,
): readonly Claim[] {
  const own = claims.filter(({ n }) => n === size);
  return own.length > 0 ? own : claims;
}

/** The last total is the answer, unless it adds the number of fundamental solutions to an earlier one. */
export function chosenCount(totals: readonly Statement[], { board }: AnswerKey): bigint {
  const counts = aboutSize(totals, board.n).map(({ count }) => count);
  const isExtra = counts.at(-1) === publishedCount(board, true) && counts.at(-2) === publishedCount(board);
  return counts.at(isExtra && counts.length > 1 ? -2 : -1) ?? 0n;
}

export function countSentence(stated: bigint, key: AnswerKey): string {
  const truth = `${nameOf(key)} has ${counted(key.count, "solution")}`;
  if (stated === key.count) return truth;
  const hint = stated === publishedCount(key.board, true) ? ", of which that many are fundamental" : "";
  return `the count is given as ${groupDigits(stated)}, but ${truth}${hint}`;
}

export function noSolutionSentence(key: AnswerKey): string {
  if (!key.isSolvable) return `${nameOf(key)} has no solution`;
  const known = publishedCount(key.board);
  return `the answer is "no solution", but ${nameOf(key)} has ${known ? groupDigits(known) : "one"}`;
}

/** Before a board, "no solution" may be about one attempt. A lone "None" or "false" after it is a returned value. */
export function lateDenial(statements: readonly Statement[], lastLine: number): string | undefined {
  const late = statements.find(
    ({ kind, line, isLoneWord }) => kind === "no-solution" && line > lastLine && !isLoneWord,
  );
  return late && `line ${late.line} says that there is no solution, but a board is given`;
}

/** The totals in words, or else a number alone below a list. Of several numbers, the others may be times. */
function totalsIn(statements: readonly Statement[], boards: number, lastLine: number, goal: AnswerGoal) {
  const worded = statements.filter(({ kind }) => kind === "total");
  if (worded.length > 0 || goal === "one") return worded;
  const numbers = statements.filter(({ kind, line }) => kind === "number" && line > lastLine);
  return numbers.some(({ count }) => count === BigInt(boards)) ? [] : numbers.slice(0, 1);
}

/** The sentence for a total that contradicts the boards beside it. */
export function totalFault(
  statements: readonly Statement[],
  boards: number,
  lastLine: number,
  key: AnswerKey,
  goal: AnswerGoal,
): string | undefined {
  const totals = aboutSize(totalsIn(statements, boards, lastLine, goal), key.board.n);
  const last = totals.at(-1);
  if (!last || last.count === BigInt(boards)) return undefined;
  // A short list may come with the number of all solutions, and a whole one also with that of the fundamental ones.
  const [all, fundamental] = [publishedCount(key.board), publishedCount(key.board, true)];
  const isExcused = {
    one: () => last.count > boards && (last.count === fundamental || last.count === (all ?? last.count)),
    all: () => last.count === fundamental && totals.some(({ count }) => count === BigInt(boards)),
    fundamental: () => last.count === all,
    count: () => true,
  }[goal]();
  const listed = `${counted(boards, "board")} ${boards === 1 ? "is" : "are"} listed`;
  return isExcused
    ? undefined
    : `line ${last.line} gives the total as ${groupDigits(last.count)}, but ${listed}`;
}
