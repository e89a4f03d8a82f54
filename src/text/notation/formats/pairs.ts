import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { EMPTY, MAX_SIZE } from "../../../problem/board.ts";
import { columnsByRow, type Placement, transposeQueens } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";
import { type TupleStyle, tupleChunks } from "./tuples.ts";
import { type Chunk, cannotHold, impliesSize, markRows, type Writer } from "./writer.ts";

export const pairChunks = ({ layers = [], rows, columns }: Placement, base: number, style: TupleStyle) =>
  tupleChunks([...layers, rows], columns, base, style);

/** The inside of a JSON array that may outgrow a string: a solution's columns, or each queen's [row, column]. */
export function jsonItems(queens: ArrayLike<number> | Placement): Iterable<Chunk> {
  if ("length" in queens) return tupleChunks([], queens, 0, { between: ",", empty: String(EMPTY) });
  return pairChunks(queens, 0, { open: "[", close: "]", between: "," });
}

export const list: Writer = {
  summary: "the column of each row's queen: 2 4 1 3",
  maxSize: MAX_SIZE,
  isQueensOnly: true,
  underRules: "queens",
  separator: "",
  *write(placement, { base, perColumn }) {
    const columns = columnsByRow(
      perColumn ? { ...transposeQueens(placement), n: columnsOf(placement) } : placement,
    );
    if (!columns) throw cannotHold("list", `two queens in one ${perColumn ? "column" : "row"}`);
    yield* tupleChunks([], columns, base, { between: " ", empty: "_" });
    yield "\n";
  },
};

/** Past this many queens, each pair gets its own line, which any reader can take one at a time. */
const MAX_PAIRS_IN_LINE = 1000;

export const pairs: Writer = {
  summary: "(row,column) of each queen: (1,2) (2,4) (3,1) (4,3)",
  maxSize: MAX_SIZE,
  isQueensOnly: true,
  underRules: "queens",
  separator: "",
  *write(placement, { base }) {
    const between = placement.columns.length > MAX_PAIRS_IN_LINE && !placement.rules ? "\n" : " ";
    if (between === "\n" || !impliesSize(placement)) yield `n = ${placement.n}:${between}`;
    yield* pairChunks(placement, base, { open: "(", close: ")", between });
    yield "\n";
  },
};

export const csv: Writer = {
  summary: "row and column of each queen; for other than one queen a row, a grid of cells",
  extensions: ["csv"],
  underRules: "queens",
  maxSize: MAX_SIZE,
  separator: "\n",
  *write(placement, { base }) {
    if (impliesSize(placement) && placement.blocked.length + placement.diagonals.length === 0) {
      yield "row,column\n";
      yield* pairChunks(placement, base, { open: "", close: "\n", between: "" });
    } else if (placement.n > MAX_GRID_SIZE) throw cannotHold("csv", "so large a board unless it is complete");
    else for (const cells of markRows("csv", placement)) yield `${cells.join(",")}\n`;
  },
};
