import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { EMPTY } from "../../../problem/board.ts";
import { ambiguous, attempt, cutShort, faultOf } from "../entry.ts";
import { QUEENS } from "../marks.ts";
import type { Settings } from "../options.ts";
import { type Draft, hasValues, type Parser, type Part, type Row, type Span } from "../span.ts";
import { gridsOf } from "./grid-shape.ts";
import { rulesLine } from "./rules-line.ts";
import { markRows, type Writer } from "./writer.ts";

export const grid: Writer & Parser = {
  summary: "rows of Q, . and # (blocked)",
  maxSize: MAX_GRID_SIZE,
  separator: "\n",
  underRules: "board",
  write: (board) => [
    rulesLine(board),
    ...markRows("grid", board).map((cells) => `${cells.join(" ").trimEnd()}\n`),
  ],
  takes: (part) => part.shape === "row" || hasValues(part),
  parse: parseGrids,
};

/** Frames rows of cells, with their numbers down the left and along the top. */
export function framed(rows: readonly (readonly string[])[], base: number): string {
  const n = rows[0]?.length ?? 0;
  const labelWidth = String(Math.max(n, rows.length) - 1 + base).length;
  const cellWidth = rows.flat().reduce((most, cell) => Math.max(most, cell.length), labelWidth);
  const line = (cells: readonly string[]) => cells.map((cell) => cell.padStart(cellWidth)).join(" ");
  const margin = " ".repeat(labelWidth);
  const edge = "─".repeat(n * (cellWidth + 1) + 1);
  return [
    `${margin}   ${line((rows[0] ?? []).map((_, column) => String(column + base)))}`,
    `${margin} ┌${edge}┐`,
    ...rows.map((cells, row) => `${String(row + base).padStart(labelWidth)} │ ${line(cells)} │`),
    `${margin} └${edge}┘\n`,
  ].join("\n");
}

export const unicode: Writer = {
  summary: "a framed board with ♛ and numbered rows and columns",
  maxSize: MAX_GRID_SIZE,
  separator: "\n",
  underRules: "board",
  write: (board, { base }) => [rulesLine(board), framed(markRows("unicode", board, "♛·#"), base)],
};

export const leetcode: Writer = {
  summary: 'a JSON array of rows: [".Q..","...Q","Q...","..Q."]',
  maxSize: MAX_GRID_SIZE,
  separator: "",
  underRules: "square",
  write: (board) => [`${JSON.stringify(markRows("leetcode", board).map((cells) => cells.join("")))}\n`],
};

/** Whether the part could be a row: noughts and ones, perhaps after a label, or one number among noughts. */
export function mayBeRow(part: Part | undefined, { from }: Settings): boolean {
  if (part?.shape !== "numbers" || part.isWhole) return part?.shape === "row";
  const { values } = part;
  if (values.length < 3 || values.length > MAX_GRID_SIZE ** 2) return false;
  if (from && from !== "csv" && from !== "json") return from === "grid";
  let [large, positive] = [0, 0];
  for (let at = 0; at < values.length && large < 3; at++) {
    if (values[at] > 1) large++;
    if (values[at] > 0) positive++;
  }
  const labels = values[0] < 2 ? 0 : values.at(-1) === values[0] ? 2 : 1;
  return large === 0 || (values.length > 3 && large <= Math.max(labels, 1) && positive <= labels + 2);
}

function rowOfPart({ row, values, line, text }: Part): Row {
  const [, label, digits] = (values.length < 3 && /(?:(\d+)\s+)?(\d{2,})$/.exec(text)) || [];
  if (row || digits) return row ?? { line, layout: "tight", cells: [...(label ? [label] : []), ...digits] };
  const blank = values.includes(0) ? "-1" : ".";
  const cells = Array.from(values, (value) => (value === EMPTY ? blank : `${value}`));
  return { line, layout: "spaced", cells };
}

