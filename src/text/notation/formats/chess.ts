import { quote } from "../../../base/support/text.ts";
import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { fromColumns, squaresOf } from "../../../problem/placement.ts";
import { attempt, type Entry, type Notes, pastLimit, unreadable } from "../entry.ts";
import { type Parser, type Part, partOf, squaresPart } from "../span.ts";
import { parseSquares } from "./pairs.ts";
import { impliesSize, markRows, type Writer } from "./writer.ts";

export const chess: Writer & Parser = {
  summary: "chess squares, rank 1 at the bottom: a2 b4 c1 d3",
  maxSize: 26,
  isQueensOnly: true,
  underRules: "square",
  separator: "",
  write(placement) {
    const { n } = placement;
    const names = squaresOf(placement)
      .sort((one, other) => one[1] - other[1] || other[0] - one[0])
      .map(([row, column]) => `${String.fromCharCode(97 + column)}${n - row}`);
    return [`${[...(impliesSize(placement) ? [] : [`n = ${n}:`]), ...names].join(" ")}\n`];
  },
  takes: (part) => part.shape === "squares" && part.style === "chess",
  parse: parseSquares,
};

/** Names that are all chess squares, as 1-based (rank, file) pairs. */
export function chessPart(names: readonly string[], line: number): Part | undefined {
  const squares = names.map((name) => /^[q♛♕]?([a-z])([1-9]\d?)$/.exec(name.toLowerCase()));
  if (names.length === 0 || !squares.every((square) => square !== null)) return undefined;
  const values = squares.flatMap(([, file, rank]) => [Number(rank), file.charCodeAt(0) - 96]);
  return squaresPart(line, "chess", values);
}

export const fen: Writer & Parser = {
  summary: "Forsyth-Edwards notation: 1Q2/3Q/Q3/2Q1 w - - 0 1",
  extensions: ["fen"],
  maxSize: MAX_GRID_SIZE,
  isQueensOnly: true,
  underRules: "square",
  separator: "",
  write(placement) {
    const rankOf = (cells: string[]) => cells.join("").replace(/\.+/g, (run) => String(run.length));
    return [`${markRows("fen", placement).map(rankOf).join("/")} w - - 0 1\n`];
  },
  takes: (part) => part.shape === "fen",
  parse: ({ head: [{ text, line }], notes }) => [attempt(line, () => parseFen(text, line, notes))],
};

const FEN = /(?:^|[\s:="'`])([\dkqrbnp]+(?:\/[\dkqrbnp]+)+|q(?= [wb] ))(?=$|[\s"'`,;]|\.$)/i;

/** Without a queen it is more likely a date or a fraction, unless it is exactly an empty board. */
export function fenPart(text: string, line: number): Part | undefined {
  const field = FEN.exec(text)?.[1] ?? "";
  const isEmpty =
    field.split("/").every((rank, _, all) => rank === `${all.length}`) && text.trim().startsWith(field);
  return /q|(\/.*){4}/i.test(field) || isEmpty ? partOf("fen", line, { text: field }) : undefined;
}

function parseFen(field: string, line: number, notes: Notes): Entry {
  const ranks = field.split("/");
  const n = ranks.length;
  if (n > MAX_GRID_SIZE) throw pastLimit(line, MAX_GRID_SIZE, "ranks in a FEN");
  const [rows, columns]: number[][] = [[], []];
  ranks.forEach((rank, row) => {
    let column = 0;
    for (const [token] of rank.matchAll(/\d+|./g)) {
      if (/\d/.test(token)) column += Number(token);
      else if (/q/i.test(token)) columns[rows.push(row) - 1] = column++;
      else throw unreadable(line, `${quote(token)} in the FEN is not a queen.`);
    }
    if (column !== n)
      throw unreadable(line, `the FEN has ${n} ranks, but ${quote(rank)} has ${column} squares.`);
  });
  notes.format("FEN");
  return { kind: "board", line, notation: "fen", placement: { ...fromColumns(columns, n), rows } };
}
