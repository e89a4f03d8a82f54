import { Option } from "@commander-js/extra-typings";
import {
  type Board,
  joinRules,
  limits,
  NQueensError,
  notations,
  type ReadOptions,
  type Rules,
  type Square,
} from "../internal.ts";
import { parseWhole, quote } from "../text.ts";
import { repeatable, whole } from "./flags.ts";

export interface BoardFlags extends Omit<ReadOptions, "purpose" | "from" | "rules"> {
  from?: string;
  queen?: string[];
  block?: string[];
  rules?: string[];
  place?: number;
  wall?: string[];
}

interface TakesOptions {
  readonly options: readonly { long?: string }[];
  addOption(option: Option<string>): unknown;
}

/**
 * Adds the flags of every command that takes BOARD, but for any name that the command uses itself.
 * Their values reach its action as `BoardFlags`.
 */
export function addBoardFlags(command: TakesOptions): void {
  const flags = [
    new Option("--queen <row,col>", "fix a queen; repeatable").argParser(repeatable),
    new Option("--block <row,col>", "block a square; repeatable").argParser(repeatable),
    new Option("--rules <names>", "torus, superqueen or semiqueen; several with commas").argParser(
      repeatable,
    ),
    new Option("--place <k>", "how many queens (default: the shorter side of a board such as 6x9)").argParser(
      whole("--place", 0),
    ),
    new Option("--wall <row,col>", "a square that also stops attacks; repeatable").argParser(repeatable),
    new Option("--from <notation>", "the notation, where the content leaves a doubt").choices(notations()),
    new Option("--base <0|1>", "the number of the first row and column").argParser(whole("--base", 0, 1)),
    new Option("--size <n>", "the board's size").argParser(whole("--size", 1, limits.size)),
    new Option("--per-column", "a list gives the row of each column's queen"),
    new Option("--column-first", "a file's pairs are (column, row)"),
    new Option("--origin <edge>", "where a file's rows start (default: top)").choices(["top", "bottom"]),
    new Option("--queen-mark <mark>", "a grid's character, or a label's word, that marks queens"),
    new Option("--block-mark <mark>", "the same for blocked squares"),
    new Option("--encoding <name>", "a file's encoding, such as windows-1252 (default: utf-8)"),
    new Option("--diagonals <d>", "use only a file's first d excluded diagonals").argParser(
      whole("--diagonals", 0),
    ),
  ];
  for (const flag of flags)
    if (!command.options.some(({ long }) => long === flag.long))
      command.addOption(flag as unknown as Option<string>);
}

/** Only the reading flags, out of all that a command was given. */
export function readOptions(flags: BoardFlags): ReadOptions {
  const from = notations().find((name) => name === flags.from);
  const { base, size, perColumn, columnFirst, origin, queenMark, blockMark, diagonals, encoding } = flags;
  return { from, base, size, perColumn, columnFirst, origin, queenMark, blockMark, diagonals, encoding };
}

/** The flags for an answer's notation (--from, --per-column, --queen-mark) are not applied to its puzzle. */
export function puzzleFlags(flags: BoardFlags): BoardFlags {
  return { ...flags, from: undefined, perColumn: undefined, queenMark: undefined };
}

function parseSquare(flag: string, text: string, sides: readonly number[], base: number): Square {
  // PowerShell turns 1,2 into "1 2".
  const parts = text
    .replace(/^\((.*)\)$/, "$1")
    .trim()
    .split(/\s*,\s*|\s+/);
  if (parts.length !== 2)
    throw new NQueensError("invalid-argument", `${flag} must be ROW,COL, as in 1,2, not ${quote(text)}.`);
  const index = (name: string, axis: number) =>
    parseWhole(`The ${name} of ${flag}`, parts[axis], base, sides[axis] - 1 + base) - base;
  return [index("row", 0), index("column", 1)];
}

export const hasRuleFlags = ({ rules, place, wall }: BoardFlags) => (rules ?? place ?? wall) !== undefined;

/** A board's own rules, with those of `--rules`, `--place` and `--wall` added. The library checks them. */
export function flaggedRules({ n, rules: own }: Pick<Board, "n" | "rules">, flags: BoardFlags): Rules {
  const { rules = [], place, wall = [], base = 1 } = flags;
  const names = rules.flatMap((text) =>
    text
      .trim()
      .toLowerCase()
      .split(/[\s,]+/),
  ) as NonNullable<Rules["names"]>;
  const walls = wall.map((text) => parseSquare("--wall", text, [n, own?.columns ?? n], base));
  return joinRules(own, { names, place, walls });
}

/** The board with the squares of `--queen` and `--block` added, and any rules of the flags. */
export function withFlaggedSquares(given: Board, flags: BoardFlags): Board {
  const { queen = [], block = [], base = 1 } = flags;
  const board = hasRuleFlags(flags) ? { ...given, rules: flaggedRules(given, flags) } : given;
  if (queen.length + block.length === 0) return board;
  const squares = (flag: string, texts: string[]) =>
    texts.map((text) => parseSquare(flag, text, [board.n, board.rules?.columns ?? board.n], base));
  return {
    ...board,
    queens: board.queens.concat(squares("--queen", queen)),
    blocked: board.blocked.concat(squares("--block", block)),
  };
}
