import { quote } from "../../../base/support/text.ts";
import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { fromColumns, squaresOf } from "../../../problem/placement.ts";
import { attempt, type Entry, type Notes, pastLimit, unreadable } from "../entry.ts";
import type { Context } from "../run.ts";
import { impliesSize, markRows, type Writer } from "./writer.ts";

export const chess: Writer = {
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
};

export const fen: Writer = {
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
};

const FEN =
  /(?<=^|[\s:="'`,;>])([\dkqrbnp]+(?:\/[\dkqrbnp]+){1,9999}|[q1](?= [wb] -))(?: [wb] \S+ \S+(?: \d+ \d+)?|(?=$|[\s"'`,;]|\.$))/gi;

/** Adds a line's FENs to `found`, and gives the rest. Without a queen, only an empty board is no date or fraction. */
export function withoutFens(text: string, line: number, { notes }: Context, found: Entry[]): string {
  return text.replace(FEN, (whole, field: string) => {
    const isEmpty =
      field.split("/").every((rank, _, all) => rank === `${all.length}`) && text.trim().startsWith(field);
    if (!isEmpty && !/q/i.test(field)) return whole;
    found.push(attempt(line, () => parseFen(field, line, notes)));
    return "";
  });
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
