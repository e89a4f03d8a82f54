import { type Board, type BoardInput, toBoard } from "../board/board.ts";
import type { Source } from "../notation/read/decode.ts";
import type { ReadOptions } from "../notation/read/options.ts";
import { readEntries } from "../notation/read.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { ListGrader, type ListVerdict } from "./check-all.ts";
import { judgeEntry } from "./entry.ts";
import { type EntryVerdict, type Findings, MAX_NAMED, type TextVerdict } from "./verdicts.ts";
import { textDetails, textHeadline } from "./words.ts";

export interface CheckTextOptions extends Omit<ReadOptions, "purpose"> {
  /** The puzzle that the text answers. */
  board?: BoardInput;
  /** Also grade the boards as a list of every solution. */
  all?: boolean;
}

const MAX_SIZES_NAMED = 20;

/** Grades each size in a text as its own list. A named board is graded even if no solution is given. */
function listGraders(named: Board | undefined) {
  const graders = new Map<number, ListGrader>(named && [[named.n, new ListGrader(named)]]);
  let invalid = 0;
  return {
    add({ placement, verdict: { n, valid } }: EntryVerdict): void {
      if (!valid || !placement) return void invalid++;
      const grader = graders.get(n) ?? new ListGrader(toBoard(n));
      graders.set(n, grader);
      grader.add(placement, true);
    },
    finish: (): ListVerdict[] =>
      [...graders.values()]
        .map((grader) => grader.finish())
        .map((list) => ({ ...list, invalid, valid: list.valid && invalid === 0 })),
  };
}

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
  const graders = all ? listGraders(named) : undefined;
  const counts = { valid: 0, incomplete: 0, invalid: 0, unreadable: 0 };
  const found: Findings = {
    boards: 0,
    counts,
    sizes: [],
    attackingPairs: 0,
    faults: [],
    errors: [],
    lists: [],
  };
  let first: EntryVerdict | undefined;

  function add(judged: EntryVerdict): void {
    const { n, status, valid, attackingPairs = 0 } = judged.verdict;
    first ??= judged;
    found.boards++;
    counts[status === "complete" ? "valid" : status]++;
    found.attackingPairs += attackingPairs;
    if (found.sizes.length < MAX_SIZES_NAMED && !found.sizes.includes(n)) found.sizes.push(n);
    if (!valid && found.faults.length < MAX_NAMED) found.faults.push(judged);
    graders?.add(judged);
  }

  function fail(error: unknown): void {
    if (!(error instanceof NQueensError)) throw error;
    if (counts.unreadable++ < MAX_NAMED) found.errors.push(error);
  }

  try {
    for (const entry of entries) {
      // No board at all is the right list for a board without solutions.
      if (entry.kind === "none" && all && named) continue;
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
    if (graders && (found.boards > 0 || counts.unreadable === 0)) found.lists = graders.finish();
  } catch (error) {
    fail(error);
  }
  const status = statusOf(found);
  const isOneBoard = found.boards === 1 && found.lists.length + found.errors.length === 0;
  const [headline, ...details] =
    first && isOneBoard
      ? first.lines()
      : [`${status}: ${textHeadline(found)}`, ...textDetails(found, reading)];
  return {
    valid: status === "valid",
    status,
    ...found,
    notes: notes().map(({ text }) => text),
    headline,
    details,
  };
}

/** Judges every board in a text, or in the bytes of a file. One that cannot be read does not stop the rest. */
export function checkText(text: Source, options: CheckTextOptions = {}): TextVerdict {
  const verdicts = checkEach(text, options);
  for (;;) {
    const next = verdicts.next();
    if (next.done) return next.value;
  }
}
