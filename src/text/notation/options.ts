import { refuseValue, requireChoice, requireWhole } from "../../base/support/arguments.ts";
import { NQueensError, quote } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { MAX_SIZE } from "../../problem/board.ts";
import type { Rules } from "../../problem/problem.ts";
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
  /** The character of a grid, or the word of a label, that marks a queen. */
  queenMark?: string;
  /** The character of a grid, or the word of a label, that marks a blocked square. */
  blockMark?: string;
  /** Use only this many of a file's excluded diagonals. */
  diagonals?: number;
  /** The encoding of bytes that have no byte-order mark. Default `utf-8`. */
  encoding?: string;
  /** Read only what follows the last such text. */
  after?: string;
  /** Rules to add to each board. */
  rules?: Rules;
}

/**
 * `isPuzzle`: a lone number is a size, and a lone mark is no queen. `isExact`: a doubt stops the reading even
 * if no verdict depends on it. `writesBase`: `base` is the output's, and yields to a text that shows its own.
 */
const PRESETS = {
  check: { isPuzzle: false, isExact: false, writesBase: false },
  show: { isPuzzle: false, isExact: true, writesBase: true },
  solve: { isPuzzle: true, isExact: true, writesBase: false },
};

export type Settings = Readonly<Omit<ReadOptions, "purpose"> & (typeof PRESETS)["check"]>;

function checkedMark(option: string, mark: unknown): string | undefined {
  if (mark === undefined) return undefined;
  const text = typeof mark === "string" ? mark.replace("\ufe0f", "").trim().toLowerCase() : "";
  if (/^[^,;|]+$/.test(text)) return text;
  const message = `\`${option}\` must be a character or a word, and no separator, not ${quote(mark)}.`;
  throw new NQueensError("invalid-argument", message, { option });
}

export function settingsOf(options: ReadOptions): Settings {
  checkOptions("readBoards", options);
  const { purpose = "check", from, base, size, origin = "top", diagonals, after } = options;
  const queenMark = checkedMark("queenMark", options.queenMark);
  const blockMark = checkedMark("blockMark", options.blockMark);
  if (queenMark !== undefined && queenMark === blockMark)
    throw new NQueensError("invalid-argument", `${quote(queenMark)} cannot mark both queens and blocks.`);
  if (after !== undefined && (typeof after !== "string" || after === ""))
    refuseValue(["The text to read after", "after"], "some text", after);
  if (from !== undefined) requireChoice(["The notation", "from"], from, FROM_NAMES);
  if (base !== undefined) requireWhole(["The base", "base"], base, 0, 1);
  if (size !== undefined) requireWhole(["The size", "size"], size, 1, MAX_SIZE);
  if (diagonals !== undefined) requireWhole(["The number of diagonals", "diagonals"], diagonals, 0);
  return {
    ...options,
    ...PRESETS[requireChoice(["The purpose", "purpose"], purpose, ["check", "show", "solve"] as const)],
    origin: requireChoice(["The origin", "origin"], origin, ["top", "bottom"] as const),
    from: from === "unicode" || from === "leetcode" ? "grid" : from,
    queenMark,
    blockMark,
  };
}
