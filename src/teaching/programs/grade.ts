import { describeMachine } from "../../base/platform/machine.ts";
import { chooseThreads } from "../../base/platform/threads.ts";
import { refuseValue } from "../../base/support/arguments.ts";
import { hasCode } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { type ExperimentProgress, progressReporter } from "../../studies/clock.ts";
import { boardsOf, type CompareOptions, type NamedBoard, timeoutOf } from "../../studies/settings.ts";
import type { AnswerGoal } from "../verdicts/answer-key.ts";
import type { CheckTextOptions } from "../verdicts/check-text.ts";
import type { ProgramRun } from "./failures.ts";
import { type PendingRun, Program } from "./program.ts";
import { type Enrolled, enrol, pointsOf } from "./roster/enrol.ts";
import { type Roster, requireRoster } from "./roster/roster.ts";
import { findPrograms } from "./submissions/find.ts";
import type { Submission } from "./submissions/hand-in.ts";
import { type Exercise, type ProgramOptions, Workshop } from "./workshop.ts";

export interface GradeOptions
  extends Pick<CompareOptions, "sizes" | "boards">,
    Omit<CheckTextOptions, "board" | "all" | "size" | "diagonals" | "rules">,
    ProgramOptions {
  /** A result of `readRoster`. Its students are all listed, and get points. */
  roster?: Roster;
  /** Seconds for each run; 5 unless given. */
  timeout?: number;
  /** Programs that run at once; one for each core unless given. */
  threads?: number;
  /** Stops the grading, which then resolves with the programs that were finished. */
  signal?: AbortSignal;
  onProgress?: (progress: ExperimentProgress) => void;
}

/** One program on one board. */
export interface GradeResult extends Omit<ProgramRun, "solutions"> {
  n: number;
  /** The board's name; null for a plain size. */
  board: string | null;
}

export interface GradedProgram {
  /** The file or folder that was handed in, or the student's name if there is none. */
  name: string;
  /** As the roster or the export names the student, or else the file's or folder's name. */
  student: string;
  /** The course site's number for the student. */
  id: string | null;
  /** The file that was started, within the student's folder. Null if there is none. */
  file: string | null;
  /** Whether every result is right. */
  passed: boolean;
  /** How many results are right, and their time in all. */
  right: number;
  seconds: number | null;
  results: GradeResult[];
  /** With a roster: the points, which are null if the teacher must decide, and the student's rows, counted from 0. */
  points: number | null;
  rosterRows: number[] | null;
}

export interface Grades {
  goal: AnswerGoal;
  /** What was set, in the order of each program's results. */
  boards: NamedBoard[];
  timeout: number;
  threads: number;
  machine: string;
  /** Whether the programs ran in a sandbox. */
  isolated: boolean;
  /** Best first: by the number of right results, and then by their time. */
  programs: GradedProgram[];
  /** The files of a folder that were not taken for programs. */
  skipped: string[];
  /** Whether it was stopped before the last program. */
  interrupted: boolean;
}

const DEFAULT_SIZES = "4..8";

function graded(submission: Enrolled, results: GradeResult[], roster: Roster | undefined): GradedProgram {
  const right = results.filter(({ verdict }) => verdict === "right");
  const { name, student, id, main, rosterRows = null } = submission;
  return {
    ...{ name, student, id },
    file: main?.name ?? null,
    passed: right.length === results.length,
    right: right.length,
    seconds: right.length > 0 ? right.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0) : null,
    results,
    points: roster ? pointsOf(submission, results, roster) : null,
    rosterRows,
  };
}

function pathsOf(paths: string | readonly string[]): string[] {
  const list = [...new Set([paths].flat())];
  const isSound = list.length > 0 && list.every((path) => typeof path === "string" && path !== "");
  return isSound
    ? list
    : refuseValue("The paths", "one or more files or folders", list.length > 0 ? paths : "[]");
}

interface Schedule {
  exercises: Exercise[];
  timeout: number;
  threads: number;
  onProgress: GradeOptions["onProgress"];
}

/** The runs of each submission, by its position. If the work is stopped, the unfinished ones have none. */
async function runAll(submissions: Submission[], workshop: Workshop, schedule: Schedule) {
  const { exercises, timeout, threads } = schedule;
  const report = progressReporter(schedule.onProgress);
  const finished: (PendingRun[] | undefined)[] = [];
  let count = 0;

  async function runOne(at: number, earlier?: PendingRun[]): Promise<void> {
    const program = new Program(submissions[at], workshop);
    const runs: PendingRun[] = [];
    for (const [board, exercise] of exercises.entries()) {
      const kept = earlier?.[board].wasCrowdedOut ? undefined : earlier?.[board];
      runs.push(kept ?? (await program.run(exercise, timeout)));
      if (!earlier) report(++count / (submissions.length * exercises.length), submissions[at].name);
    }
    program.remove();
    finished[at] = runs;
  }

  const queue = submissions.keys();
  const takePrograms = async () => {
    for (const at of queue) await runOne(at);
  };
  await Promise.all(submissions.slice(0, threads).map(() => takePrograms().catch(unlessAborted)));
  // A classmate's busy processes must not cost a mark, so such a timeout is tried again alone.
  for (const [at, runs] of finished.entries())
    if (runs?.some(({ wasCrowdedOut }) => wasCrowdedOut)) {
      finished[at] = undefined;
      await runOne(at, runs).catch(unlessAborted);
    }
  return finished;
}

function unlessAborted(error: unknown): void {
  if (!hasCode(error, "aborted")) throw error;
}

/** Runs each program, or each one in a folder, on each size or board, and judges what it prints. */
export async function grade(paths: string | readonly string[], options: GradeOptions = {}): Promise<Grades> {
  checkOptions("grade", options);
  const { sizes, boards: puzzles, roster, onProgress, timeout: _, threads: __, ...others } = options;
  const { run, build, sandbox, allow, memory, signal, ...reading } = others;
  const { goal = "one" } = reading;
  const boards = boardsOf({ sizes: sizes ?? (puzzles ? undefined : DEFAULT_SIZES), boards: puzzles });
  const [timeout, threads, list] = [timeoutOf(options), chooseThreads(options.threads), pathsOf(paths)];
  if (roster !== undefined) requireRoster(roster);
  const judging = { ...reading, goal };
  const workshop = new Workshop({ run, build, sandbox, allow, memory, judging, threads, signal });
  try {
    const exercises = boards.map((board) => workshop.exercise(board));
    const { submissions: found, skipped, folders } = await findPrograms(list, workshop);
    const submissions: Enrolled[] = roster ? enrol(found, roster) : found;
    await workshop.sandbox.prepare(folders).catch(unlessAborted);
    const finished = await runAll(submissions, workshop, { exercises, timeout, threads, onProgress });
    const resultOf = (pending: PendingRun, at: number) => {
      const { verdict, seconds, reason, details } = pending.judge();
      return { n: boards[at].board.n, board: boards[at].name, verdict, seconds, reason, details };
    };
    const programs = finished
      .flatMap((runs, at) => (runs ? graded(submissions[at], runs.map(resultOf), roster) : []))
      .sort((one, other) => other.right - one.right || (one.seconds ?? 0) - (other.seconds ?? 0));
    return {
      ...{ goal, timeout, threads, machine: describeMachine(), isolated: workshop.sandbox.isolated },
      ...{ boards, programs, skipped, interrupted: programs.length < submissions.length },
    };
  } finally {
    workshop.close();
  }
}
