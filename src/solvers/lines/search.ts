// Turns a problem's lines into the kernel's tables, and runs searches on them.
import { compileKernel, startInstance } from "../../base/platform/wasm.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { formatMemory, groupDigits } from "../../base/support/text.ts";
import base64 from "./kernel/index.ts?assembled";
import { liveLines, type OpenProblem, type Remainder } from "./problem.ts";

type Constant = "FRAME_HEADER" | "WALK_HEADER" | "MAX_STATE_WORDS" | "VIEWS" | "TABLES";

interface Kernel extends Record<Constant | "solutions" | "placements", { value: number }> {
  memory: WebAssembly.Memory;
  setTables(
    bytes: number,
    views: number,
    isShort: boolean,
    mayNarrow: boolean,
    masks: number,
    skips: number,
  ): void;
  addMask(to: number, from: number, bytes: number): void;
  start(
    walk: number,
    needed: number,
    shuffle: number,
    isOrdered: boolean,
    noMove: number,
    uses: number,
  ): void;
  resume(walk: number, moves: number, output: number, outputEnd: number): number;
}

/** The tables of a board of about 140 × 140. They grow with the square of its free squares. */
const MAX_BYTES = 128 * 2 ** 20;
const MAX_IDLE_BYTES = 8 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** The bytes of state that the kernel moves in a few milliseconds. A move costs MOVE_BYTES more. */
const BYTES_PER_TURN = 2 ** 24;
const MOVE_BYTES = 64;
const OUTPUT_WORDS = 4096;

let compiled: WebAssembly.Module | undefined;
let idleKernel: Kernel | undefined;

type View = readonly (readonly number[])[];

/** Lines of the first family, cut wherever reading order leaves them. */
function runsOf({ lines, free }: OpenProblem): View {
  const { lineOf } = lines.families[0];
  const runs: number[][] = [];
  for (const [at, square] of free.entries()) {
    if (lineOf[square] !== lineOf[free[at - 1]]) runs.push([]);
    runs[runs.length - 1].push(square);
  }
  return runs;
}

/** Each view makes every move dearer, so only the families with the fewest lines get one. */
function viewsOf(problem: OpenProblem, isOrdered: boolean): View[] {
  const all = problem.lines.families.map((family) => liveLines(family, problem.free));
  const sorted = all.toSorted((one, other) => one.length - other.length);
  const views = sorted.filter(
    ({ length }, at) => at === 0 || length <= problem.needed || length <= all[0].length,
  );
  return isOrdered ? [runsOf(problem), ...views.filter((view) => view !== all[0])] : views;
}

/** What one turn of a search found. */
export interface Turn {
  readonly count: number;
  /** The squares of each solution, fixed queens included, in ascending order. Empty for a search that only counts. */
  readonly solutions: Int32Array[];
  readonly placements: number;
  readonly isOver: boolean;
}

export interface WalkOptions {
  /** How many solutions a turn may keep. With none, the search only counts. */
  keep?: number;
  /** Any 32 bits but 0 give a random order of squares. */
  shuffle?: number;
  /** Two walks can be under way, in slots 0 and 1. */
  slot?: number;
  /** Adds up the solutions through each square, for `takeTally`. */
  tallies?: boolean;
}

/** The kernel, set up for one problem. Call `close` when it is no longer needed. */
export class Search {
  readonly #kernel: Kernel;
  readonly #problem: OpenProblem;
  readonly #isOrdered: boolean;
  readonly #memory: Int32Array;
  /** For each view, each square's bit in a state. It is negative for a square that is not free. */
  readonly #bits: Int32Array[];
  /** Addresses and lengths, in words. */
  readonly #at: Record<"state" | "masks" | "noMove" | "output" | "uses" | "walks" | "walk", number>;

