import { type BoardInput, toBoard } from "../board/board.ts";
import type { ReadOptions } from "../notation/options.ts";
import { readEntries } from "../notation/read.ts";
import type { Source } from "../notation/scan/lines.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { listGrader } from "./check-all.ts";
import { judgeEntry } from "./entry.ts";
import { type EntryVerdict, type Findings, MAX_NAMED, type TextVerdict } from "./verdicts.ts";
import { textLines } from "./words.ts";

export interface CheckTextOptions extends Omit<ReadOptions, "purpose"> {
  /** The puzzle that the text answers. */
  board?: BoardInput;
  /** Also grade the boards as a list of every solution. */
  all?: boolean;
}

const MAX_SIZES_NAMED = 20;

function statusOf({ counts, lists }: Findings): TextVerdict["status"] {
  if (counts.unreadable > 0) return "unreadable";
  if (counts.invalid > 0 || lists.some((list) => list.repeated > 0)) return "invalid";
  return counts.incomplete > 0 || lists.some((list) => !list.valid) ? "incomplete" : "valid";
}

/** As `checkText`, but it first yields the verdict on each board, as soon as the board is read. */
export function* checkEach(
  text: Source,
  options: CheckTextOptions = {},
): Generator<EntryVerdict, TextVerdict> {
  checkOptions("checkText", options);
  const { board, all, ...reading } = options;
  const puzzle = board === undefined ? undefined : toBoard(board);
  const { entries, notes } = readEntries(text, reading, puzzle?.n);
  const named = puzzle ?? (reading.size === undefined ? undefined : toBoard(reading.size));
  // Each size is a list of its own. A named board is graded even if the text has no solution of it.
  const graders = new Map(all && named ? [[named.n, listGrader(named)]] : []);
  let solutions = 0;
  let { base } = reading;
  const counts = { valid: 0, incomplete: 0, invalid: 0, unreadable: 0 };
  const examples = { sizes: [], faults: [], errors: [], lists: [] };
  const found: Findings = { boards: 0, counts, attackingPairs: 0, ...examples };
  let first: EntryVerdict | undefined;

  function add(judged: EntryVerdict): void {
    const { n, status, valid, attackingPairs = 0 } = judged.verdict;
    first ??= judged;
    found.boards++;
    counts[status === "complete" ? "valid" : status]++;
    found.attackingPairs += attackingPairs;
    if (found.sizes.length < MAX_SIZES_NAMED && !found.sizes.includes(n)) found.sizes.push(n);
    if (!valid && found.faults.length < MAX_NAMED) found.faults.push(judged);
    if (!all || !valid || !judged.placement) return;
    solutions++;
    if (!graders.has(n)) graders.set(n, listGrader(toBoard(n)));
    graders.get(n)?.add(judged.placement);
  }

  function fail(error: unknown): void {
    if (!(error instanceof NQueensError)) throw error;
    if (counts.unreadable++ < MAX_NAMED) found.errors.push(error);
  }

  try {
    for (const entry of entries) {
      // No board at all is the right list for a board without solutions.
      if (entry.kind === "none" && named && (all || entry.isStated)) {
        graders.set(named.n, graders.get(named.n) ?? listGrader(named));
        continue;
      }
      if (entry.kind === "board") base ??= entry.base;
      let judged: EntryVerdict;
      try {
        judged = judgeEntry(entry, puzzle, reading);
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
  const [headline, ...details] = only?.lines() ?? textLines(status, found, { ...reading, base });
  const phrases = notes().map(({ text }) => text);
  return { valid: status === "valid", status, ...found, notes: phrases, headline, details };
}

/** Judges every board in a text, or in the bytes of a file. One that cannot be read does not stop the rest. */
export function checkText(text: Source, options: CheckTextOptions = {}): TextVerdict {
  const verdicts = checkEach(text, options);
  for (;;) {
    const next = verdicts.next();
    if (next.done) return next.value;
  }
}
