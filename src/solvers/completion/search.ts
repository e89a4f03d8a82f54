import { compileKernel, startInstance } from "../../base/platform/wasm.ts";
import { type Counters, TICK } from "../../methods/method.ts";
import type { Pausing } from "../../methods/pace.ts";
import base64 from "./kernel/index.ts?assembled";
import type { OpenSquares, SizeLimit } from "./open-squares.ts";

/** The exact search's stated size. kernel/frame.ts sizes its arrays by the same numbers. */
export const SEARCH_LIMIT: SizeLimit = { freeRows: 1000, squares: 30_000 };

/** The kernel's units of work that one core does in a second, roughly. */
export const WORK_PER_SECOND = 8e7;

const KERNEL_WORK_PER_TICK = 0.003 * WORK_PER_SECOND;

const TUNING_FIELDS = 2;

interface Kernel {
  memory: WebAssembly.Memory;
  INPUT: WebAssembly.Global;
  PREFIX: WebAssembly.Global;
  STORED: WebAssembly.Global;
  IS_LEFT: WebAssembly.Global;
  TUNING: WebAssembly.Global;
  totals: WebAssembly.Global;
  start(
    size: number,
    rows: number,
    sumEnd: number,
    lineEnd: number,
    prefixLength: number,
    keepSolutions: boolean,
    cornerBias: number,
    usesFlags: boolean,
  ): void;
  handOverNode(size: number, rows: number, lines: number): number;
  resume(workLimit: number, solutionLimit: number): number;
}

let compiled: WebAssembly.Module | undefined;

/** A search has its instance to itself until it ends, so searches may interleave. */
let idleKernel: Kernel | undefined;

/** An instance that has grown past this is left to the garbage collector. */
const MAX_IDLE_BYTES = 32 * 2 ** 20;

function takeKernel(): Kernel {
  compiled ??= compileKernel(base64);
  const kernel = idleKernel ?? startInstance<Kernel>(compiled);
  idleKernel = undefined;
  return kernel;
}

/** What the kernel needs of a board. It can be sent to another thread. */
export type SearchBoard = Pick<OpenSquares, "lines" | "size" | "rows" | "sumEnd" | "lineEnd">;

/** A part of a search that is still to be done. */
export interface Branch {
  /** 1 for each open square that may still hold a queen. */
  isLeft: Uint8Array;
  /** The record of kernel/remains.ts, with a weight for each line. */
  tuning: Float64Array;
  /** Its estimated fraction of the whole search. */
  share: number;
}

interface SearchOptions {
  /** Search only this. */
  branch?: Branch;
  /** Open squares that hold a queen from the start. */
  prefix?: readonly number[];
  /** Without it, solutions are only counted. */
  keepSolutions?: boolean;
  /** Above 0, branching favours the top right corner. */
  cornerBias?: number;
  /** The search adds its placements to these. */
  counters?: Pick<Counters, "placements">;
}

/** One run of the kernel over a board within SEARCH_LIMIT. It meets every solution once, in no set order. */
export class Search {
  work = 0;
  solutions = 0;
  /** The estimated fraction that is done. */
  progress = 0;
  isExhausted = false;
  readonly #kernel = takeKernel();
  readonly #board: SearchBoard;
  readonly #share: number;
  readonly #counters: SearchOptions["counters"];
  #placements = 0;
  #stored = 0;

  constructor(open: SearchBoard, options: SearchOptions = {}) {
    const { branch, prefix = [], keepSolutions = false, cornerBias = 0 } = options;
    const { memory, INPUT, PREFIX, IS_LEFT, TUNING, start } = this.#kernel;
    new Uint16Array(memory.buffer, INPUT.value).set(open.lines);
    new Uint16Array(memory.buffer, PREFIX.value).set(prefix);
    if (branch) {
      new Uint8Array(memory.buffer, IS_LEFT.value).set(branch.isLeft);
      new Float64Array(memory.buffer, TUNING.value).set(branch.tuning);
    }
    start(
      open.size,
      open.rows,
      open.sumEnd,
      open.lineEnd,
      prefix.length,
      keepSolutions,
      cornerBias,
      !!branch,
    );
    this.#board = open;
    this.#share = branch?.share ?? 1;
    this.#counters = options.counters;
  }

  /**
   * Yields after every few milliseconds of work, until it is exhausted or has met `enough` solutions.
   * Leaving the loop ends the search, and offers its instance to the next one.
   */
  *ticks(enough = Number.POSITIVE_INFINITY): Pausing {
    try {
      do {
        this.#advance(enough);
        yield TICK;
      } while (!this.isExhausted && this.solutions < enough);
    } finally {
      if (this.#kernel.memory.buffer.byteLength <= MAX_IDLE_BYTES) idleKernel = this.#kernel;
    }
  }

  #advance(enough: number): void {
    const { memory, totals, resume } = this.#kernel;
    this.isExhausted = resume(this.work + KERNEL_WORK_PER_TICK, enough) !== 0;
    const [work, placements, solutions, progress] = new Float64Array(memory.buffer, totals.value, 4);
    if (this.#counters) this.#counters.placements += placements - this.#placements;
    this.#stored = solutions - this.solutions;
    this.#placements = placements;
    this.work = work;
    this.solutions = solutions;
    this.progress = Math.min(progress, 1);
  }

  /** Ends a search that has ticked and met no solution, and gives what is left of it. */
  handOver(): Branch[] {
    const { memory, IS_LEFT, TUNING, handOverNode } = this.#kernel;
    const { size, rows, lineEnd } = this.#board;
    const next = () => handOverNode(size, rows, lineEnd);
    const branches: Branch[] = [];
    for (let share = next(); share >= 0; share = next()) {
      const isLeft = new Uint8Array(memory.buffer, IS_LEFT.value, size).slice();
      const tuning = new Float64Array(memory.buffer, TUNING.value, TUNING_FIELDS + lineEnd).slice();
      branches.push({ isLeft, tuning, share: share * this.#share });
    }
    return branches;
  }

  /** The kept solutions of the latest tick, end to end: one open square per row. Copy it before the next. */
  latestSolutions(): Uint16Array {
    const { memory, STORED } = this.#kernel;
    return new Uint16Array(memory.buffer, STORED.value, this.#stored * this.#board.rows);
  }
}
