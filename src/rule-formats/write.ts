// How each format writes a board with rules.
import type { Board, Square } from "../board/board.ts";
import { closedSquares } from "../board/constraints.ts";
import { boardOf, type Placement, queenCount, squaresOf } from "../board/placement.ts";
import { columnsOf, type Rules, wantedOf } from "../board/problem.ts";
import { dimacs } from "../notation/formats/cnf.ts";
import { framed } from "../notation/formats/grid.ts";
import { JSON_MARKER, JSON_VERSION_WITH_RULES } from "../notation/formats/json.ts";
import { type Chunk, cannotHold, type WriteOptions, type Writer } from "../notation/formats/writer.ts";
import { encodeRules } from "./cnf.ts";

/** The rules that a grid does not show by itself. Q, W and the few letters of a tiny board could be marks. */
function header({ n, rules = {} }: Placement): string {
  const { names = [], columns, place, regions, walls } = rules;
  const words = [
    ...(columns === undefined ? [] : [`${n}x${columns}`]),
    ...names,
    ...(place === undefined ? [] : [`place ${place}`]),
  ];
  const letters = new Set(regions?.join("").toLowerCase());
  if (regions && (words.length > 0 || letters.size < 4 || letters.has("q") || letters.has("w")))
    words.push("regions");
  if (walls) words.push("walls");
  return words.length > 0 ? `rules: ${words.join(", ")}\n` : "";
}

function cellRows(format: string, placement: Placement, queen: string, empty: string): string[][] {
  const { regions, walls = [] } = placement.rules ?? {};
  if (regions && walls.length > 0) throw cannotHold(format, "walls among regions");
  const isClosed = closedSquares(placement);
  const marks = Array.from({ length: placement.n }, (_, row) =>
    Array.from({ length: columnsOf(placement) }, (_, column): string => (isClosed(row, column) ? "#" : "")),
  );
  for (const [row, column] of walls) marks[row][column] = "W";
  for (const [row, column] of squaresOf(placement)) {
    if (marks[row][column]) throw cannotHold(format, "a queen on a square that is closed or taken");
    marks[row][column] = regions && queen === "Q" ? "*" : queen;
  }
  const width = marks.flat().some(Boolean) ? 2 : 1;
  return marks.map((cells, row) =>
    cells.map((mark, column) => (regions ? (regions[row][column] + mark).padEnd(width) : mark || empty)),
  );
}

export function ruledJson(
  { n, rules, blocked, diagonals }: Placement | Board,
  cells: readonly Square[],
): string {
  const board = {
    format: JSON_MARKER,
    version: JSON_VERSION_WITH_RULES,
    n,
    rules,
    cells,
    blocked,
    diagonals,
  };
  return `${JSON.stringify(board)}\n`;
}

const WHOLE_BOARD: Record<string, (placement: Placement, base: number) => Iterable<Chunk>> = {
  json: (placement) => [ruledJson(placement, squaresOf(placement))],
  grid: (placement) => [
    header(placement),
    ...cellRows("grid", placement, "Q", ".").map((cells) => `${cells.join(" ").trimEnd()}\n`),
  ],
  unicode: (placement, base) => [header(placement), framed(cellRows("unicode", placement, "♛", "·"), base)],
  cnf: (placement) => dimacs(encodeRules(boardOf(placement)), placement),
};

/** Refuses a format that cannot write even a solution under these rules. */
export function requireRulesFormat(format: string, { columns, place, walls, regions }: Rules): void {
  const isAnyShape = format in WHOLE_BOARD || /^(list|pairs|csv)$/.test(format);
  const isSquareOnly =
    /^(chess|fen|leetcode|tikz)$/.test(format) && (columns ?? place ?? regions ?? walls?.[0]) === undefined;
  if (!isAnyShape && !isSquareOnly) throw cannotHold(format, "these rules");
}

/** A format that cannot hold the rules takes only a full placement, and writes its queens alone. */
export function ruledChunks(
  placement: Placement,
  format: string,
  writer: Writer,
  options: WriteOptions,
): Iterable<Chunk> {
  if (format in WHOLE_BOARD) return WHOLE_BOARD[format](placement, options.base);
  const { rules = {}, ...queens } = placement;
  requireRulesFormat(format, rules);
  if (
    queenCount(placement) !== wantedOf(placement) ||
    placement.blocked.length + placement.diagonals.length > 0
  )
    throw cannotHold(format, "a puzzle with rules");
  const pairs = squaresOf(placement).map((square) => square.map((at) => at + options.base).join());
  if (format === "pairs") return [`${pairs.map((pair) => `(${pair})`).join(" ")}\n`];
  if (format === "csv") return [`${["row,column", ...pairs].join("\n")}\n`];
  return writer.write({ ...queens, n: options.perColumn ? columnsOf(placement) : placement.n }, options);
}
