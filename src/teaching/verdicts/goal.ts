// What a goal adds to the verdict on a text's boards: its count, its total or its "no solution" must be true too.

import { NQueensError } from "../../base/support/errors.ts";
import { counted, groupDigits } from "../../base/support/text.ts";
import { isConstrained, toBoard } from "../../problem/board.ts";
import { publishedCount } from "../../problem/published.ts";
import type { Statement } from "../../text/notation/entry.ts";
import type { Source } from "../../text/notation/scan/lines.ts";
import { type AnswerGoal, AnswerKey, requireGoal } from "./answer-key.ts";
import { deniesAfter } from "./last-board.ts";
import { readCounts } from "./read-count.ts";
import { noFindings, type TextVerdict } from "./verdicts.ts";

const nameOf = ({ board }: AnswerKey) =>
  isConstrained(board) ? "the puzzle" : `size ${groupDigits(board.n)}`;

/** A text may go through several sizes. If none is the one that was asked for, it answers the wrong question. */
function aboutSize<Claim extends { n?: number }>(claims: readonly Claim[], size: number): readonly Claim[] {
  const own = claims.filter(({ n }) => n === size);
  return own.length > 0 ? own : claims;
}

/** The last total is the answer, unless it adds the number of fundamental solutions to an earlier one. */
function chosenCount(totals: readonly Statement[], { board }: AnswerKey): bigint {
  const counts = aboutSize(totals, board.n).map(({ count }) => count);
  const isExtra = counts.at(-1) === publishedCount(board, true) && counts.at(-2) === publishedCount(board);
  return counts.at(isExtra && counts.length > 1 ? -2 : -1) ?? 0n;
}

function countSentence(stated: bigint, key: AnswerKey): string {
  const truth = `${nameOf(key)} has ${counted(key.count, "solution")}`;
  if (stated === key.count) return truth;
  const hint = stated === publishedCount(key.board, true) ? ", of which that many are fundamental" : "";
  return `the count is given as ${groupDigits(stated)}, but ${truth}${hint}`;
}

function noSolutionSentence(key: AnswerKey): string {
  if (!key.isSolvable) return `${nameOf(key)} has no solution`;
  const known = publishedCount(key.board);
  return `the answer is "no solution", but ${nameOf(key)} has ${known ? groupDigits(known) : "one"}`;
}

/** Before a board, "no solution" may be about one attempt. */
function lateDenial(statements: readonly Statement[], lastLine: number): string | undefined {
  const late = statements.find((statement) => deniesAfter(statement, lastLine));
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
function totalFault(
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

const asSentence = (phrase: string) =>
  phrase.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");

function withAnswer(text: TextVerdict, solutions = text.counts.valid): TextVerdict {
  const { status, headline, details } = text;
  if (status === "valid") return { ...text, answer: { verdict: "right", reason: null, solutions } };
  const summary = headline.slice(`${status}: `.length);
  if (status === "unreadable") return { ...text, answer: { verdict: status, reason: summary, solutions } };
  // In a list, a board's own line comes first, and its first fault is indented below it.
  const fault = details[1]?.startsWith(" ")
    ? `${details[0].split(":")[0]}: ${details[1].trim()}`
    : details[0];
  const reason = asSentence(fault ? `${summary}; ${fault}` : summary);
  return { ...text, answer: { verdict: "wrong", reason, solutions } };
}

function settled(
  text: Omit<TextVerdict, "valid" | "status" | "headline">,
  status: TextVerdict["status"],
  summary: string,
) {
  return { ...text, valid: status === "valid", status, headline: `${status}: ${summary}` };
}

function unreadable(error: unknown): TextVerdict {
  if (!(error instanceof NQueensError)) throw error;
  const found = { ...noFindings(), errors: [error], notes: [], details: [] };
  found.counts.unreadable++;
  return withAnswer(settled(found, "unreadable", error.message));
}

/** Without a named board, the text must state its own size. */
function keyFor(key: AnswerKey | undefined, n: number | undefined, what: string): AnswerKey {
  if (key) return key;
  if (n !== undefined) return new AnswerKey(toBoard(n));
  throw new NQueensError("invalid-input", `The text gives ${what}, but not for which size. Give \`size\`.`, {
    option: "size",
  });
}

export function judgeCount(text: Source, named: AnswerKey | undefined): TextVerdict {
  try {
    const totals = readCounts(text, named?.board.n);
    const key = keyFor(named, totals.at(-1)?.n, "a count");
    requireGoal(key.board, "count");
    const count = chosenCount(totals, key);
    const found = { ...noFindings(), sizes: [key.board.n], notes: [], details: [] };
    return withAnswer(
      settled(found, count === key.count ? "valid" : "invalid", countSentence(count, key)),
      Number(count),
    );
  } catch (error) {
    return unreadable(error);
  }
}

interface Claims {
  goal: AnswerGoal;
  key: AnswerKey | undefined;
  /** Set if the text has no board, and says that there is no solution. */
  denial: { n?: number } | undefined;
  /** The line of the last board. */
  lastLine: number;
  statements: readonly Statement[];
}

export function withGoal(
  text: TextVerdict,
  { goal, key, denial, lastLine, statements }: Claims,
): TextVerdict {
  if (text.status === "unreadable") return withAnswer(text);
  try {
    if (denial) {
      const own = keyFor(key, denial.n, '"no solution"');
      const status = own.isSolvable ? "invalid" : "valid";
      return withAnswer(settled({ ...text, sizes: [own.board.n] }, status, noSolutionSentence(own)));
    }
    const own = key ?? (text.sizes.length === 1 ? new AnswerKey(toBoard(text.sizes[0])) : undefined);
    const fault =
      own &&
      (lateDenial(aboutSize(statements, own.board.n), lastLine) ??
        totalFault(statements, text.boards, lastLine, own, goal));
    if (fault && text.valid) return withAnswer(settled(text, "invalid", fault));
    const isLog = goal === "one" && text.counts.valid === 1 && text.faults.length > 0;
    const hints = [fault, isLog && "If the earlier boards are only steps, give `last`."];
    return withAnswer({
      ...text,
      details: [...text.details, ...hints.filter((hint) => typeof hint === "string")],
    });
  } catch (error) {
    return unreadable(error);
  }
}
