import type { Placement } from "../board/placement.ts";
import { columnChunks } from "./formats/list.ts";
import { pairChunks } from "./formats/pairs.ts";

/**
 * What stands between the brackets of a JSON array that may outgrow a string: the columns of a solution,
 * or the [row, column] of each queen of a placement.
 */
export function jsonItems(queens: Int32Array | Placement): Iterable<string | Uint8Array> {
  if (queens instanceof Int32Array) return columnChunks(queens, 0, ",");
  return pairChunks(queens, 0, { open: "[", close: "]", between: "," });
}
