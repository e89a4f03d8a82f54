import { existsSync } from "node:fs";
import { median } from "simple-statistics";
import { toBoard } from "../board/board.ts";
import { compareEntrants } from "../experiments/compare.ts";
import type { ComparedMethod, Comparison, Trial } from "../experiments/comparison.ts";
import { type Entrant, isProgramName, PROGRAM_PREFIX, runEachSeed } from "../experiments/entrant.ts";
import { MethodUnderTest } from "../experiments/method-under-test.ts";
import {
  type CompareOptions,
  type CompareSettings,
  type NamedBoard,
  settingsOf,
} from "../experiments/settings.ts";
import { parseMethod } from "../methods/options.ts";
import { methods } from "../run/registry.ts";
import { requireChoice } from "../support/arguments.ts";
import { hasCode, messageOf, NQueensError } from "../support/errors.ts";
import { Program, type ProgramRun } from "./program.ts";
import { findPrograms, type Submission, shortName } from "./submissions.ts";
import { type Templates, Workshop } from "./workshop.ts";

export interface CompareProgramsOptions extends Omit<CompareOptions, "goal">, Templates {
  /** To a method, `count` is the same as `all`. A program then prints only the number. */
  goal?: "one" | "all" | "count";
}

const START_UP_RUNS = 5;
const OUTCOMES = { wrong: "wrong", unreadable: "wrong", timeout: "timeout", crashed: "error" } as const;

function trialOf({ verdict, seconds, solutions, reason }: ProgramRun, seed: number): Trial {
  const outcome = verdict === "right" ? (solutions > 0 ? "solved" : "impossible") : OUTCOMES[verdict];
  return { seed, outcome, seconds, counters: null, solutions, message: reason };
}

class ProgramUnderTest implements Entrant {
  readonly #label: string;
  readonly #program: Program;
  readonly #workshop: Workshop;
  readonly #settings: CompareSettings;

  constructor(submission: Submission, workshop: Workshop, settings: CompareSettings) {
    this.#label = submission.name;
    this.#program = new Program(submission, workshop);
    this.#workshop = workshop;
    this.#settings = settings;
  }

  /** The runs that time its start-up also bring its files into memory. */
  async load(): Promise<ComparedMethod> {
    const { boards, runs, timeout } = this.#settings;
    const smallest = this.#workshop.exercise({ name: boards[0].name, board: toBoard(1) });
    const times: number[] = [];
    while (times.length < Math.min(START_UP_RUNS, runs + 1)) {
      const { verdict, seconds } = (await this.#program.run(smallest, timeout))();
      if (seconds === null || verdict === "timeout") break;
      times.push(seconds);
    }
    const startUp = times.length > 1 ? median(times.slice(1)) : null;
    return { label: this.#label, name: this.#label, revision: 1, random: false, options: {}, startUp };
  }

  misfit(): null {
    return null;
  }

  async runTrials(board: NamedBoard, onTrial: (finished: number) => void): Promise<Trial[]> {
    const exercise = this.#workshop.exercise(board);
    const attempt = async (seed: number) =>
      trialOf((await this.#program.run(exercise, this.#settings.timeout))(), seed);
    return runEachSeed(this.#settings, { isRandom: false, warmUp() {}, attempt, onTrial });
  }

  stop(): void {}
}

/** A bare word is a path too, if it names something here and no method. */
const isProgram = (label: string) =>
  isProgramName(label) ||
  (/^[\w-]+$/.test(label) && existsSync(label) && !methods().some(({ name }) => name === label));

/** A folder stands for its programs. Like a missing module, a missing program fails its own runs only. */
function submissionsOf(label: string, hasTemplate: boolean): Submission[] {
  const path = label.startsWith(PROGRAM_PREFIX) ? label.slice(PROGRAM_PREFIX.length) : label;
  try {
    const { submissions } = findPrograms(path, { hasTemplate });
    return submissions.map((each) => ({ ...each, name: each.name === path ? label : shortName(each) }));
  } catch (error) {
    if (!hasCode(error, "invalid-argument", "environment")) throw error;
    const hasSettings = path === label && existsSync(parseMethod(label).method);
    return [{ name: label, fault: hasSettings ? "A program takes no settings." : messageOf(error) }];
  }
}

/** The `compare` of "nqueens/experiments", whose methods may also be programs in any language. */
export async function compare(options: CompareProgramsOptions): Promise<Comparison> {
  const goal = requireChoice(["The goal", "goal"], options?.goal ?? "one", ["one", "all", "count"]);
  const shared = { ...options, goal: goal === "one" ? goal : ("all" as const) };
  const { run, build, signal } = shared;
  const listed = settingsOf(shared).labels.flatMap((label): (string | Submission)[] =>
    isProgram(label) ? submissionsOf(label, Boolean(run ?? build)) : [label],
  );
  const settings = settingsOf({
    ...shared,
    methods: listed.map((each) => (typeof each === "string" ? each : each.name)),
  });
  if ((run ?? build) !== undefined && listed.every((each) => typeof each === "string")) {
    const option = run === undefined ? "build" : "run";
    throw new NQueensError("invalid-argument", `\`${option}\` is for programs, and none was named.`, {
      option,
    });
  }
  let workshop: Workshop | undefined;
  try {
    const entrants = listed.map((each) => {
      if (typeof each === "string") return new MethodUnderTest(each, settings, signal);
      workshop ??= new Workshop({ run, build, judging: { goal }, threads: settings.threads, signal });
      return new ProgramUnderTest(each, workshop, settings);
    });
    for (const board of settings.boards) workshop?.exercise(board);
    return await compareEntrants(entrants, settings, options);
  } finally {
    workshop?.close();
  }
}
