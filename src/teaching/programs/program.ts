import { fileError } from "../../base/platform/files/file-errors.ts";
import { hasCode } from "../../base/support/errors.ts";
import { buildFailure, failure, type ProgramRun, runFailure, statusNote, tellsOfCrash } from "./failures.ts";
import { Installation, recipesFor } from "./install.ts";
import type { Judgement } from "./judge.ts";
import type { Project } from "./languages/language.ts";
import { removeFolder } from "./sandbox/paths.ts";
import type { JobResult } from "./sandbox/sandbox.ts";
import type { Submission } from "./submissions/hand-in.ts";
import { usesField } from "./templates.ts";
import type { Exercise, Workshop } from "./workshop.ts";

/** A verdict is best asked for once no program is being timed. */
export interface PendingRun {
  judge(): ProgramRun;
  /** It timed out while another program kept the cores busy. */
  wasCrowdedOut?: boolean;
}

const BUILD = { timeout: 120, limit: 8 * 2 ** 20 };
const ON_STANDARD_ERROR = "The right answer is on standard error, but it must be printed to standard output.";

/** A status alone is no crash: `void main` leaves a stray one, and a program may end with 1 after "no solution". */
const isAnswer = ({ ending, status, output, errors }: JobResult, { main }: Project) =>
  ending === "exit" &&
  (status === 0 ||
    (status !== null &&
      !tellsOfCrash(errors) &&
      (output.length > 0 || /\bvoid\s+main\s*\(\s*(void\s*)?[)i]/.test(main.text))));

interface Evidence {
  output(): Judgement;
  errors?(): Judgement;
  status: number | null;
  note: string;
  failed: ProgramRun;
}

// These stand apart from `run`, so that a waiting verdict does not keep the program's whole output in memory.
const settled = (run: ProgramRun, wasCrowdedOut = false): PendingRun => ({ judge: () => run, wasCrowdedOut });

const pending = ({ output, errors, status, note, failed }: Evidence): PendingRun => ({
  judge() {
    const judged = { ...output(), seconds: failed.seconds };
    if (judged.verdict === "right")
      return status === 0 || (status === 1 && judged.solutions === 0)
        ? judged
        : { ...judged, details: [note] };
    if (status === 1 || (status !== 0 && judged.verdict === "unreadable")) return failed;
    const run = judged.verdict === "unreadable" ? { ...judged, details: failed.details } : judged;
    const onErrors = errors?.();
    const isMisplaced =
      onErrors?.verdict === "right" && (onErrors.solutions > 0 || run.verdict === "unreadable");
    return isMisplaced ? { ...run, reason: ON_STANDARD_ERROR } : run;
  },
});

/** A student's program. Whatever goes wrong with it is a verdict, not an error. */
export class Program {
  readonly #submission: Submission;
  readonly #workshop: Workshop;
  #built: { id: number; outcome: Promise<Installation | ProgramRun> } | undefined;
  #folder: string | undefined;

  constructor(submission: Submission, workshop: Workshop) {
    this.#submission = submission;
    this.#workshop = workshop;
  }

  /** Resolves when the run is over. */
  async run(exercise: Exercise, timeout: number): Promise<PendingRun> {
    const [project, workshop] = [this.#submission, this.#workshop];
    if (!project.main) return settled(failure("not run", project.fault));
    try {
      const built = await this.#build(project, exercise);
      if (!(built instanceof Installation)) return settled(built);
      const [job, { input, limit }] = [built.runJob(exercise), exercise];
      const result = await workshop.sandbox.run(job, { input, limit, timeout });
      const { ending, status, output, errors } = result;
      const seconds = ending === "unstarted" ? null : result.seconds;
      const failed = { ...runFailure(job, result, limit, timeout), seconds };
      if (!isAnswer(result, project)) return settled(failed, ending === "timeout" && result.wasCrowded);
      return pending({
        ...{ status, failed, note: statusNote(result) },
        output: await workshop.judge(output, exercise),
        errors: errors.trim() ? await workshop.judge(Buffer.from(errors), exercise) : undefined,
      });
    } catch (error) {
      if (hasCode(error, "aborted")) throw error;
      return settled(failure("not run", fileError("write", "its scratch folder", error).message));
    }
  }

  remove(): void {
    if (this.#folder) removeFolder(this.#folder);
  }

  /** Builds once, or once for each board if the template depends on the board. */
  #build(project: Project, exercise: Exercise): Promise<Installation | ProgramRun> {
    const { build } = this.#workshop.templates.for(project.main.name);
    const id = usesField(build, "n") || usesField(build, "board") ? exercise.id : -1;
    if (this.#built?.id !== id) this.#built = { id, outcome: this.#tryRecipes(project, exercise) };
    return this.#built.outcome;
  }

  /** The first recipe that builds, or else the failure of the first that is our own. */
  async #tryRecipes(project: Project, exercise: Exercise): Promise<Installation | ProgramRun> {
    const { sandbox } = this.#workshop;
    const tools = sandbox.newToolchain();
    const failures: ProgramRun[] = [];
    for (const recipe of recipesFor(project, tools, this.#workshop)) {
      this.remove();
      const installation = new Installation(project, recipe, tools, this.#workshop);
      this.#folder = installation.folder;
      const job = installation.buildJob(exercise);
      const result = job && (await sandbox.run(job, BUILD));
      const failed = result && buildFailure(job, result, BUILD.timeout);
      if (!failed && installation.findExecutable()) return installation;
      if (failed && recipe.run) failures.push(failed);
      if (failed && recipe.run && result.ending !== "exit") break;
    }
    return failures[0];
  }
}
