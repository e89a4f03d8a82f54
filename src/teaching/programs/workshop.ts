import { setMaxListeners } from "node:events";
import { Pool } from "../../base/work/pool.ts";
import { type Board, isConstrained } from "../../problem/board.ts";
import { columnsOf } from "../../problem/problem.ts";
import { publishedCount } from "../../problem/published.ts";
import type { NamedBoard } from "../../studies/settings.ts";
import { formatBoard, requireFormat } from "../../text/notation/format.ts";
import { AnswerKey, requireGoal } from "../verdicts/answer-key.ts";
import { type CheckTextOptions, checkText } from "../verdicts/check-text.ts";
import { type Judgement, judgeOutput } from "./judge.ts";
import type { JudgeWorker } from "./judge-worker.ts";
import script from "./judge-worker.ts?bundled";
import { Sandbox, type SandboxOptions } from "./sandbox/sandbox.ts";
import { type TemplateOptions, Templates } from "./templates.ts";

/** The options of every function that runs programs. */
export interface ProgramOptions extends TemplateOptions, SandboxOptions {}

export interface WorkshopOptions extends ProgramOptions {
  /** How output is read and judged. */
  judging: CheckTextOptions;
  threads: number;
  signal?: AbortSignal;
}

/** A board as programs get it. */
export interface Exercise {
  id: number;
  board: Board;
  /** Their standard input. */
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

/** What the programs of one command share: the sandbox, templates, exercises and the judge. The caller must `close` it. */
export class Workshop {
  readonly templates: Templates;
  readonly sandbox: Sandbox;
  readonly #options: WorkshopOptions;
  readonly #judges: Pool<JudgeWorker>;
  readonly #exercises = new Map<Board, Exercise>();

  constructor(options: WorkshopOptions) {
    // A signal of its own, since Node warns of a leak when more than ten listen to one.
    const signal = AbortSignal.any(options.signal ? [options.signal] : []);
    setMaxListeners(0, signal);
    this.#options = options;
    this.templates = new Templates(options);
    // A bad option would otherwise fail every program.
    checkText("", options.judging);
    this.sandbox = new Sandbox(options, signal);
    const threads = Math.ceil(options.threads / PROGRAMS_PER_JUDGE);
    this.#judges = new Pool(script, { threads, signal });
    if (openWorkshops.add(this).size === 1) watchForTheEnd("on");
  }

  readonly newFolder = () => this.sandbox.newFolder();

  /** Refuses a board that cannot be handed over or judged, so call it for each before any program runs. */
  exercise({ name, board }: NamedBoard): Exercise {
    const known = this.#exercises.get(board);
    if (known) return known;
    if (this.templates.needBoardFile) requireFormat("grid", board);
    const { goal = "one" } = this.#options.judging;
    requireGoal(board, goal);
    const boards =
      goal === "all" || goal === "fundamental" ? Number(publishedCount(board) ?? PUZZLE_SOLUTIONS) : 1;
    const { spare, perSquare, perBoard, most } = OUTPUT_BYTES;
    const limit = Math.min(most, spare + boards * (perSquare * board.n * columnsOf(board) + perBoard));
    const id = this.#exercises.size;
    const exercise = { id, board, limit, input: `${board.n}\n${name === null ? "" : formatBoard(board)}` };
    this.#exercises.set(board, exercise);
    return exercise;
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
    this.sandbox.close();
    this.#judges.stop();
    if (openWorkshops.size === 0) watchForTheEnd("off");
  }
}
