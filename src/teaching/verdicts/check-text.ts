import { requireChoice } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { finishNow } from "../../base/work/pump.ts";
import { type Board, type BoardInput, toAnyBoard } from "../../problem/board.ts";
import { type ReadOptions, settingsOf } from "../../text/notation/options.ts";
import { readEntries } from "../../text/notation/read.ts";
import { type Source, textAfter } from "../../text/notation/scan/lines.ts";
import { type AnswerGoal, AnswerKey, GOALS, requireGoal } from "./answer-key.ts";
import { listGrader } from "./check-all.ts";
import { judgeEntry } from "./entry.ts";
import { judgeCount, withGoal } from "./goal.ts";
import { lastOnly } from "./last-board.ts";
import { withoutPrompts } from "./prompts.ts";
import { type EntryVerdict, type Findings, MAX_NAMED, noFindings, type TextVerdict } from "./verdicts.ts";
import { textLines } from "./words.ts";

export interface CheckTextOptions extends Omit<ReadOptions, "purpose"> {
  /** The puzzle that the text answers. */
  board?: BoardInput;
  /** Also grade the boards as a list of every solution. */
  all?: boolean;
  /** What the text must give. With a goal, a stated total and "no solution" are judged too. */
  goal?: AnswerGoal;
  /** Judge only the last board, as of a search's log. */
  last?: boolean;
}

const MAX_SIZES_NAMED = 20;

function statusOf({ counts, lists }: Findings): TextVerdict["status"] {
  if (counts.unreadable > 0) return "unreadable";
  if (counts.invalid > 0 || lists.some((list) => list.repeated > 0)) return "invalid";
  return counts.incomplete > 0 || lists.some((list) => !list.valid) ? "incomplete" : "valid";
}

/** Refuses options that ask for two things at once. */
function requireOneGoal({ all, goal, last }: CheckTextOptions): void {
  if (goal !== undefined) requireChoice(["The goal", "goal"], goal, GOALS);
  const other = goal === undefined ? "`all`" : `\`goal: "${goal}"\``;
  const clash = (option: string) =>
    new NQueensError("invalid-argument", `Give \`${option}\` or ${other}, not both.`, { option });
  if (all && goal !== undefined && goal !== "all") throw clash("all");
  if (last && (all || (goal ?? "one") !== "one")) throw clash("last");
}

/** As `checkText`, but it first yields the verdict on each board, as soon as the board is read. */
export function* checkEach(
  text: Source,
  options: CheckTextOptions = {},
): Generator<EntryVerdict, TextVerdict> {
  checkOptions("checkText", options);
  requireOneGoal(options);
  const { board, ...rest } = options;
  return yield* judgeText(text, board === undefined ? undefined : new AnswerKey(toAnyBoard(board)), rest);
}

/** `checkEach` for options that are known to agree. Many texts may share one puzzle's key. */
export function* judgeText(
  text: Source,
  puzzleKey: AnswerKey | undefined,
  { all: isList, goal, last, ...reading }: Omit<CheckTextOptions, "board">,
): Generator<EntryVerdict, TextVerdict> {
  const key =
    puzzleKey ??
    (reading.size === undefined
      ? undefined
      : new AnswerKey(toAnyBoard({ n: reading.size, rules: reading.rules })));
  const [puzzle, named] = [puzzleKey?.board, key?.board];
  if (goal && reading.rules && !named)
    throw new NQueensError("invalid-argument", "With other rules, `goal` needs `size` or `board`.", {
      option: "goal",
    });
  if (goal && named) requireGoal(named, goal);
  const { encoding, after } = settingsOf(reading);
  const hasNoSolution = () => key?.isSolvable === false;
  const tail = () => (after === undefined ? text : textAfter(text, after, encoding));
  const answer = goal && withoutPrompts(tail(), { n: named?.n, encoding, goal, hasNoSolution });
  if (answer !== undefined && goal === "count") return judgeCount(answer, key);
  const stream = readEntries(
    answer ?? text,
    goal ? { ...reading, encoding: undefined, after: undefined } : reading,
    puzzle,
  );
  const { entries, notes, statements } = last ? lastOnly(stream, named?.n) : stream;
  const all = isList || goal === "all" || goal === "fundamental";
  const graderOf = (board: Board) => listGrader(board, undefined, goal === "fundamental");
  // Each size is a list of its own. A named board is graded even if the text has no solution of it.
  const graders = new Map(all && named ? [[named.n, graderOf(named)]] : []);
  let solutions = 0;
  let { base } = reading;
  const found = noFindings();
  const { counts } = found;
  let denial: { n?: number } | undefined;
  let first: EntryVerdict | undefined;
  let lastLine = 0;

  function add(judged: EntryVerdict): void {
    const { n, status, valid, attackingPairs = 0 } = judged.verdict;
    first ??= judged;
    lastLine = judged.line;
    found.boards++;
    counts[status === "complete" ? "valid" : status]++;
    found.attackingPairs += attackingPairs;
    if (found.sizes.length < MAX_SIZES_NAMED && !found.sizes.includes(n)) found.sizes.push(n);
    if (!valid && found.faults.length < MAX_NAMED) found.faults.push(judged);
    if (!all || !valid || !judged.placement || judged.placement.layers) return;
    solutions++;
    if (!graders.has(n)) graders.set(n, graderOf(toAnyBoard({ n, rules: judged.placement.rules })));
    graders.get(n)?.add(judged.placement);
  }

  function fail(error: unknown): void {
    if (!(error instanceof NQueensError)) throw error;
    if (counts.unreadable++ < MAX_NAMED) found.errors.push(error);
  }

  try {
    for (const entry of entries) {
      if (entry.kind === "none" && entry.isStated && goal) {
        denial = entry;
        continue;
      }
      // No board at all is the right list for a board without solutions.
      if (entry.kind === "none" && named && (all || entry.isStated)) {
        graders.set(named.n, graders.get(named.n) ?? listGrader(named));
        continue;
      }
      if (entry.kind === "board") base ??= entry.base;
      let judged: EntryVerdict;
      try {
        judged = judgeEntry(entry, puzzle, named, reading);
      } catch (error) {
        fail(error);
        continue;
      }
      add(judged);
      yield judged;
    }
  } catch (error) {
    fail(error);
  }
  try {
    if (found.boards > 0 || counts.unreadable === 0)
      found.lists = Array.from(graders.values(), (grader) => grader.finish(found.boards - solutions));
  } catch (error) {
    fail(error);
  }
  const status = statusOf(found);
  const only = found.boards === 1 && found.lists.length + found.errors.length === 0 ? first : undefined;
  const [headline, ...details] = only?.lines() ?? textLines(status, found, { ...reading, base }, named);
  const phrases = notes().map(({ text }) => text);
  const verdict = { valid: status === "valid", status, ...found, notes: phrases, headline, details };
  return goal ? withGoal(verdict, { goal, key, denial, lastLine, statements: statements() }) : verdict;
}

/** Judges every board in a text, or in the bytes of a file. One that cannot be read does not stop the rest. */
export function checkText(text: Source, options: CheckTextOptions = {}): TextVerdict {
  return finishNow(checkEach(text, options));
}
