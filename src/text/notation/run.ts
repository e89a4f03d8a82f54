import { quote } from "../../base/support/text.ts";
import { type Shape, wantedOf } from "../../problem/problem.ts";
import { ambiguous, type Entry, faultOf, type Notes, unreadable } from "./entry.ts";
import type { Settings } from "./options.ts";
import type { Lookahead } from "./scan/lines.ts";
import { type Numbers, type Spread, spreadOf } from "./scan/numbers.ts";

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

/** An `entry` is what a strict parser made of a whole board. A `gap` is a blank or drawn line. */
type Kind = "list" | "squares" | "number" | "size" | "entry" | "fault" | "text" | "gap";

const NONE: number[] = [];

/** Something of one kind in a text: first a part of a line, and once gathered a candidate for a board. */
export class Run {
  kind: Kind;
  line: number;
  context: Context;
  style: Style;
  /** Squares are first, second, first, second, and so on. */
  values: Numbers;
  blocked: Numbers = NONE;
  entry: Entry | undefined;
  /** The size that it gives itself, or the width of what could not be read. A fault without one always counts. */
  size: number | undefined;
  /** The words beside it, and what they or a heading say that its squares are. */
  label = "";
  role: "plain" | "queens" | "blocked" | "unknown" = "plain";
  /** A sentence goes on after it. */
  isInside = false;
  /** The text of its first line. */
  source = "";
  aside: "comment" | "code" | undefined;
  /** A lone number's digits, a line of other text, or a word that touches a list and may stand for an entry. */
  text = "";
  /** No other line continues it. */
  isClosed = false;
  /** It may be no board at all. */
  isDoubted = false;
  #spread: Spread | undefined;

  constructor(kind: Kind, line: number, context: Context, style: Style = "", values: Numbers = NONE) {
    this.kind = kind;
    this.line = line;
    this.context = context;
    this.style = style;
    this.values = values;
  }

  /** The number of its rows or queens. */
  get width(): number {
    if (this.entry) return this.entry.kind === "board" ? this.entry.placement.n : (this.size ?? 0);
    return this.kind === "squares" ? this.values.length / 2 : this.values.length;
  }

  /** Each stage asks, and a list may have millions of entries. */
  get spread(): Spread {
    this.#spread ??= spreadOf(this.values);
    return this.#spread;
  }

  with(changes: Partial<Run>): Run {
    return Object.assign(new Run(this.kind, this.line, this.context), this, changes);
  }

  unreadable(message: string, size?: number): Run {
    return this.with({ kind: "fault", entry: faultOf(unreadable(this.line, message)), size });
  }

  /** `flaw` is what stands in the place of a number. */
  spoilt(flaw: string, size?: number, advice = ""): Run {
    const message = `this looks like a board, but ${quote(flaw)} does not belong in one.${advice}`;
    return this.unreadable(flaw === "_" ? "a row or a column is missing here." : message, size);
  }

  ambiguous(message: string, size?: number): Run {
    return this.with({ kind: "fault", entry: faultOf(ambiguous(this.line, message)), size });
  }
}

export type Runs = Lookahead<Run>;

export const isBreak = (run?: Run) => run?.kind === "gap" || run?.kind === "text";

/** The number of entries that the question, or a stated size, asks of this run. */
export function askedOf({ context, kind, size }: Run): number | undefined {
  const { puzzle } = context;
  return puzzle?.rules ? (kind === "squares" ? wantedOf(puzzle) : puzzle.n) : (size ?? sizeIn(context));
}

export const entryRun = (entry: Entry, context: Context, kind: Kind = "entry") =>
  Object.assign(new Run(kind, entry.line, context, "grid"), { entry });

/** Two numbers are a square, unless a list is that short. */
export function numbersRun(line: number, context: Context, style: Style, values: Numbers): Run {
  const isPair = values.length === 2 && values[0] >= 0 && values[1] >= 0 && context.settings.from !== "list";
  const kind = values.length === 1 && style === "" && values[0] >= 0 ? "number" : "list";
  return new Run(isPair ? "squares" : kind, line, context, style, values);
}
