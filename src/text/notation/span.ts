import type { NQueensError } from "../../base/support/errors.ts";
import type { Shape as Puzzle } from "../../problem/problem.ts";
import { type Entry, type Notes, unreadable } from "./entry.ts";
import type { Notation } from "./notations.ts";
import type { Settings } from "./options.ts";
import type { Numbers } from "./scan/numbers.ts";

// extract/ cuts lines into parts and gathers them into spans. A format's parser makes drafts of a span,
// and resolve.ts makes a board of each draft.

/** The words beside some numbers. `text` has no digits or signs, so the lines of one kind share it. */
export interface Label {
  readonly text: string;
  readonly role: "plain" | "queens" | "blocked" | "unknown";
  readonly isSentence: boolean;
}

/** A bracket, or none. `named` pairs said which is the row; `indexed` ones are entries, as in `q[1] = 2`. */
export type Style = "" | "(" | "[" | "{" | "named" | "indexed" | "chess" | "asp" | "batch" | "digits";

/** One line of a grid. Its cells are in lower case, and the first and the last may be labels. */
export interface Row {
  readonly line: number;
  readonly cells: string[];
  readonly layout: "tight" | "spaced" | "fields" | "bars";
  readonly indent?: number;
  /** The same cells as several rows, if the line has clear breaks. */
  readonly panels?: string[][];
}

/** Besides these, a `gap` is a blank line, a `rule` a drawn one, and an `edge` the end of a bracket. */
type Shape = "numbers" | "squares" | "row" | "fen" | "link" | "record" | "size" | "fault";

export interface Part {
  readonly shape: Shape | "prose" | "comment" | "gap" | "rule" | "edge";
  readonly line: number;
  readonly style: Style;
  /** Squares are first, second, first, second, and so on. Two numbers alone count as a square. */
  readonly values: Numbers;
  readonly text: string;
  readonly label?: Label;
  /** The label ends in a colon, and so also holds for the lines below. */
  readonly isHeaded?: boolean;
  /** A whole board in one bracket or under its own name; or a size on a line that says nothing else. */
  readonly isWhole?: boolean;
  /** It counts up, as a grid's column numbers do. */
  readonly isRuler?: boolean;
  /** `opensBoard` is the answer-set fact `board(n)`, which comes once a board. */
  readonly facts?: { readonly blocked: number[]; readonly size?: number; readonly opensBoard: boolean };
  readonly row?: Row;
  readonly record?: Record<string, unknown>;
  readonly error?: NQueensError;
}

const NONE: number[] = [];

/** Every part has the same fields in the same order, which keeps the loops over a long file fast. */
export function partOf(shape: Part["shape"], line: number, fields: Partial<Part> = {}): Part {
  const { style = "", values = NONE, text = "", label, isWhole, isRuler, facts, row, record, error } = fields;
  return { shape, line, style, values, text, label, isWhole, isRuler, facts, row, record, error };
}

export const squaresPart = (line: number, style: Style, values: Numbers, more: Partial<Part> = {}) =>
  partOf("squares", line, { style, values, label: more.label, isWhole: more.isWhole, facts: more.facts });

export const faultPart = (line: number, message: string) =>
  partOf("fault", line, { error: unreadable(line, message) });

export const hasValues = (part?: Part) => part?.shape === "numbers" || part?.shape === "squares";

/** Numbers without brackets, `count` of them if that is given. */
export const isBare = (part?: Part, count = part?.values.length) =>
  hasValues(part) && part?.style === "" && part.values.length === count;

export interface Context {
  readonly settings: Settings;
  readonly notes: Notes;
  /** The size that the text last stated, as in "N = 8". */
  readonly size?: number;
  /** The puzzle that the text answers, if it has rules. */
  readonly puzzle?: Puzzle;
  /** A lone number just above, which may be the size or a count. */
  readonly loneNumber?: number;
}

/** Neighbouring parts of one shape, which hold one board or several. */
export interface Span extends Context {
  /** The first parts that hold anything. A span of any length is detected by these. */
  readonly head: readonly Part[];
  /** Every part, to be read once. */
  readonly parts: Iterable<Part>;
  /** The width of the numbers or rows next to this span, or 0 if there are none. */
  readonly neighbour: number;
}

/** `what` is the notation in words, for the notes. */
type Written = Readonly<{ line: number; notation: Notation; what: string; style: Style; label?: Label }>;
export type ListDraft = Written & Readonly<{ kind: "list"; values: Numbers }>;
export type SquaresDraft = Written &
  Readonly<{ kind: "squares"; firsts: Numbers; seconds: Numbers; blocked: Numbers; size?: number }>;
export type GridDraft = Readonly<{ kind: "grid"; line: number; cells: string[][] }>;
export type SizeDraft = Readonly<{ kind: "size"; line: number; n: number; isAlone?: boolean }>;

/** A board as it was written, with its base, size, orientation and marks still open. */
export type Draft = ListDraft | SquaresDraft | GridDraft | SizeDraft | Entry;

export interface Parser {
  /** Whether the notation has such a part at all. */
  takes(part: Part): boolean;
  parse(span: Span): Iterable<Draft>;
}
