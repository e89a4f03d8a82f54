import type { NQueensError } from "../../base/support/errors.ts";
import type { Shape } from "../../problem/problem.ts";
import { type Entry, faultOf, type Notes } from "./entry.ts";
import type { Settings } from "./options.ts";
import { isPermutation, type Numbers } from "./scan/numbers.ts";

/** What holds at one place of a text. */
export interface Context {
  readonly settings: Settings;
  readonly notes: Notes;
  /** The board that the text answers. */
  readonly puzzle?: Shape;
  /** The size that the text last stated, as in "N = 8", or else the puzzle's. */
  readonly size?: number;
  /** The last line of rules. */
  readonly header?: Partial<Shape> & { readonly hasRegions: boolean };
}

export const sizeIn = ({ settings, size }: Context) => settings.size ?? size;

/** A bracket, or none. `named` squares say which is the row, and `indexed` ones are entries, as in `q[1] = 2`. */
export type Style =
  "" | "(" | "[" | "named" | "indexed" | "loose" | "chess" | "asp" | "batch" | "digits" | "grid";

const NONE: number[] = [];

/** Something of one shape in a text: first a part of a line, and once gathered a candidate for a board. */
export class Run {
  /** The words beside it, and what they or a heading say that its squares are. */
  label = "";
  role: "plain" | "queens" | "blocked" | "unknown" = "plain";
  /** `alone` fills its line, but for a label before a colon. `last` ends a sentence, and `inside` does not. */
  place: "alone" | "last" | "inside" = "alone";
  aside: "comment" | "code" | undefined;
  /** No other line continues it. */
  isClosed = false;
  /** A lone number's digits, or a line of other text. */
  text = "";
  blocked: Numbers = NONE;
  /** The size that it gives itself, or the width of what could not be read. */
  size: number | undefined;
  /** A lone number just above it, which may be its size or a count. */
  above = 0;
  entry: Entry | undefined;
  /** A lone word at one end of bare numbers, which may stand for an entry. */
  flank = "";
  /** It is the first item of a tuple. */
  opensTuple = false;
  /** It may be no board at all. */
  isDoubted = false;
  shape: "list" | "squares" | "number" | "size" | "entry" | "fault" | "text" | "gap";
  line: number;
  context: Context;
  style: Style;
  /** Squares are first, second, first, second, and so on. */
  values: Numbers;
  #isPermutation: boolean | undefined;

  constructor(
    shape: Run["shape"],
    line: number,
    context: Context,
    style: Style = "",
    values: Numbers = NONE,
  ) {
    this.shape = shape;
    this.line = line;
    this.context = context;
    this.style = style;
    this.values = values;
  }

  /** The number of its rows or queens. */
  get width(): number {
    if (this.entry) return this.entry.kind === "board" ? this.entry.placement.n : (this.size ?? 0);
    return this.shape === "squares" ? this.values.length / 2 : this.values.length;
  }

  /** Each stage asks, and a list may have millions of entries. */
  get isPermutation(): boolean {
    this.#isPermutation ??= isPermutation(this.values);
    return this.#isPermutation;
  }

  with(changes: Partial<Run>): Run {
    return Object.assign(new Run(this.shape, this.line, this.context), this, changes);
  }

  /** Without a `size`, the fault counts whatever else the text holds. */
  failing(error: NQueensError, size?: number): Run {
    return this.with({ shape: "fault", entry: faultOf(error), size });
  }
}

/** What a strict parser made of a whole board. */
export function entryRun(entry: Entry, context: Context, style: Style = "grid"): Run {
  const run = new Run("entry", entry.line, context, style);
  run.entry = entry;
  return run;
}

export const faultRun = (error: NQueensError, context: Context) =>
  new Run("fault", error.line ?? 1, context).failing(error);

/** Two numbers are a square, unless a list is that short. */
export function numbersRun(line: number, context: Context, style: Style, values: Numbers): Run {
  const isPair = values.length === 2 && values[0] >= 0 && values[1] >= 0 && context.settings.from !== "list";
  const shape = values.length === 1 && style === "" && values[0] >= 0 ? "number" : "list";
  return new Run(isPair ? "squares" : shape, line, context, style, values);
}
