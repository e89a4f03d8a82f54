import { EMPTY, MAX_SIZE } from "../../../problem/board.ts";
import { columnsByRow, transposeQueens } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { type Chunk, cannotHold, type Writer } from "./writer.ts";

/** Columns as digits, with a mark for an empty row. */
export function* columnChunks(
  columns: ArrayLike<number>,
  base: number,
  { between, empty }: { between: string; empty: string },
): Generator<Chunk> {
  const buffer = new ByteBuffer(columns.length);
  const fill = (from: number) => {
    let row = from;
    for (; row < columns.length && !buffer.isFull; row++) {
      if (row > 0) buffer.text(between);
      if (columns[row] === EMPTY) buffer.text(empty);
      else buffer.number(columns[row] + base);
    }
    return row;
  };
  for (let row = 0; row < columns.length; yield buffer.take()) row = fill(row);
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
    yield* columnChunks(columns, base, { between: " ", empty: "_" });
    yield "\n";
  },
};
