// A grid of regions, in letters, digits or numbers. `*` or a crown follows the value under a queen, and `#` on a blocked square.
import type { Square } from "../../../problem/board.ts";
import { toPlacement } from "../../../problem/placement.ts";
import { ambiguous, type Entry, unreadable } from "../entry.ts";
import type { Context } from "../run.ts";

type Cells = readonly (readonly string[])[];

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
export const MAX_REGIONS = LETTERS.length;
const WRITTEN_IN = /^[q♛♕👑👸*★x]$/iu;

const regionOf = (cell: string) =>
  cell.length > 1 && "*♛#".includes(cell[cell.length - 1]) ? cell.slice(0, -1) : cell;

const squaresWhere = (cells: Cells, test: (cell: string, row: number, column: number) => boolean) =>
  cells.flatMap((all, row) =>
    all.flatMap((cell, column): Square[] => (test(cell, row, column) ? [[row, column]] : [])),
  );

/** Whether the cells are k × k, with k different values that each fill one connected area. */
export function isRegions(cells: Cells): boolean {
  const k = cells.length;
  if (k < 3 || k > MAX_REGIONS || cells.some(({ length }) => length !== k)) return false;
  const open: (string | undefined)[] = cells.flat().map(regionOf);
  const values = new Set(open);
  if (values.size !== k || [...values].some((value) => /^[.·_#-]?$/.test(value ?? ""))) return false;
  const fill = (at: number, value?: string) => {
    if (open[at] !== value) return;
    open[at] = undefined;
    for (const next of [at - k, at + k, at % k > 0 ? at - 1 : at, (at + 1) % k > 0 ? at + 1 : at])
      fill(next, value);
  };
  for (const value of values) fill(open.indexOf(value), value);
  return open.every((value) => value === undefined);
}

/** Whether the cells are meant as regions, though these are in pieces, too many, or covered by queens. */
export function looksLikeRegions(cells: Cells, { header, puzzle }: Context): boolean {
  const all = cells.flat().map(regionOf);
  const values = new Set(all.filter((cell) => !WRITTEN_IN.test(cell)));
  if (header?.hasRegions || cells.length < 3 || values.size < 3) return header?.hasRegions === true;
  if ([...values].some((value) => !/^([\p{L}\p{So}]|\d+)$/u.test(value))) return false;
  const isAnswer = squaresWhere(cells, (cell) => WRITTEN_IN.test(cell) || cell !== regionOf(cell)).length > 2;
  // Lists may repeat a column too, so numbers are regions only by the strict rule, or with queens among them.
  if (2 * all.filter((cell) => /\d/.test(cell)).length > all.length && !isAnswer) return false;
  const alike = [0, 1].flatMap((down) =>
    squaresWhere(cells, (cell, row, at) => cell === cells[row + down]?.[at + 1 - down]),
  );
  const isSquare = cells.length === cells[0].length;
  return (
    3 * alike.length >= 2 * all.length ||
    (isSquare && (values.size === cells.length || (isAnswer && !!puzzle?.rules?.regions)))
  );
}

export function parseRegions(cells: Cells, line: number, { header, puzzle, notes }: Context): Entry {
  const known = puzzle?.rules?.regions;
  const hides = (cell: string, row: number, column: number) =>
    WRITTEN_IN.test(cell) &&
    !header?.hasRegions &&
    known?.[row]?.[column] !== cell &&
    (cells.length < 17 || !/[a-z]/i.test(cell) || !!known);
  const covered = isRegions(cells) ? [] : squaresWhere(cells, hides);
  if (covered[0] && !known)
    throw ambiguous(line, "the queens hide the regions of their squares. Give the puzzle as `board`.");
  const values = [...new Set(cells.flat().map(regionOf))];
  const letterOf = (value: string) =>
    values.every((each) => /^[a-z]$/i.test(each)) ? value : LETTERS[values.indexOf(value)];
  const odd =
    values.some((value) => /^[a-z]$/i.test(value)) &&
    !covered[0] &&
    values.length !== cells.length &&
    cells.findIndex((row) => row.some((cell) => !/^[a-z]/i.test(cell)));
  if (odd !== false && odd >= 0)
    throw unreadable(line + odd, "this is no row of letters, as the other regions are.");
  const regions = covered[0]
    ? undefined
    : cells.map((row) => row.map((cell) => letterOf(regionOf(cell))).join(""));
  const placement = toPlacement({
    n: cells.length,
    rules: { ...header?.rules, columns: cells[0].length, regions },
    queens: [...covered, ...squaresWhere(cells, (cell) => /.[*♛]$/u.test(cell))],
    blocked: squaresWhere(cells, (cell) => /.#$/.test(cell)),
  });
  notes.format("a grid of regions");
  return { kind: "board", line, notation: "grid", placement };
}
