// Checks lists of cells at the public boundary.
import { refuseValue } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { quote } from "../base/support/text.ts";
import type { Cell, Square } from "./problem.ts";

export function requireList<Item>(name: string, list: readonly Item[] = []): readonly Item[] {
  return Array.isArray(list) ? list : refuseValue(`The board's ${name}`, "an array", list);
}

export function requireCells(name: string, cells: readonly Cell[], sides: readonly number[]): void {
  const isInside = (index: number, axis: number) =>
    Number.isInteger(index) && index >= 0 && index < sides[axis];
  const at = cells.findIndex((cell) => cell?.length !== sides.length || !cell.every?.(isInside));
  if (at < 0) return;
  const [n, width, isCube] = [sides[0], sides[1], sides.length > 2];
  const range = width === n ? `with both from 0 to ${n - 1}` : `from [0, 0] to [${n - 1}, ${width - 1}]`;
  const wanted = isCube ? `${sides.length} whole numbers from 0 to ${n - 1}` : `[row, column] ${range}`;
  throw new NQueensError("invalid-argument", `${name}[${at}] must be ${wanted}, not [${quote(cells[at])}].`);
}

/** Drops repeats, so that a fixed queen named twice does not attack herself. */
export function distinctSquares(
  name: string,
  list: readonly Square[] | undefined,
  n: number,
  width = n,
): readonly Square[] {
  const squares = requireList(name, list);
  if (squares.length === 0) return squares;
  requireCells(name, squares, [n, width]);
  const keys = new Float64Array(squares.length).map((_, at) => squares[at][0]);
  if (keys.sort().every((row, at) => row !== keys[at - 1])) return squares;
  const columnsByRow = new Map<number, Set<number>>();
  return squares.filter(([row, column]) => {
    const columns = columnsByRow.get(row) ?? new Set();
    columnsByRow.set(row, columns);
    return !columns.has(column) && columns.add(column);
  });
}
