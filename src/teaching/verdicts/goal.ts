// What a goal adds to the verdict on a text's boards: its count, its total or its "no solution" must be true too.

import { NQueensError } from "../../base/support/errors.ts";
import { toBoard } from "../../problem/board.ts";
import type { Statement } from "../../text/notation/entry.ts";
import type { Source } from "../../text/notation/scan/lines.ts";
import { type AnswerGoal, AnswerKey, requireGoal } from "./answer-key.ts";
import {
  aboutSize,
  chosenCount,
  countSentence,
  lateDenial,
  noSolutionSentence,
  totalFault,
} from "./claims.ts";
import { readCounts } from "./read-count.ts";
import { noFindings, type TextVerdict } from "./verdicts.ts";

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
