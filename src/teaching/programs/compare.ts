import { existsSync } from "node:fs";
import { median } from "simple-statistics";
import { requireChoice } from "../../base/support/arguments.ts";
import { hasCode, messageOf, NQueensError } from "../../base/support/errors.ts";
import { parseMethod } from "../../methods/options.ts";
import { toBoard } from "../../problem/board.ts";
import { methods } from "../../run/registry.ts";
import { compareEntrants, compare as compareMethods } from "../../studies/compare.ts";
import type { Comparison, Trial } from "../../studies/comparison.ts";
import { type Entrant, isProgramName, PROGRAM_PREFIX, runEachSeed } from "../../studies/entrant.ts";
import { MethodUnderTest } from "../../studies/method-under-test.ts";
import {
  type CompareOptions,
  type CompareSettings,
  type NamedBoard,
  settingsOf,
} from "../../studies/settings.ts";
import type { ProgramRun } from "./failures.ts";
import { Program } from "./program.ts";
import { findPrograms } from "./submissions/find.ts";
import type { Submission } from "./submissions/hand-in.ts";
import { type ProgramOptions, Workshop } from "./workshop.ts";

export interface CompareProgramsOptions extends Omit<CompareOptions, "goal">, ProgramOptions {
  /** To a method, `count` is the same as `all`. A program then prints only the number. */
  goal?: "one" | "all" | "count";
}

const START_UP_RUNS = 5;
const OUTCOMES = {
  wrong: "wrong",
  unreadable: "wrong",
  timeout: "timeout",
  crashed: "error",
  "not run": "error",
} as const;

function trialOf({ verdict, seconds, solutions, reason }: ProgramRun, seed: number): Trial {
  const outcome = verdict === "right" ? (solutions > 0 ? "solved" : "impossible") : OUTCOMES[verdict];
  return { seed, outcome, seconds, counters: null, solutions, message: reason };
}

function programUnderTest(submission: Submission, workshop: Workshop, settings: CompareSettings): Entrant {
  const { name } = submission;
  const { boards, runs, timeout } = settings;
  const program = new Program(submission, workshop);
  const runOn = async (board: NamedBoard) => (await program.run(workshop.exercise(board), timeout)).judge();
  return {
    // The runs that time its start-up also bring its files into memory.
    async load() {
      const smallest = { name: boards[0].name, board: toBoard(1) };
      const times: number[] = [];
      while (times.length < Math.min(START_UP_RUNS, runs + 1)) {
        const { verdict, seconds } = await runOn(smallest);
        if (seconds === null || verdict === "timeout") break;
        times.push(seconds);
      }
      const startUp = times.length > 1 ? median(times.slice(1)) : null;
      return { label: name, name, revision: 1, random: false, options: {}, startUp };
    },
    misfit: () => null,
    runTrials(board, onTrial) {
      const attempt = async (seed: number) => trialOf(await runOn(board), seed);
      return runEachSeed(settings, { isRandom: false, warmUp() {}, attempt, onTrial });
    },
    stop() {},
  };
}

/** A bare word is a path too, if it names something here and no method. */
const isProgram = (label: string) =>
  isProgramName(label) ||
  (/^[\w-]+$/.test(label) && existsSync(label) && !methods().some(({ name }) => name === label));

/** Moodle ends every folder's name alike, which would only widen tables and charts. */
const shortName = (name: string) => name.replace(/_assignsubmission_file_?$/, "");

/** A folder stands for its programs. Like a missing module, a missing program fails its own runs only. */
async function programsOf(label: string, workshop: Workshop) {
  const path = label.startsWith(PROGRAM_PREFIX) ? label.slice(PROGRAM_PREFIX.length) : label;
  try {
    const { submissions, folders } = await findPrograms([path], workshop, false);
    const named = submissions.map((each) => ({
      ...each,
      name: each.name === path ? label : shortName(each.name),
    }));
    return { submissions: named, folders };
  } catch (error) {
    if (!hasCode(error, "invalid-argument", "invalid-input", "environment")) throw error;
    const hasSettings = path === label && existsSync(parseMethod(label).method);
    const fault = hasSettings ? "A program takes no settings." : messageOf(error);
    return { submissions: [{ name: label, student: label, id: null, fault }], folders: [] };
  }
}

/** The `compare` of "nqueens/experiments", whose methods may also be programs in any language. */
export async function compare(options: CompareProgramsOptions): Promise<Comparison> {
  const goal = requireChoice(["The goal", "goal"], options?.goal ?? "one", ["one", "all", "count"]);
  const shared = { ...options, goal: goal === "one" ? goal : ("all" as const) };
  const { labels, threads } = settingsOf(shared);
  if (!labels.some(isProgram)) {
    const option = (["run", "build"] as const).find((name) => shared[name] !== undefined);
    if (!option) return compareMethods(shared);
    throw new NQueensError("invalid-argument", `\`${option}\` is for programs, and none was named.`, {
      option,
    });
  }
  const workshop = new Workshop({ ...options, judging: { goal }, threads });
  try {
    const [listed, classFolders]: [(string | Submission)[], string[]] = [[], []];
    for (const label of labels) {
      const found = isProgram(label) ? await programsOf(label, workshop) : undefined;
      listed.push(...(found?.submissions ?? [label]));
      classFolders.push(...(found?.folders ?? []));
    }
    const settings = settingsOf({
      ...shared,
      methods: listed.map((each) => (typeof each === "string" ? each : each.name)),
    });
    for (const board of settings.boards) workshop.exercise(board);
    await workshop.sandbox.prepare(classFolders);
    const entrants = listed.map((each) =>
      typeof each === "string"
        ? new MethodUnderTest(each, settings, options.signal)
        : programUnderTest(each, workshop, settings),
    );
    return { ...(await compareEntrants(entrants, settings, options)), isolated: workshop.sandbox.isolated };
  } finally {
    workshop.close();
  }
}
