import { groupDigits } from "../../support/arguments.ts";
import { NQueensError } from "../../support/errors.ts";

// docs/notations.md lists these. Each keeps a refusal quick and its memory small.

/** Characters in one line, not counting long runs of plain numbers. */
export const MAX_LINE = 32_000_000;

/** Characters in a line that holds no board. */
export const MAX_PROSE_LINE = 100_000;

/** Lines in a row that hold no board. */
export const MAX_PROSE_LINES = 50_000;

/** Brackets inside one another. */
export const MAX_DEPTH = 32;

/** Values inside one bracket, not counting long runs of plain numbers: a million pairs and a bit. */
export const MAX_VALUES = 3_200_000;

export function pastLimit(line: number, limit: number, what: string): NQueensError {
  return new NQueensError("too-large", `Line ${line}: the limit is ${groupDigits(limit)} ${what}.`, { line });
}
