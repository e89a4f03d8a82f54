import { chmodSync, copyFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import { formatBoard } from "../notation/format.ts";
import { fileError } from "../platform/files/file-errors.ts";
import { hasCode, NQueensError } from "../support/errors.ts";
import { formatDuration, formatMemory } from "../support/text.ts";
import { crashSentence, firstLines, lastLines, startFailure, withCause } from "./failures.ts";
import { builtFile, EXECUTABLE, JAVASCRIPT, type Sources } from "./languages.ts";
import type { ProcessResult } from "./run-process.ts";
import type { HandedIn, Submission } from "./submissions.ts";
import { fillWords, locateCommand, usesField } from "./templates.ts";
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

/** The words of each command, for one board. */
type Commands = (exercise: Exercise) => { build?: string[]; run: string[] };

/** A student's program in a scratch folder of its own. Whatever goes wrong with it is a verdict, not an error. */
export class Program {
  readonly #submission: Submission;
  readonly #workshop: Workshop;
  readonly #written = new Set<number>();
  #dir = "";
  #commands: Commands | undefined;
  #built: { id: number; fault: Promise<ProgramRun | null> } | undefined;

  constructor(submission: Submission, workshop: Workshop) {
    this.#submission = submission;
    this.#workshop = workshop;
  }

  async run(exercise: Exercise, timeout: number): Promise<ProgramRun> {
    try {
      this.#commands ??= this.#install();
      const { build, run } = this.#commands(exercise);
      const fault = build && (await this.#build(build, exercise));
      if (fault) return fault;
      const [{ input, limit }, cwd] = [exercise, this.#dir];
      const result = await this.#workshop.run(this.#located(run), { cwd, input, limit, timeout });
      if (result.ending === "unstarted") return failure("crashed", startFailure(basename(run[0]), result));
      return { ...(await this.#verdictOn(result, exercise, timeout)), seconds: result.seconds };
    } catch (error) {
      if (hasCode(error, "aborted")) throw error;
      return failure("crashed", fileError("write", "its scratch folder", error).message);
    }
  }

  remove(): void {
    if (this.#dir) removeFolder(this.#dir);
  }

  #located([command, ...words]: string[]): string[] {
    return [command.startsWith("/") ? command : locateCommand(command, this.#dir), ...words];
  }

  /** The program works on a copy, so that it cannot change what was handed in by accident. */
  #copy({ main, files, folder, isLoose }: HandedIn, hasTemplate: boolean): Sources {
    this.#dir ||= this.#workshop.newFolder();
    const copyOf = (path: string) => join(this.#dir, relative(folder, path));
    const helpers = files.filter(
      ({ language, text, path }) =>
        path !== main.path && language === main.language && !language?.entryPoint.test(text),
    );
    const sources = {
      dir: this.#dir,
      origin: dirname(main.path),
      helpers: helpers.map(({ path }) => copyOf(path)),
    };
    // These find their packages and libraries by where they lie.
    const mayStay =
      main.language === JAVASCRIPT || (main.language === EXECUTABLE && statSync(main.path).mode & 0o100);
    if (mayStay && !hasTemplate && (isLoose || main.language === JAVASCRIPT))
      return { ...sources, file: main.path };
    for (const { path, language } of files) {
      try {
        if (!isLoose) mkdirSync(dirname(copyOf(path)), { recursive: true });
        copyFileSync(path, copyOf(path));
        if (language === EXECUTABLE) chmodSync(copyOf(path), 0o755);
      } catch (error) {
        throw fileError("read", relative(folder, path), error);
      }
    }
    return { ...sources, file: copyOf(main.path) };
  }

  #install(): Commands {
    const [submission, { templates, tool, needsBoardFile }] = [this.#submission, this.#workshop];
    if (!submission.main) throw new NQueensError("invalid-input", submission.fault);
    const { language, path } = submission.main;
    const hasTemplate = Boolean(templates.run ?? templates.build);
    if (!language && !hasTemplate) {
      const kind = extname(path) ? `a ${extname(path)} file` : basename(path);
      throw new NQueensError("unsupported", `There is no built-in way to run ${kind}. Give \`run\`.`);
    }
    const sources = this.#copy(submission, hasTemplate);
    const { dir, file } = sources;
    const usual = (!templates.run && language?.commands(sources, tool)) || { run: [builtFile(dir)] };
    return ({ id, board }) => {
      const fields = { dir, file, n: String(board.n), board: join(dir, `board-${id + 1}.txt`) };
      if (needsBoardFile && this.#written.size < this.#written.add(id).size)
        writeFileSync(fields.board, formatBoard(board));
      return {
        build: templates.build ? fillWords(templates.build, fields) : usual.build,
        run: templates.run ? fillWords(templates.run, fields) : [...usual.run, fields.n],
      };
    };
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
    const lines = lastLines(result.errors.trim() || result.output.toString(), this.#dir);
    return failure("crashed", withCause("It does not compile", lines), lines);
  }

  async #verdictOn(result: ProcessResult, exercise: Exercise, timeout: number): Promise<ProgramRun> {
    const { ending, status, output, errors } = result;
    if (ending === "timeout")
      return failure("timeout", `It was still running after ${formatDuration(timeout)}.`, printed(result));
    if (ending === "flood") {
      const limit = formatMemory(Math.floor(exercise.limit / 2 ** 20) * 2 ** 20);
      return failure("unreadable", `It printed over ${limit} of output, and was stopped.`, printed(result));
    }
    // Like our own `solve`, a program may say "no solution" and end with status 1.
    const mayDecline = status === 1 && errors === "" && output.length > 0;
    const judged = status === 0 || mayDecline ? await this.#workshop.judge(output, exercise) : undefined;
    if (judged && (status === 0 || (judged.verdict === "right" && judged.solutions === 0))) {
      const details = judged.verdict === "unreadable" ? printed(result) : judged.details;
      return { ...judged, details, seconds: null };
    }
    const lines = lastLines(errors, this.#dir);
    return failure(
      "crashed",
      withCause(crashSentence(result), lines),
      lines.length > 0 ? lines : printed(result),
    );
  }
}
