import { counted } from "../../../base/support/text.ts";
import { unreadable } from "../entry.ts";
import { QUEENS } from "../marks.ts";
import type { GridDraft, Row } from "../span.ts";
import { LABEL } from "./grid-row.ts";

type Cells = string[][];

const labelValue = (label: string) => (/^\d/.test(label) ? Number.parseInt(label, 10) : label.charCodeAt(0));

/** Whether the cells at one edge count up or down, as row labels do. */
function isLabelled(rows: Cells, edge: 0 | -1): boolean {
  const labels = rows.map((cells) => cells.at(edge) ?? "");
  if (!labels.every((label) => LABEL.test(label)) || rows[0].length < 2) return false;
  if (rows.length === 1)
    return /^\d/.test(labels[0]) && rows[0].filter((cell) => /\d/.test(cell)).length === 1;
  const isBits = rows.every((cells) => cells.every((cell) => cell === "0" || cell === "1"));
  const step = labelValue(labels[1]) - labelValue(labels[0]);
  // They start afresh with each grid.
  const again = labels.indexOf(labels[0], 1);
  const period = again < 0 ? rows.length : again;
  const counts = (label: string, at: number) =>
    labelValue(label) === labelValue(labels[0]) + step * (at % period);
  const isWhole = again < 0 || (period > 2 && rows.length % period === 0);
  return !isBits && Math.abs(step) === 1 && isWhole && labels.every(counts);
}

const isBlankAt = (rows: Cells, edge: 0 | -1) => rows.every((cells) => cells.at(edge) === "");
const without = (rows: Cells, edge: 0 | -1) =>
  rows.map((cells) => (edge === 0 ? cells.slice(1) : cells.slice(0, -1)));

/** Whether every row has the same mark at one edge and nowhere inside, as with a frame or a comment sign. */
function isShared(rows: Cells, edge: 0 | -1): boolean {
  const mark = rows[0].at(edge) ?? "";
  const isOutside = (cells: string[]) => cells.at(edge) === mark && !cells.slice(1, -1).includes(mark);
  return rows.length > 2 && rows[0].length > 3 && mark !== "" && !QUEENS.has(mark) && rows.every(isOutside);
}

/** Drops the labels, what every row shares, and the nothing that lies outside the outer bars. */
function insideFrame(all: Cells, hasBars: boolean): Cells {
  // "5 x" is more likely a broken pair than a labelled board of size 1.
  if (all.length === 1 && all[0].length === 2 && /[a-pr-z*]/.test(all[0][1])) return all;
  const isSquare = all[0].length === all.length;
  let rows = all;
  for (const edge of [0, -1] as const) {
    const isFrame = !isSquare && ((hasBars && isBlankAt(all, edge)) || isShared(all, edge));
    if (isFrame) rows = without(rows, edge);
    if (isLabelled(isFrame ? rows : all, edge) && !(isSquare && all.length < 3)) rows = without(rows, edge);
  }
  return rows;
}

/** A spreadsheet may add empty columns on either side of a board, or leave out the empty cells that end a row. */
function squaredFields(all: Cells): Cells {
  const usesBlanks = all.every((row) => new Set(["", ...row]).size <= 2 && row.filter(Boolean).length < 3);
  const width = Math.max(...all.map(({ length }) => length));
  const isEven = all.length % width === 0 && all.every(({ length }) => length === width);
  const length = isEven ? width : Math.max(width, Math.min(all.length, 2 * width));
  let rows = usesBlanks ? all.map((cells) => Array.from({ length }, (_, at) => cells[at] ?? "")) : all;
  for (const edge of [-1, 0] as const)
    while (rows[0].length > (usesBlanks ? rows.length : 1) && isBlankAt(rows, edge))
      rows = without(rows, edge);
  return rows;
}

