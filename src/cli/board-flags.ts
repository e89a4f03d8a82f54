import { Option } from "@commander-js/extra-typings";
import { type Board, limits, NQueensError, notations, type ReadOptions, type Square } from "../index.ts";
import { parseWhole, quote } from "../text.ts";
import { repeatable, whole } from "./flags.ts";

export interface BoardFlags extends Omit<ReadOptions, "purpose" | "from"> {
  from?: string;
  queen?: string[];
  block?: string[];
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
  const squares = [
    new Option("--queen <row,col>", "fix a queen; repeatable").argParser(repeatable),
    new Option("--block <row,col>", "block a square; repeatable").argParser(repeatable),
  ];
  const reading = [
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
  ].map((flag) => flag.helpGroup("Reading boards:"));
  for (const flag of [...squares, ...reading])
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
  const { queen, block, size, base, diagonals, blockMark, columnFirst, origin, encoding } = flags;
  return { queen, block, size, base, diagonals, blockMark, columnFirst, origin, encoding };
}

function parseSquare(flag: string, text: string, n: number, base: number): Square {
  // PowerShell turns 1,2 into "1 2".
  const parts = text
    .replace(/^\((.*)\)$/, "$1")
    .trim()
    .split(/\s*,\s*|\s+/);
  if (parts.length !== 2)
    throw new NQueensError("invalid-argument", `${flag} must be ROW,COL, as in 1,2, not ${quote(text)}.`);
  const index = (name: string, part: string) =>
    parseWhole(`The ${name} of ${flag}`, part, base, n - 1 + base) - base;
  return [index("row", parts[0]), index("column", parts[1])];
}

/** The board with the squares of `--queen` and `--block` added. */
export function withFlaggedSquares(board: Board, { queen = [], block = [], base = 1 }: BoardFlags): Board {
  if (queen.length + block.length === 0) return board;
  const squares = (flag: string, texts: string[]) =>
    texts.map((text) => parseSquare(flag, text, board.n, base));
  return {
    ...board,
    queens: board.queens.concat(squares("--queen", queen)),
    blocked: board.blocked.concat(squares("--block", block)),
  };
}
