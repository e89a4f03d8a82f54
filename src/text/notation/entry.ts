import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { groupDigits, quote } from "../../base/support/text.ts";
import { type Board, MAX_SIZE, type Square } from "../../problem/board.ts";
import type { Placement } from "../../problem/placement.ts";
import type { Notation } from "./notations.ts";

export interface BoardEntry {
  readonly kind: "board";
  readonly line: number;
  readonly placement: Placement;
  readonly notation: Notation;
  /** Tells apart the ways of writing one notation, such as lists in brackets and bare ones. */
  readonly style?: string;
  /** The number of the first row and column, where the text numbered them. */
  readonly base?: number;
  /** The fixed queens of the puzzle that an answer of `solve --json` names. */
  readonly fixed?: readonly Square[];
  /** Set if the numbers may be no board at all. A judge reports it in place of a failing verdict. */
  readonly doubt?: NQueensError;
}

/** One thing that a text holds. A board that cannot be read does not keep the later ones from being read. */
export type Entry =
  | BoardEntry
  /** An answer of `solve --json` that has no queens. */
  | Readonly<{ kind: "unsolved"; line: number; n: number; outcome: string; reason: unknown; board: Board }>
  /** The only entry of a text that has no board, and says that there is no solution or is empty. */
  | { readonly kind: "none"; readonly line: number; readonly isStated: boolean; readonly n?: number }
  | { readonly kind: "error"; readonly line: number; readonly error: NQueensError };

export interface Note {
  /** `format` names a notation, `assumed` a reading that an option would change, and `skipped` other text. */
  readonly kind: "format" | "assumed" | "skipped";
  readonly option?: string;
  readonly line?: number;
  readonly text: string;
}

/** What a text claims: that there is no solution, or how many there are. A `number` alone may be such a total. */
export interface Statement {
  readonly kind: "no-solution" | "total" | "number";
  readonly line: number;
  /** The size that the text had last stated. */
  readonly n?: number;
  readonly count: bigint;
  /** Set if it is one word, such as "None", which a program may print without meaning it. */
  readonly isLoneWord?: true;
  /** Set if it follows a board on the same line. */
  readonly isLate?: true;
}

const optionIn = (text: string) => /`(\w+)/.exec(text)?.[1];

const MAX_NOTES = 12;

/** How a text was read. */
export class Notes {
  readonly #notes = new Map<string, Note>();
  #lastSkipped = 0;
  skipped = 0;
  /** The text is source code or the report of a crash, so its words and comments are no answer. */
  isProgram = false;
  /** One line looks like code, which is enough to make a board in a comment an example. */
  hasSourceLine = false;
  hasText = false;
  hasProse = false;
  readonly statements: Statement[] = [];
  lastNumbers: Statement[] = [];
  fragmentLine: number | undefined;

  format(text: string): void {
    if (this.#notes.size < MAX_NOTES && !this.#notes.has(text))
      this.#notes.set(text, { kind: "format", text });
  }

  /** `text` names, in backticks, the option that gives the other reading. */
  assume(line: number, text: string): void {
    if (this.#notes.size < 2 * MAX_NOTES && !this.#notes.has(text))
      this.#notes.set(text, { kind: "assumed", option: optionIn(text), line, text });
  }

  /** Gives what the line then holds: nothing. `number` is all that stood on it. */
  skip(line: number, number = -1): never[] {
    if (number >= 0)
      this.lastNumbers = [...this.lastNumbers.slice(-2), { kind: "number", line, count: BigInt(number) }];
    if (line !== this.#lastSkipped) this.skipped++;
    this.#lastSkipped = line;
    return [];
  }

  list(): Note[] {
    const notes = [...this.#notes.values()].sort((one, other) => other.kind.localeCompare(one.kind));
    const [line, count] = [this.#lastSkipped, groupDigits(this.skipped)];
    const text =
      count === "1" ? `line ${line} skipped as other text` : `${count} lines of other text skipped`;
    return this.skipped > 0 ? [...notes, { kind: "skipped", line, text }] : notes;
  }
}

export const unreadable = (line: number, message: string) =>
  new NQueensError("invalid-input", `Line ${line}: ${message}`, { line, option: optionIn(message) });

export const ambiguous = (line: number, message: string) =>
  new NQueensError("ambiguous-input", `Line ${line}: ${message}`, { line, option: optionIn(message) });

export const notDecoded = (line: number) =>
  ambiguous(line, "a byte here is not UTF-8, and could change the board. Give `encoding`.");

export const NEVER_CLOSED = "a bracket is never closed, so the board may be cut short.";

export const offBoard = (line: number, value: number, n: number, base: number) =>
  unreadable(line, `${value} is off a board of size ${n}, which runs from ${base} to ${n - 1 + base}.`);

export function requireSize(line: number, n: unknown): number {
  if (typeof n === "number" && Number.isInteger(n) && n >= 0 && n <= MAX_SIZE) return n;
  const range = `from 0 to ${groupDigits(MAX_SIZE)}`;
  throw unreadable(line, `the size must be a whole number ${range}, not ${quote(n)}.`);
}

export const faultOf = (error: NQueensError) => ({ kind: "error", line: error.line ?? 1, error }) as const;

/** Turns a fault in one board into an entry. A passed limit still ends the whole reading. */
export function attempt<Result>(line: number, read: () => Result): Result | ReturnType<typeof faultOf> {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "invalid-input", "ambiguous-input")) return faultOf(error);
    if (hasCode(error, "invalid-argument")) return faultOf(unreadable(line, error.message));
    throw error;
  }
}

/** docs/notations.md lists these. Each keeps a refusal quick and its memory small. */
export const MAX = {
  line: 32_000_000,
  proseLine: 100_000,
  proseLines: 50_000,
  depth: 32,
  values: 3_200_000,
};

export const pastLimit = (line: number, limit: number, what: string) =>
  new NQueensError("too-large", `Line ${line}: the limit is ${groupDigits(limit)} ${what}.`, { line });

/** `values` has a row and a column for each square. */
export function requireFewBlocked(line: number, values: { length: number }): void {
  if (values.length > MAX.values) throw pastLimit(line, MAX.values / 2, "blocked squares");
}
