import { MAX_SIZE } from "../../board/board.ts";
import { requireChoice, requireWhole } from "../../support/arguments.ts";
import { NQueensError, quote } from "../../support/errors.ts";
import { checkOptions } from "../../support/options.ts";
import { FROM_NAMES } from "./notations.ts";

/** Each settles something that a text may leave open. */
export interface ReadOptions {
  /**
   * What the boards are for, which decides the readings that matter. To `check` (the default), `*` is a
   * queen and `24135` a list. To `solve`, they are a blocked square and a size. `show` asks where unsure.
   */
  purpose?: "check" | "show" | "solve";
  from?: (typeof FROM_NAMES)[number];
  /** The number of the first row and column. */
  base?: number;
  size?: number;
  /** A list gives the row of each column's queen. */
  perColumn?: boolean;
  /** Pairs are (column, row). */
  columnFirst?: boolean;
  /** Where lists and pairs have their first row. Default `top`. */
  origin?: "top" | "bottom";
  /** The character of a grid that is a queen. */
  queenMark?: string;
  /** The character of a grid that is a blocked square. */
  blockMark?: string;
  /** Use only this many of a file's excluded diagonals. */
  diagonals?: number;
}

function checkedMark(name: string, mark: unknown): string | undefined {
  if (mark === undefined) return undefined;
  const text = typeof mark === "string" ? mark.replace("\ufe0f", "") : "";
  if ([...text].length === 1 && !/[\s,;|]/.test(text)) return text.toLowerCase();
  throw new NQueensError(
    "invalid-argument",
    `${name} must be one character, and no separator, not ${quote(mark)}.`,
  );
}

export function checkedOptions(options: ReadOptions): ReadOptions {
  checkOptions("readBoards", options);
  const { purpose = "check", from, base, size, origin = "top", diagonals } = options;
  const queenMark = checkedMark("The queen's mark", options.queenMark);
  const blockMark = checkedMark("The blocked mark", options.blockMark);
  if (queenMark !== undefined && queenMark === blockMark)
    throw new NQueensError(
      "invalid-argument",
      `${quote(queenMark)} cannot mark both queens and blocked squares.`,
    );
  if (from !== undefined) requireChoice("The notation", from, FROM_NAMES);
  if (base !== undefined) requireWhole("The base", base, 0, 1);
  if (size !== undefined) requireWhole("The size", size, 1, MAX_SIZE);
  if (diagonals !== undefined) requireWhole("The number of diagonals", diagonals, 0);
  return {
    ...options,
    purpose: requireChoice("The purpose", purpose, ["check", "show", "solve"] as const),
    origin: requireChoice("The origin", origin, ["top", "bottom"] as const),
    from: from === "unicode" || from === "leetcode" ? "grid" : from,
    queenMark,
    blockMark,
  };
}
