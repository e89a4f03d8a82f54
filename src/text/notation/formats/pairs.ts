import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { EMPTY, MAX_SIZE } from "../../../problem/board.ts";
import type { Placement } from "../../../problem/placement.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { columnChunks } from "./list.ts";
import { type Chunk, cannotHold, impliesSize, markRows, type Writer } from "./writer.ts";

type PairStyle = Readonly<{ open: string; close: string; between: string; comma?: string }>;

export function* pairChunks(
  { layers = [], rows, columns }: Placement,
  base: number,
  style: PairStyle,
): Generator<Chunk> {
  const { open, close, between, comma = "," } = style;
  const buffer = new ByteBuffer(2 * columns.length);
  let before = "";
  for (let at = 0; at < columns.length; at++) {
    if (columns[at] === EMPTY) continue;
    buffer.text(before).text(open);
    for (let axis = 0; axis < layers.length; axis++) buffer.number(layers[axis][at] + base).text(comma);
    buffer.number((rows ? rows[at] : at) + base).text(comma);
    buffer.number(columns[at] + base).text(close);
    before = between;
    if (buffer.isFull) yield buffer.take();
  }
  yield buffer.take();
}

/** The inside of a JSON array that may outgrow a string: a solution's columns, or each queen's [row, column]. */
export function jsonItems(queens: ArrayLike<number> | Placement): Iterable<Chunk> {
  if ("length" in queens) return columnChunks(queens, 0, { between: ",", empty: String(EMPTY) });
  return pairChunks(queens, 0, { open: "[", close: "]", between: "," });
}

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