  /** `isOrdered` gives solutions in lexicographic order, which is slower. */
  constructor(problem: OpenProblem, isOrdered = false) {
    compiled ??= compileKernel(base64);
    const kernel = idleKernel ?? startInstance<Kernel>(compiled);
    idleKernel = undefined;
    const { free, needed, lines } = problem;
    const views = viewsOf(problem, isOrdered);
    let state = 0;
    const layout = views.map((view) => {
      const block = 4 * Math.ceil(view.reduce((most, line) => Math.max(most, line.length), 1) / 32);
      const start = state;
      state += block * Math.max(1, Math.ceil(view.length / 4));
      return { block, end: state, words: view.map((_, line) => start + block * (line >> 2) + (line & 3)) };
    });

    let top = 0;
    const allocate = (words: number) => {
      const start = top;
      top += 4 * Math.ceil(words / 4);
      return start;
    };
    allocate(kernel.TABLES.value / 4);
    const [masksByBit, skipsByWord] = [allocate(32 * state), allocate(state)];
    const masks = allocate(state * free.length);
    const skips = allocate(state * (views.reduce((sum, view) => sum + view.length, 0) + 1));
    const uses = allocate(2 * free.length);
    const output = allocate(OUTPUT_WORDS + needed);
    const frames = Math.min(needed, views[0].length) + 1;
    const walk = kernel.WALK_HEADER.value / 4 + frames * (kernel.FRAME_HEADER.value / 4 + state);
    const walks = allocate(2 * walk);
    if (4 * top > MAX_BYTES || state > kernel.MAX_STATE_WORDS.value) {
      const tables = `its ${groupDigits(free.length)} free squares need tables of over ${formatMemory(MAX_BYTES)}`;
      throw new NQueensError("too-large", `This board is too large to search: ${tables}.`);
    }
    kernel.memory.grow(Math.max(0, Math.ceil((4 * top - kernel.memory.buffer.byteLength) / PAGE_BYTES)));
    const memory = new Int32Array(kernel.memory.buffer).fill(0, masks, output);

    this.#kernel = kernel;
    this.#problem = problem;
    this.#isOrdered = isOrdered;
    this.#memory = memory;
    this.#at = { state, masks, noMove: skips, output, uses, walks, walk };
    this.#bits = views.map((view, at) => {
      const bits = new Int32Array(lines.walls.length).fill(-1);
      for (const [line, squares] of view.entries())
        for (let place = 0; place < squares.length; place++)
          bits[squares[place]] = 32 * (layout[at].words[line] + 4 * (place >> 5)) + (place & 31);
      return bits;
    });
    this.#writeMasks(masksByBit);
    let skip = skips;
    for (const [at, { block, end, words }] of layout.entries()) {
      memory.set([4 * end, 4 * block], kernel.VIEWS.value / 4 + 2 * at);
      for (const [line, squares] of views[at].entries()) {
        skip += state;
        memory[skipsByWord + words[line]] = 4 * skip;
        for (const square of squares) this.#mark(skip, square);
      }
    }
    const isShort = layout.every(({ block }) => block === 4);
    // The narrow count sees only the first view, and a small region prunes far more than any row.
    const mayNarrow = lines.families.every(({ kind }) => kind !== "region");
    kernel.setTables(4 * state, views.length, isShort, mayNarrow, 4 * masksByBit, 4 * skipsByWord);
  }

  /** A square's mask joins those of its lines, each of which is first put together in the unused `noMove`. */
  #writeMasks(masksByBit: number): void {
    const { free, lines } = this.#problem;
    const { masks, state, noMove } = this.#at;
    const maskOf = new Int32Array(lines.walls.length);
    free.forEach((square, at) => {
      const mask = masks + at * state;
      maskOf[square] = mask;
      for (let view = 0; view < this.#bits.length; view++)
        this.#memory[masksByBit + this.#bits[view][square]] = 4 * mask;
      for (let leap = 0; leap < lines.leaps.length; leap++) {
        this.#mark(mask, lines.leaps[leap].next[square]);
        this.#mark(mask, lines.leaps[leap].previous[square]);
      }
    });
    for (const family of lines.families)
      for (const line of liveLines(family, free)) {
        for (let at = 0; at < line.length; at++) this.#mark(noMove, line[at]);
        for (let at = 0; at < line.length; at++)
          this.#kernel.addMask(4 * maskOf[line[at]], 4 * noMove, 4 * state);
        this.#memory.fill(0, noMove, noMove + state);
      }
  }

  #mark(state: number, square: number): void {
    for (let view = 0; view < this.#bits.length; view++) {
      const bit = this.#bits[view][square];
      if (bit >= 0) this.#memory[state + (bit >> 5)] |= 1 << bit;
    }
  }

  /** Searches the problem, or a part of it, in turns of a few milliseconds. */
  *walk(
    { free, needed }: Remainder,
    { keep = 0, shuffle = 0, slot = 0, tallies }: WalkOptions = {},
  ): Generator<Turn, void> {
    const [kernel, { state, masks, output, uses, noMove, walks, walk: walkWords }] = [this.#kernel, this.#at];
    const walk = walks + slot * walkWords;
    const root = walk + (kernel.WALK_HEADER.value + kernel.FRAME_HEADER.value) / 4;
    this.#memory.fill(0, root, root + state);
    for (const square of free) this.#mark(root, square);
    const tally = tallies ? 4 * uses - 8 * Math.floor(masks / state) : 0;
    kernel.start(4 * walk, needed, shuffle, this.#isOrdered, 4 * noMove, tally);
    const moves = Math.ceil(BYTES_PER_TURN / (4 * state + MOVE_BYTES));
    const outputEnd = output + Math.min(OUTPUT_WORDS, needed && keep * needed);
    for (let isOver = false; !isOver; ) {
      isOver = kernel.resume(4 * walk, moves, keep > 0 ? 4 * output : 0, 4 * outputEnd) === 1;
      const count = kernel.solutions.value;
      const solutions = Array.from({ length: keep && count }, (_, at) =>
        this.#solution(output + at * needed, needed),
      );
      yield { count, solutions, placements: kernel.placements.value, isOver };
    }
  }

  #solution(start: number, length: number): Int32Array {
    const { free, fixed } = this.#problem;
    const { masks, state } = this.#at;
    const squares = new Int32Array(length + fixed.length);
    for (let at = 0; at < length; at++) squares[at] = free[(this.#memory[start + at] / 4 - masks) / state];
    squares.set(fixed, length);
    return squares.sort();
  }

  /** Each free square that has been used since the last call, with the solutions through it. */
  *takeTally(): Generator<[square: number, solutions: number]> {
    const { free } = this.#problem;
    const uses = new Float64Array(this.#memory.buffer, 4 * this.#at.uses, free.length);
    for (let at = 0; at < uses.length; at++) if (uses[at] > 0) yield [free[at], uses[at]];
    uses.fill(0);
  }

  get bytes(): number {
    return this.#memory.byteLength;
  }

  close(): void {
    if (this.#memory.byteLength <= MAX_IDLE_BYTES) idleKernel = this.#kernel;
  }
}
