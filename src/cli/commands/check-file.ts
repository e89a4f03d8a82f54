import { type Board, toBoard } from "../../board/board.ts";
import { placementOf, readEntries } from "../../notation/read.ts";
import { fileChunks } from "../../platform/files/read-chunks.ts";
import type { ListGrader, ListVerdict } from "../../run/check-all.ts";
import { NQueensError } from "../../support/errors.ts";
import { type ReadingFlags, readOptions } from "../reading-flags.ts";
import { type Judged, judgeBoard, judgeClaim, judgeCube } from "./check-entry.ts";
import { MAX_NAMED } from "./check-words.ts";

export interface CheckSettings extends ReadingFlags {
  readonly puzzle?: Board;
  readonly all?: boolean;
}

const MAX_SIZES_NAMED = 20;

/** What is kept of a file: counts and the first few faults, so that a list of any length takes little memory. */
export class FileReport {
  readonly path: string;
  readonly counts = { complete: 0, incomplete: 0, invalid: 0, unreadable: 0 };
  readonly sizes = new Set<number>();
  readonly faults: Judged[] = [];
  readonly errors: NQueensError[] = [];
  first: Judged | undefined;
  attackingPairs = 0;
  /** With `--all`, one for each size in the file. */
  lists: ListVerdict[] = [];
  notes: string[] = [];

  constructor(path: string) {
    this.path = path;
  }

  get boards(): number {
    return this.counts.complete + this.counts.incomplete + this.counts.invalid;
  }

  get status(): "valid" | "incomplete" | "invalid" | "unreadable" {
    const { counts, lists } = this;
    if (counts.unreadable > 0) return "unreadable";
    if (counts.invalid > 0 || lists.some((list) => list.repeated > 0)) return "invalid";
    return counts.incomplete > 0 || lists.some((list) => !list.valid) ? "incomplete" : "valid";
  }

  add(judged: Judged): void {
    const { n, status, valid, attackingPairs = 0 } = judged.verdict;
    this.first ??= judged;
    this.counts[status]++;
    this.attackingPairs += attackingPairs;
    if (this.sizes.size < MAX_SIZES_NAMED) this.sizes.add(n);
    if (!valid && this.faults.length < MAX_NAMED) this.faults.push(judged);
  }

  fail(error: unknown): void {
    if (!(error instanceof NQueensError)) throw error;
    if (this.counts.unreadable++ < MAX_NAMED) this.errors.push(error);
  }
}

/** Grades each size in a file as its own list, unless a puzzle or a flag names the size. */
async function listGraders({ puzzle, size }: CheckSettings) {
  const { ListGrader } = await import("../../run/check-all.ts");
  const named = puzzle ?? (size === undefined ? undefined : toBoard(size));
  const graders = new Map<number, ListGrader>(named && [[named.n, new ListGrader(named)]]);
  let invalid = 0;
  return {
    isNamed: named !== undefined,
    add({ placement, verdict: { n, valid } }: Judged): void {
      if (!valid || !placement) invalid++;
      else
        graders
          .set(n, graders.get(n) ?? new ListGrader(toBoard(n)))
          .get(n)
          ?.add(placement, true);
    },
    finish: () =>
      [...graders.values()]
        .map((grader) => ({ ...grader.finish(), invalid }))
        .map((list) => ({ ...list, valid: list.valid && invalid === 0 })),
  };
}

/** Fills in the report. If `isEachWanted`, it also yields each verdict as it is reached. */
export async function* checkFile(
  report: FileReport,
  settings: CheckSettings,
  isEachWanted: boolean,
): AsyncGenerator<Judged> {
  const { puzzle } = settings;
  const graders = settings.all ? await listGraders(settings) : undefined;
  const { entries, notes } = readEntries(fileChunks(report.path), readOptions(settings, "check"), puzzle?.n);
  try {
    for (const entry of entries) {
      let judged: Judged;
      try {
        if (entry.kind === "error") throw entry.error;
        if (entry.kind === "none") {
          if (!graders?.isNamed) placementOf(entry);
          continue;
        }
        if (entry.kind === "board") judged = judgeBoard(entry, puzzle, settings);
        else judged = entry.kind === "cube" ? await judgeCube(entry, settings) : judgeClaim(entry, puzzle);
      } catch (error) {
        report.fail(error);
        continue;
      }
      report.add(judged);
      graders?.add(judged);
      if (isEachWanted) yield judged;
    }
  } catch (error) {
    report.fail(error);
  }
  report.notes = notes().map(({ text }) => text);
  try {
    if (report.boards > 0 || report.errors.length === 0) report.lists = graders?.finish() ?? [];
  } catch (error) {
    report.fail(error);
  }
}
