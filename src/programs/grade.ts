import { relative } from "node:path";
import { type ExperimentProgress, progressReporter } from "../experiments/clock.ts";
import { boardsOf, type CompareOptions, type NamedBoard, timeoutOf } from "../experiments/settings.ts";
import type { AnswerGoal } from "../grading/answer-key.ts";
import type { CheckTextOptions } from "../grading/check-text.ts";
import { describeMachine } from "../platform/machine.ts";
import { chooseThreads } from "../platform/threads.ts";
import { refuseValue } from "../support/arguments.ts";
import { hasCode } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { Program, type ProgramRun } from "./program.ts";
import { findPrograms, type Submission } from "./submissions.ts";
import { type Templates, Workshop } from "./workshop.ts";

export interface GradeOptions
  extends Pick<CompareOptions, "sizes" | "boards">,
    Omit<CheckTextOptions, "board" | "all" | "size" | "diagonals" | "rules">,
    Templates {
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
  name: string;
  /** The file that was started, within the student's folder. Null if there is none. */
  file: string | null;
  /** Whether every result is right. */
  passed: boolean;
  /** How many results are right, and their time in all. */
  right: number;
  seconds: number | null;
  results: GradeResult[];
}

export interface Grades {
  goal: AnswerGoal;
  timeout: number;
  threads: number;
  machine: string;
  /** Best first: by the number of right results, and then by their time. */
  programs: GradedProgram[];
  /** The files of a folder that were not taken for programs. */
  skipped: string[];
  /** Whether it was stopped before the last program. */
  interrupted: boolean;
}

const DEFAULT_SIZES = "4..8";

function graded(submission: Submission, results: GradeResult[]): GradedProgram {
  const right = results.filter(({ verdict }) => verdict === "right");
  return {
    name: submission.name,
    file: submission.main ? relative(submission.folder, submission.main.path) : null,
    passed: right.length === results.length,
    right: right.length,
    seconds: right.length > 0 ? right.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0) : null,
    results,
  };
}

function pathsOf(paths: string | readonly string[]): string[] {
  const list = [...new Set([paths].flat())];
  const isSound = list.length > 0 && list.every((path) => typeof path === "string" && path !== "");
  return isSound
    ? list
    : refuseValue("The paths", "one or more files or folders", list.length > 0 ? paths : "[]");
}

/** Runs each program, or each one in a folder, on each size or board, and judges what it prints. */
export async function grade(paths: string | readonly string[], options: GradeOptions = {}): Promise<Grades> {
  checkOptions("grade", options);
  const {
    sizes,
    boards: puzzles,
    run,
    build,
    signal,
    onProgress,
    timeout: _,
    threads: __,
    ...rest
  } = options;
  const { goal = "one" } = rest;
  const boards = boardsOf({ sizes: sizes ?? (puzzles ? undefined : DEFAULT_SIZES), boards: puzzles });
  const [timeout, threads] = [timeoutOf(options), chooseThreads(options.threads)];
  const found = pathsOf(paths).map((path, _, all) =>
    findPrograms(path, { hasTemplate: Boolean(run ?? build), isAlone: all.length === 1 }),
  );
  const submissions = found.flatMap((each) => each.submissions);
  const judging = { ...rest, goal };
  const workshop = new Workshop({ run, build, judging, threads, signal });
  const report = progressReporter(onProgress);
  const finished: (() => GradedProgram)[] = [];
  let runs = 0;

  async function gradeOne(submission: Submission): Promise<() => GradedProgram> {
    const program = new Program(submission, workshop);
    const verdicts: (() => ProgramRun)[] = [];
    for (const each of boards) {
      verdicts.push(await program.run(workshop.exercise(each), timeout));
      report(++runs / (submissions.length * boards.length), submission.name);
    }
    program.remove();
    const resultOf = ({ board, name }: NamedBoard, at: number) => {
      const { verdict, seconds, reason, details } = verdicts[at]();
      return { n: board.n, board: name, verdict, seconds, reason, details };
    };
    return () => graded(submission, boards.map(resultOf));
  }

  const queue = submissions.entries();
  async function takePrograms(): Promise<void> {
    try {
      for (const [at, submission] of queue) finished[at] = await gradeOne(submission);
    } catch (error) {
      if (!hasCode(error, "aborted")) throw error;
    }
  }

  try {
    for (const board of boards) workshop.exercise(board);
    await Promise.all(submissions.slice(0, threads).map(takePrograms));
  } finally {
    workshop.close();
  }
  const programs = finished
    .flatMap((judge) => judge())
    .sort((one, other) => other.right - one.right || (one.seconds ?? 0) - (other.seconds ?? 0));
  return {
    ...{ goal, timeout, threads, machine: describeMachine(), programs },
    skipped: found.flatMap((each) => each.skipped),
    interrupted: programs.length < submissions.length,
  };
}