/** A row of one repeated mark may instead be a drawn line, a row of progress dots, or a spreadsheet's empty row. */
function isFiller({ cells, layout }: Row): boolean {
  const marks = layout === "bars" ? cells.slice(1, -1) : cells;
  const isUniform = marks.every((cell) => cell === marks[0]);
  return isUniform && (layout === "bars" ? marks[0] === "-" : /^[-_*#~+.]?$/.test(marks[0]));
}

/** The selections of rows that may make the grids, likeliest first. */
function selections(rows: Row[]): Row[][] {
  const firm = rows.filter((row) => !isFiller(row));
  const { layout, cells } = firm[0] ?? rows[rows.length >> 1];
  const isAlike = (row: Row) => row.layout === layout && row.cells.length === cells.length;
  const alike = rows.filter((row) => !isFiller(row) || isAlike(row));
  const used = new Set(firm.flatMap((row) => row.cells.filter(Boolean)));
  const likely = alike.filter((row) => !isFiller(row) || used.has(row.cells[row.cells.length >> 1]));
  const hasLabels = firm.length > 1 && firm.every((row) => /^\d/.test(row.cells[0]));
  const isSure = likely.length % alike.length === 0 || (alike.length === cells.length && !hasLabels);
  return isSure ? [alike] : [likely, alike];
}

function gridsIn(rows: Row[]): Draft[] {
  const isSpaced = rows.every((row, at) => at === 0 || row.line > rows[at - 1].line + 1);
  const tries = selections(rows).map((chosen) => attempt(rows[0].line, () => gridsOf(chosen, isSpaced)));
  return [tries.find(Array.isArray) ?? tries[0]].flat();
}

const isBits = ({ cells }: Row) => cells.includes("0") && cells.every((cell) => cell === "0" || cell === "1");

/** Rows of marks are a grid. Rows of numbers are one if they make a square, and a broken one if they are bits. */
export function isGrid({ head, settings, size = 2 }: Span): boolean {
  const isTwoBits = ({ style, values }: Part) => /^\[?[01],[01]$/.test(style + values.slice(0, 3).join());
  if (head[0].shape === "squares" && !head[1]?.row)
    return head.length === 2 && head.every(isTwoBits) && (settings.size ?? size) === 2;
  const hasMarks = head.some(({ row }) => row);
  const rows = !hasMarks && mayBeRow(head[0], settings) ? head.map(rowOfPart) : [];
  return rows[0] ? (rows[1] && rows.every(isBits)) || gridsIn(rows)[0].kind === "grid" : hasMarks;
}

function parseGrids({ head, settings, notes, neighbour, size }: Span): Draft[] {
  const rows = head.map(rowOfPart);
  const [{ line, cells }] = rows;
  const refuse = (message: string) => [faultOf(ambiguous(line, message))];
  const drafts = gridsIn(rows);
  const isRead = drafts[0].kind === "grid";
  const dots = rows.find((row) => row.layout === "tight" && row.cells.join("") === "...");
  if (dots && (rows.length === 1 || cells.length !== 3)) return [faultOf(cutShort(dots.line))];
  if (!isRead && cells.length === neighbour && rows[0].layout !== "tight" && /^[_,]+$/.test(`${cells}`))
    return refuse('this may be a drawn line or an empty board. If it is a board, give `from: "list"`.');
  const isVouchedFor = head[0].style || head[0].label?.role === "queens" || (settings.size ?? size) === 1;
  if (
    !rows[1] &&
    cells.length === 1 &&
    QUEENS.has(cells[0]) &&
    notes.hasProse &&
    !isVouchedFor &&
    !settings.from
  )
    return refuse("one letter amid other text may be no board. If it is one, give `size: 1`.");
  // A drawn line is no board, and neither is a stray mark or two amid other text.
  if (rows.every(isFiller) && (cells[0] === "" || !isRead || rows.length < 2 === cells.length > 1)) return [];
  const isStray = !rows[1] && cells.length < 4 && !cells.some((cell) => QUEENS.has(cell) || /\d/.test(cell));
  if (isStray && !(/^[.#]$/.test(cells.join("")) && neighbour + notes.skipped === 0)) return notes.skip(line);
  const isTwoPairs = head[0].shape === "squares" && /^(?!0,1,1,0).,.,.,.$/.test(`${cells},${rows[1]?.cells}`);
  if (isTwoPairs && settings.isExact && !settings.from)
    return refuse('this may be a grid (`from: "grid"`) or two pairs (`from: "pairs"`).');
  const isMask = head[0].label?.role === "blocked" && rows.every(isBits) && !settings.blockMark;
  return isMask ? refuse('if 1 marks a blocked square in this grid, give `blockMark: "1"`.') : drafts;
}
