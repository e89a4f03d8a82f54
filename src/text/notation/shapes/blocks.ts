// Finds the rows that stand together, and the cells inside their labels and frame.
import { QUEENS } from "../marks.ts";
import type { Lines } from "../scan/lines.ts";
import { counts, isBorder, type Row, rowsIn } from "./rows.ts";

export type Cells = string[][];

/** A row on the line `line`, which is the last of the coming `end` lines. */
export type Block = readonly Readonly<{ row: Row; line: number; end: number; hasWords: boolean }>[];

/** A line of one sign, which may be drawn between boards, or be a row of empty squares. */
export const DRAWN = /^[\s,;]*$|^\s*([-_*#~+])(?: ?\1){0,9999}\s*$/;

/** Up to `most` of the coming rows. Blank and drawn lines may part them: evenly, unless `isLenient`. */
export function blockAt(lines: Lines, most: number, joins: (row: Row) => boolean, isLenient = false): Block {
  const block: Block[number][] = [];
  for (let end = 1, line = lines.peek(); line && block.length < most; line = lines.peek(end++)) {
    const { rows, rest } = rowsIn(line);
    const step = end - (block.at(-1)?.end ?? 0);
    const isEven = isLenient || !block[1] || step === (block[1].end - block[0].end || 1);
    // A word that has the width of a row may be passed over, but not numbers or a queen.
    const fits =
      rows[0] && rows.every((row, at) => joins(row) || (at > 0 && row.queen < 0 && !/\d/.test(row.text)));
    if (fits && isEven && line.isComment === lines.peek()?.isComment)
      for (const row of rows[1] ? rows.filter(joins) : rows)
        block.push({ row, line: line.number, end, hasWords: rest !== "" });
    else if (step > 2 || !(DRAWN.test(line.text) || isBorder(line.text))) break;
  }
  return block;
}

/**
 * The cells without the columns that count, frame or part the rest, while they are too wide for a square.
 * Where queens `areLone` on their lines, only their indents place them.
 */
export function inside(block: Block, areLone = false): Cells {
  const width = block.reduce((most, { row }) => Math.max(most, row.cells.length), areLone ? block.length : 0);
  // Spreadsheets leave out the empty fields at the end of a line.
  const fill = areLone || block.some(({ row }) => row.cells.includes("")) ? Array(width).fill("") : [];
  const all = block.map(({ row: { cells } }) => [...cells, ...fill.slice(cells.length)]);
  if (all.some(({ length }) => length !== width)) return all;
  const columnAt = (at: number) => all.map((cells) => cells[at]);
  const kept = [...all[0].keys()];
  const mayHaveLabels = all[2] || (all[1] && !/^[01]+$/.test(all.flat().join("")));
  for (let at = 0; at < width && mayHaveLabels && kept.length !== all.length; at++)
    if (counts(columnAt(at))) kept.splice(kept.indexOf(at), 1);
  const hasBars = block.every(({ row }) => row.layout === "fields" && /^\s*\|.*\|\s*$/.test(row.text));
  if (hasBars && !(columnAt(0).join("") + columnAt(width - 1).join("")))
    kept.splice(0, width, ...kept.slice(1, -1));
  const isFrame = (at: number, mark = all[0][at]) =>
    new Set(columnAt(at)).size === 1 &&
    (mark === "" ||
      (all[2] &&
        !QUEENS.has(mark.toLowerCase()) &&
        !all.some((cells) => cells.slice(kept[0] + 2, -1).includes(mark))));
  while (kept.length > all.length && isFrame(kept[kept.length - 1])) kept.pop();
  while (kept.length > all.length && isFrame(kept[0])) kept.shift();
  const filled = kept.filter((at) => columnAt(at).some(Boolean));
  const isSpaced = kept.length >= 2 * all.length - 1 && filled.length % all.length === 0;
  return all.map((cells) => (isSpaced ? filled : kept).map((at) => cells[at]));
}
