import { basename, isAbsolute } from "node:path";
import { fileError } from "../platform/files/file-errors.ts";
import { hasCode } from "../support/errors.ts";
import { formatDuration, formatMemory } from "../support/text.ts";
import { crashAdvice, crashSentence, firstLines, lastLines, startFailure, withCause } from "./failures.ts";
import { install } from "./install.ts";
import type { Judgement } from "./judge.ts";
import type { ProcessResult } from "./run-process.ts";
import type { Submission } from "./submissions.ts";
import { locateCommand, usesField } from "./templates.ts";
import { type Exercise, removeFolder, type Workshop } from "./workshop.ts";

export type ProgramVerdict = "right" | "wrong" | "unreadable" | "timeout" | "crashed";

/** One run of one program. */
export interface ProgramRun {
  verdict: ProgramVerdict;
  /** From its start to its end. Null if it never started. */
  seconds: number | null;
  /** One sentence on what is wrong, or null. */
  reason: string | null;
  /** Lines that go with the reason: more faults, or what the program or its compiler printed. */
  details: string[];
  solutions: number;
}

const BUILD = { timeout: 120, limit: 8 * 2 ** 20 };

const failure = (verdict: ProgramVerdict, reason: string, details: string[] = []): ProgramRun => ({
  ...{ verdict, reason, details },
  seconds: null,
  solutions: 0,
});

const printed = ({ output }: ProcessResult) =>
  output.length > 0 ? ["It printed:", ...firstLines(output)] : [];

// These stand apart from `run`, so that a waiting verdict does not keep the program's whole output in memory.
const settled = (run: ProgramRun) => () => run;

/** `failed` is the verdict if the output does not excuse the run. */
const pending = (judge: () => Judgement, failed: ProgramRun, mustDecline: boolean) => (): ProgramRun => {
  const judged = judge();
  if (mustDecline && (judged.verdict !== "right" || judged.solutions > 0)) return failed;
  return {
    ...judged,
    seconds: failed.seconds,
    details: judged.verdict === "unreadable" ? failed.details : judged.details,
  };
};

/** A student's program in a scratch folder of its own. Whatever goes wrong with it is a verdict, not an error. */
export class Program {
  readonly #submission: Submission;
  readonly #workshop: Workshop;
  #dir = "";
  #commands: ReturnType<typeof install> | undefined;
  #built: { id: number; fault: Promise<ProgramRun | null> } | undefined;

  constructor(submission: Submission, workshop: Workshop) {
    this.#submission = submission;
    this.#workshop = workshop;
  }

  /** Resolves when the run is over. The verdict is best asked for once no program is being timed. */
  async run(exercise: Exercise, timeout: number): Promise<() => ProgramRun> {
    const submission = this.#submission;
    if (!submission.main) return settled(failure("crashed", submission.fault));
    try {
      this.#dir ||= this.#workshop.newFolder();
      this.#commands ??= install(submission, this.#dir, this.#workshop);
      const { build, run } = this.#commands(exercise);
      const fault = build && (await this.#build(build, exercise));
      if (fault) return settled(fault);
      const [{ input, limit }, cwd] = [exercise, this.#dir];
      const result = await this.#workshop.run(this.#located(run), { cwd, input, limit, timeout });
      if (result.ending === "unstarted")
        return settled(failure("crashed", startFailure(basename(run[0]), result)));
      // Like our own `solve`, a program may say "no solution" and end with status 1.
      const { ending, status, output, errors, seconds } = result;
      const mayDecline = status === 1 && errors === "" && output.length > 0;
      const failed = { ...this.#failureOf(result, limit, timeout), seconds };
      if (ending !== "exit" || (status !== 0 && !mayDecline)) return settled(failed);
      return pending(await this.#workshop.judge(output, exercise), failed, mayDecline);
    } catch (error) {
      if (hasCode(error, "aborted")) throw error;
      return settled(failure("crashed", fileError("write", "its scratch folder", error).message));
    }
  }

  remove(): void {
    if (this.#dir) removeFolder(this.#dir);
  }

  #located([command, ...words]: string[]): string[] {
    return [isAbsolute(command) ? command : locateCommand(command, this.#dir), ...words];
  }

  /** The end of a message, in which its files go by their own names. */
  #lastLines(text: string): string[] {
    const submission = this.#submission;
    return lastLines(text, submission.main ? [this.#dir, submission.folder] : []);
  }

  /** Builds once, or once for each board if the template depends on the board. */
  #build(command: string[], exercise: Exercise): Promise<ProgramRun | null> {
    const { build } = this.#workshop.templates;
    const id = usesField(build, "n") || usesField(build, "board") ? exercise.id : -1;
    if (this.#built?.id !== id) this.#built = { id, fault: this.#compile(command) };
    return this.#built.fault;
  }

  async #compile(command: string[]): Promise<ProgramRun | null> {
    const result = await this.#workshop.run(this.#located(command), { cwd: this.#dir, ...BUILD });
    if (result.ending === "unstarted") return failure("crashed", startFailure(basename(command[0]), result));
    if (result.ending === "timeout")
      return failure("crashed", `Its build did not finish within ${formatDuration(BUILD.timeout)}.`);
    if (result.status === 0) return null;
    const lines = this.#lastLines(result.errors.trim() || result.output.toString());
    return failure("crashed", withCause("It does not compile", lines), lines);
  }

  #failureOf(result: ProcessResult, limit: number, timeout: number): ProgramRun {
    if (result.ending === "timeout")
      return failure("timeout", `It was still running after ${formatDuration(timeout)}.`, printed(result));
    if (result.ending === "flood") {
      const amount = formatMemory(Math.floor(limit / 2 ** 20) * 2 ** 20);
      return failure("unreadable", `It printed over ${amount} of output, and was stopped.`, printed(result));
    }
    if (result.status === 0) return failure("crashed", crashSentence(result), printed(result));
    const lines = this.#lastLines(result.errors);
    const details = [...(lines.length > 0 ? lines : printed(result)), ...crashAdvice(result)];
    return failure("crashed", withCause(crashSentence(result), lines), details);
  }
}
