import { MAX_SIZE } from "../../board/board.ts";
import type { Placement } from "../../board/placement.ts";
import { groupDigits } from "../../support/arguments.ts";
import { NQueensError, quote } from "../../support/errors.ts";
import type { Table } from "./labels.ts";
import type { Notation } from "./notations.ts";
import type { ReadOptions } from "./options.ts";

/** One thing that a text holds. A board that cannot be read does not keep the later ones from being read. */
export type Entry = { readonly line: number } & (
  | {
      readonly kind: "board";
      readonly placement: Placement;
      readonly notation: Notation;
      readonly base?: number;
    }
  /** Queens in three or more dimensions. */
  | { readonly kind: "cube"; readonly n: number; readonly cells: number[][] }
  /** An answer of `solve --json` that has no queens. */
  | { readonly kind: "unsolved"; readonly n: number; readonly outcome: string; readonly reason: unknown }
  /** The only entry of a text that has no board, and says that there is no solution or is an empty list. */
  | { readonly kind: "none"; readonly isStated: boolean; readonly n?: number }
  | { readonly kind: "error"; readonly error: NQueensError }
);

export interface Note {
  /** `format` names a notation, `assumed` a reading that an option would change, and `skipped` other text. */
  readonly kind: "format" | "assumed" | "skipped";
  readonly option?: string;
  readonly line?: number;
  readonly text: string;
}

const optionIn = (text: string) => /`(\w+)/.exec(text)?.[1];

export function unreadable(line: number, message: string): NQueensError {
  return new NQueensError("invalid-input", `Line ${line}: ${message}`, { line, option: optionIn(message) });
}

export function ambiguous(line: number, message: string): NQueensError {
  return new NQueensError("ambiguous-input", `Line ${line}: ${message}`, { line, option: optionIn(message) });
}

export function cutShort(line: number): NQueensError {
  return unreadable(line, 'the list is cut short with "...". Print it in full.');
}

export function requireSize(line: number, n: unknown): number {
  if (typeof n === "number" && Number.isInteger(n) && n >= 0 && n <= MAX_SIZE) return n;
  throw unreadable(
    line,
    `the size must be a whole number from 0 to ${groupDigits(MAX_SIZE)}, not ${quote(n)}.`,
  );
}

const MAX_NOTES = 12;

/** What the readers of one text share: the options, what the text has said so far, and what was found. */
export class Reading {
  readonly options: ReadOptions;
  readonly purpose: NonNullable<ReadOptions["purpose"]>;
  /** Found but not yet handed over. */
  readonly entries: Entry[] = [];
  found = 0;
  /** The size that the text last stated, as in "N = 8". */
  statedSize: number | undefined;
  /** A lone number just before a board, which may be its size or a count. */
  loneNumber: number | undefined;
  /** The size of the latest board. */
  lastSize = 0;
  /** What the latest header said of the lines below it. */
  table: Table | undefined;
  /** What the next line looks like, in a run of lists that each follow their own number. */
  counter: { next: number; width: number } | undefined;
  /** The base that earlier boards of each style have shown. */
  readonly bases = new Map<string, number>();
  private readonly remarks = new Set<string>();
  private skippedLines = 0;
  private lastSkipped = 0;

  constructor(options: ReadOptions, expectedSize?: number) {
    this.options = options;
    this.purpose = options.purpose ?? "check";
    this.statedSize = expectedSize;
  }

  /** Records how something was read, as a phrase. */
  note(phrase: string): void {
    if (this.remarks.size < MAX_NOTES) this.remarks.add(phrase);
  }

  skip(line: number): void {
    if (line !== this.lastSkipped) this.skippedLines++;
    this.lastSkipped = line;
  }

  get hasSkipped(): boolean {
    return this.skippedLines > 0;
  }

  get notes(): Note[] {
    const count = this.skippedLines;
    const skipped =
      count === 1
        ? `line ${this.lastSkipped} skipped as other text`
        : `${groupDigits(count)} lines of other text skipped`;
    // The notation comes first, though its details are settled before it is.
    const remarks = [...this.remarks]
      .map((text): Note => ({ kind: optionIn(text) ? "assumed" : "format", option: optionIn(text), text }))
      .sort((one, other) => other.kind.localeCompare(one.kind));
    return count > 0 ? [...remarks, { kind: "skipped", line: this.lastSkipped, text: skipped }] : remarks;
  }

  add(entry: Entry): void {
    this.entries.push(entry);
    this.found++;
    this.loneNumber = undefined;
  }

  addBoard(line: number, notation: Notation, placement: Placement): void {
    const { size } = this.options;
    // To `check`, a board of another size is a wrong answer rather than bad input.
    if (size !== undefined && size !== placement.n && this.purpose !== "check")
      throw unreadable(line, `the board has size ${placement.n}, but \`size\` is ${size}.`);
    this.lastSize = placement.n;
    this.add({ kind: "board", line, notation, placement });
  }

  /** Turns a fault in one board into an entry. A passed limit still ends the whole reading. */
  attempt(line: number, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof NQueensError) || error.code === "too-large" || error.code === "environment")
        throw error;
      this.add({
        kind: "error",
        line,
        error: error.code === "invalid-argument" ? unreadable(line, error.message) : error,
      });
    }
  }
}
