// A program's input is not echoed, so its prompt runs into the first line of its answer: "Enter n: 92".

import { decode, type Source } from "../../text/notation/scan/lines.ts";
import { claimIn, SIZE } from "../../text/notation/words.ts";
import type { AnswerGoal } from "./answer-key.ts";

const HEAD_LENGTH = 4096;

/** Words without numbers, but for a range in brackets, up to a sign that invites input. */
const LEAD = /^(?:[^\d:?>=(\n]|\([^)\n]*\)){0,120}[:?>=]+ ?/gm;
const ASKS = /\b(enter|input|how many queens)\b/i;
/** These may also state the size, so they are taken off only if it is known. */
const MAY_ASK = /^\W*(n|number of queens)\W*$|\bsize\b|\?/i;

function tidied(head: string, n: number | undefined): string {
  const text = head.replace(LEAD, (lead, at: number) => {
    const statesSize = /^\d+[\s,]*[^\d\s,.]/.test(head.slice(at + lead.length).split("\n", 1)[0]);
    return ASKS.test(lead) || (at === 0 && n !== undefined && MAY_ASK.test(lead) && !statesSize) ? "" : lead;
  });
  return text.replace(/^\s*-1\s*$/, "No solution");
}

const RESULT = /(?<=^|\n)(?:(?:(?:solution|result|answer) ?[:=] ?)?(none|null|nil|false)|true)(?=\s{0,4}$)/i;

/** A program that prints what its search returns ends in a word, which the reader would take for a board of size 1. */
const withoutResult = (text: string) => text.replace(RESULT, (_, denial) => (denial ? "No" : ""));

const alone = (mark: string) =>
  new RegExp(String.raw`^((?:solution|answer|board)[ #\d]*:)?[ \t]*(${mark})[ \t]*$`, "im");

/** The solution of size 1 is a lone mark or digit, which the reader would take for a stray or a count. */
function withTinyBoard(head: string): string {
  const text = head.replace(/\(([01]),\)/, "[$1]").replace(alone("Q"), '$1[["Q"]]');
  if (/[[(]\s*[01]/.test(text)) return text;
  // Beside a 0, a 1 is the count.
  return text.replace(alone(alone("0").test(text) ? "0" : "1"), "$1[$2]");
}

/** A sign of a board or a crash: two numbers in a row, a row of marks, or a trace. */
const NO_WORDS =
  /\d[^\p{L}\d\n.]+\d|^[^\p{L}\n]*(?:[\dQ♛♕][^\p{L}\n]*)$|\b[Qq]\b|\.Q|Q\.|[♛♕]|Traceback|\w(?:Error|Exception)\b/mu;
const DECLINES =
  /\b(no|not|cannot|unable|invalid|unsupported|sorry|too small|at least|must be|should be)\b|n['’]t\b/i;
const GIVES_UP = /\b(implemented|yet|todo|gave up|timed? ?out)\b/i;

/** Whether a text has only words, and they say that there is nothing to print. An empty list need not say so. */
function declines(text: string, n: number | undefined, isList: boolean): boolean {
  const words = text.replace(/\([^()\n]*\)(?= ?[:?])|\b\d+ ?[x×*] ?\d+\b/g, "");
  const isOwnClaim = (line: string) =>
    claimIn(line)?.count || Number(SIZE.exec(line)?.slice(1).find(Boolean) ?? n) !== n;
  if (NO_WORDS.test(words) || text.split("\n").some(isOwnClaim)) return false;
  return text.trim() !== "" && !GIVES_UP.test(text) && (isList || DECLINES.test(text));
}

interface Question {
  n?: number;
  encoding?: string;
  goal: AnswerGoal;
  /** Asked only of a text without a board, since the answer may take a search. */
  hasNoSolution(): boolean;
}

/** A program's output as the reader should see it. Its lines keep their numbers, and its bytes become UTF-8. */
export function withoutPrompts(
  source: Source | Iterable<string>,
  { n, encoding, goal, hasNoSolution }: Question,
): Source {
  const isCount = goal === "count";
  const tidy = (head: string) => (n === 1 && !isCount ? withTinyBoard(tidied(head, n)) : tidied(head, n));
  const start = (text: string) => tidy(text.slice(0, HEAD_LENGTH)) + text.slice(HEAD_LENGTH);
  // Where there is no solution, a program may say so in its own words.
  const isDenial = (text: string) =>
    text.length < HEAD_LENGTH && declines(text, n, !isCount && goal !== "one") && hasNoSolution();
  const whole = (text: string) => (isDenial(text) ? "No solution" : withoutResult(start(text)));
  if (typeof source === "string") return whole(source);
  const encoder = new TextEncoder();
  function* chunks(): Generator<Uint8Array> {
    let [held, isStarted] = ["", false];
    for (const slice of decode(source, encoding)) {
      // What is held back is at least the last line, unless that is too long to be a word.
      if (slice !== "" && held.length >= HEAD_LENGTH) {
        const text = isStarted ? held : start(held);
        const line = text.lastIndexOf("\n", text.length - 8);
        const cut = line > text.length - HEAD_LENGTH && line > 0 ? line : text.length;
        yield encoder.encode(text.slice(0, cut));
        [held, isStarted] = [text.slice(cut), true];
      }
      held += slice;
    }
    yield encoder.encode(isStarted ? withoutResult(held) : whole(held));
  }
  return chunks();
}