/** Rows whose empty squares are spaces and nothing else, so that only the indent places the queen. */
function fromIndents(rows: readonly Row[]): Cells {
  const least = Math.min(...rows.map((row) => row.indent ?? 0));
  const indents = rows.map((row) => (row.indent ?? 0) - least);
  const step = Math.max(...indents) / (rows.length - 1);
  if (!Number.isInteger(step) || indents.some((indent) => indent % step !== 0))
    throw unreadable(rows[0].line, "spaces do not show where these queens stand. Mark the empty squares.");
  return rows.map(({ cells }, at) =>
    rows.map((_, column) => (column * step === indents[at] ? cells[0] : "")),
  );
}

/** The board whose n² cells are all in this one row. */
function unflattened(cells: readonly string[]): Cells | undefined {
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < 3 || cells.includes("") || new Set(cells).size !== 2)
    return undefined;
  const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
  return oddCells(cells) > 1 && oddCells(cells) <= 2 * side ? rows : undefined;
}

function stackedGrids(rows: readonly Row[], isDoubleSpaced: boolean): GridDraft[] {
  const gridAt = (cells: Cells, top: number) => ({ kind: "grid", line: rows[top].line, cells }) as const;
  const all = rows.map((row) => row.cells);
  if (all[1] && !isDoubleSpaced && all.every(({ length }) => length === 1))
    return [gridAt(fromIndents(rows), 0)];
  const flat = rows.length === all[0].length || isLabelled(all, 0) ? [undefined] : all.map(unflattened);
  if (flat.every((cells) => cells !== undefined)) return flat.map(gridAt);
  const hasBars = rows.every((row) => row.layout === "bars");
  const inside = insideFrame(all, hasBars);
  const cells = rows.some((row) => row.layout === "fields") ? squaredFields(inside) : inside;
  const grids: GridDraft[] = [];
  for (let top = 0; top < cells.length; top += cells[top].length) {
    const n = cells[cells[top].length === 1 ? 0 : top].length;
    const grid = cells.slice(top, top + Math.max(n, 1));
    const odd = top + grid.findIndex((row) => row.length !== n);
    if (odd >= top)
      throw unreadable(rows[odd].line, `this row has ${cells[odd].length} squares, but the first has ${n}.`);
    const [start, count] = top === n ? [0, cells.length] : [top, grid.length];
    const message = `the grid has ${counted(count, "row")} of ${n} squares, so it is not square.`;
    if (grid.length !== n) throw unreadable(rows[start].line, message);
    grids.push(gridAt(grid, top));
  }
  return grids;
}

/** The number of cells that differ from the commonest. */
function oddCells(cells: readonly string[]): number {
  const usual = cells.toSorted()[cells.length >> 1];
  return cells.filter((cell) => cell !== usual).length;
}

/** Lines with clear breaks are boards side by side, or each a whole board, unless together they make one. */
function panelGrids(rows: readonly Row[]): GridDraft[] | undefined {
  const panels = rows.map((row) => row.panels ?? []);
  const [{ length: count, 0: first }] = panels;
  if (count === 0 || panels.some((each) => each.length !== count)) return undefined;
  const isOneBoard = rows.length === rows[0].cells.length || rows.length === count * first.length;
  if (isOneBoard && panels.flat().some((cells) => oddCells(cells) !== 1)) return undefined;
  const eachLine = rows.map(({ line }, at): GridDraft => ({ kind: "grid", line, cells: panels[at] }));
  const hasOneEach = ({ cells }: GridDraft) =>
    cells.every((_, column) => oddCells(cells.map((row) => row[column])) === 1);
  if (count === first.length && (rows.length !== count || eachLine.some(hasOneEach))) return eachLine;
  const columns = Array.from({ length: count }, (_, at) =>
    rows.map((row, line) => ({ ...row, cells: panels[line][at] })),
  );
  return columns.flatMap((panel) => stackedGrids(panel, false)).sort((one, other) => one.line - other.line);
}

/** Cuts neighbouring rows into square grids, or says why they make none. */
export const gridsOf = (rows: readonly Row[], isDoubleSpaced: boolean) =>
  panelGrids(rows) ?? stackedGrids(rows, isDoubleSpaced);
