import { setMaxListeners } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Board, isConstrained } from "../board/board.ts";
import type { NamedBoard } from "../experiments/settings.ts";
import { AnswerKey, publishedCount, requireGoal } from "../grading/answer-key.ts";
import { type CheckTextOptions, checkText } from "../grading/check-text.ts";
import { formatBoard, requireFormat } from "../notation/format.ts";
import { fileError } from "../platform/files/file-errors.ts";
import { NQueensError } from "../support/errors.ts";
import { Pool } from "../work/pool.ts";
import { type Judgement, judgeOutput } from "./judge.ts";
import type { JudgeWorker } from "./judge-worker.ts";
import script from "./judge-worker.ts?bundled";
import { endStrays, endTree } from "./process-tree.ts";
import { type ProcessOptions, type ProcessResult, runProcess } from "./run-process.ts";
import { findCommand, parseTemplate, usesField } from "./templates.ts";

export interface Templates {
  /** The command that runs a program, with any of {file}, {dir}, {n} and {board}. */
  run?: string;
  /** The command that builds a program first. With {n} or {board}, it runs again for each board. */
  build?: string;
}

export interface WorkshopOptions extends Templates {
  /** How output is read and judged. */
  judging: CheckTextOptions;
  threads: number;
  signal?: AbortSignal;
}

/** A board as programs get it. */
export interface Exercise {
  id: number;
  board: Board;
  /** The file that is their standard input. */
  input: string;
  /** The most bytes that they may print. */
  limit: number;
}

const OUTPUT_BYTES = { spare: 8 * 2 ** 20, perSquare: 4, perBoard: 200, most: 256 * 2 ** 20 };
/** How many a puzzle is taken to have, when the limit on output is set. */
const PUZZLE_SOLUTIONS = 100_000;
/** Such an answer is judged in less time than a message to a worker costs. */
const BRIEF = { bytes: 2048, size: 12 };
const PROGRAMS_PER_JUDGE = 2;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** So that Python can print ♛ on any system and leaves no cache behind, and no tool colours its messages. */
const ENVIRONMENT = { PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1", NO_COLOR: "1", FORCE_COLOR: undefined };

const openWorkshops = new Set<Workshop>();

function closeAll(): void {
  for (const workshop of openWorkshops) workshop.close();
}

/** Programs have left our process group, so a signal that would end us has to be passed on. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  closeAll();
  process.kill(process.pid, signal);
}

function watchForTheEnd(how: "on" | "off"): void {
  process[how]("exit", closeAll);
  for (const signal of ENDING_SIGNALS) process[how](signal, onSignal);
}

/** What the programs of one command share: scratch space, toolchains, exercises and the judge. The caller must `close` it. */
export class Workshop {
  readonly templates: { run?: string[]; build?: string[] } = {};
  readonly #options: WorkshopOptions;
  readonly #root: string;
  readonly #judges: Pool<JudgeWorker>;
  readonly #env = { ...process.env, ...ENVIRONMENT };
  readonly #running = new Set<number>();
  readonly #tools = new Map<string, string | undefined>();
  readonly #exercises = new Map<Board, Exercise>();
  #folders = 0;

  constructor(options: WorkshopOptions) {
    // A signal of its own, since Node warns of a leak when more than ten listen to one.
    const signal = AbortSignal.any(options.signal ? [options.signal] : []);
    setMaxListeners(0, signal);
    this.#options = { ...options, signal };
    for (const name of ["run", "build"] as const)
      if (options[name] !== undefined) this.templates[name] = parseTemplate(name, options[name]);
    // A bad option would otherwise fail every program.
    checkText("", options.judging);
    try {
      this.#root = realpathSync(mkdtempSync(join(tmpdir(), "nqueens-")));
    } catch (error) {
      throw fileError("write", tmpdir(), error);
    }
    const threads = Math.ceil(options.threads / PROGRAMS_PER_JUDGE);
    this.#judges = new Pool(script, { threads, signal });
    if (openWorkshops.add(this).size === 1) watchForTheEnd("on");
  }

  get needsBoardFile(): boolean {
    return Object.values(this.templates).some((words) => usesField(words, "board"));
  }

  newFolder(): string {
    const folder = join(this.#root, String(++this.#folders));
    mkdirSync(folder);
    return folder;
  }

  /** The first of these commands that is on the PATH. */
  readonly tool = (...names: string[]): string => {
    if (!this.#tools.has(names[0])) this.#tools.set(names[0], names.map(findCommand).find(Boolean));
    const path = this.#tools.get(names[0]);
    if (path) return path;
    throw new NQueensError("unsupported", `It needs ${names[0]}, which is not on this machine's PATH.`);
  };

  /** Refuses a board that cannot be handed over or judged, so call it for each before any program runs. */
  exercise({ name, board }: NamedBoard): Exercise {
    const known = this.#exercises.get(board);
    if (known) return known;
    if (this.needsBoardFile) requireFormat("grid", board);
    const { goal = "one" } = this.#options.judging;
    requireGoal(board, goal);
    const boards =
      goal === "all" || goal === "fundamental" ? Number(publishedCount(board) ?? PUZZLE_SOLUTIONS) : 1;
    const { spare, perSquare, perBoard, most } = OUTPUT_BYTES;
    const limit = Math.min(most, spare + boards * (perSquare * board.n ** 2 + perBoard));
    const id = this.#exercises.size;
    const exercise = { id, board, limit, input: join(this.#root, `input-${id}`) };
    writeFileSync(exercise.input, `${board.n}\n${name === null ? "" : formatBoard(board)}`);
    this.#exercises.set(board, exercise);
    return exercise;
  }

  run(
    command: readonly string[],
    options: Pick<ProcessOptions, "cwd" | "input" | "timeout" | "limit">,
  ): Promise<ProcessResult> {
    const { signal } = this.#options;
    return runProcess(command, { ...options, env: this.#env, signal, running: this.#running });
  }

  /**
   * This thread must stay free to time the running programs. So a long answer goes to a worker, and a brief
   * one is judged only when its judgement is asked for.
   */
  async judge(output: Uint8Array, { id, board }: Exercise): Promise<() => Judgement> {
    const { judging } = this.#options;
    if (output.length <= BRIEF.bytes && board.n <= BRIEF.size && !isConstrained(board))
      return () => judgeOutput(output, new AnswerKey(board), judging);
    const judgement = await this.#judges.call((api) => api.judge(output, id, board, judging));
    return () => judgement;
  }

  /** Leaves no process and no file behind. */
  close(): void {
    if (!openWorkshops.delete(this)) return;
    for (const pid of this.#running) endTree(pid);
    endStrays(this.#root);
    this.#judges.stop();
    removeFolder(this.#root);
    if (openWorkshops.size === 0) watchForTheEnd("off");
  }
}

/** A program may have made its files impossible to remove, which must not cost the others their marks. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {}
}
