import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import type { Square } from "../../../problem/board.ts";
import { fromCells } from "../../../problem/placement.ts";
import { checkedRules } from "../../../problem/rules.ts";
import { type Entry, unreadable } from "../entry.ts";
import { meaningsOf } from "../marks.ts";
import type { Context } from "../run.ts";
import { rulesLine } from "./rules-line.ts";
import { markRows, type Writer } from "./writer.ts";

export const grid: Writer = {
  summary: "rows of Q, . and # (blocked)",
  maxSize: MAX_GRID_SIZE,
  separator: "\n",
  underRules: "board",
  write: (board) => [
    rulesLine(board),
    ...markRows("grid", board).map((cells) => `${cells.join(" ").trimEnd()}\n`),
  ],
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

/** The board of some rows of marks. A line of rules above them, or their puzzle, lets them be a rectangle. */
export function parseGrid(grid: readonly string[][], line: number, context: Context): Entry {
  const { notes, header, puzzle } = context;
  const cells = grid.map((marks) => marks.map((mark) => mark.toLowerCase()));
  const [n, width] = [cells.length, cells[0].length];
  if (width !== (header?.rules?.columns ?? width))
    throw unreadable(line, `this row has ${width} squares, not ${header?.rules?.columns}.`);
  const meanings = meaningsOf(cells, line, context);
  const found = { queen: [] as Square[], blocked: [] as Square[], wall: [] as Square[], empty: undefined };
  for (const [row, marks] of cells.entries())
    for (let column = 0; column < width; column++)
      found[meanings.get(marks[column]) ?? "empty"]?.push([row, column]);
  const rules =
    header || width !== n || found.wall[0]
      ? checkedRules({ ...header?.rules, columns: width, walls: found.wall }, n)
      : undefined;
  notes.format(rules ? "a grid with rules" : "a grid");
  if (!puzzle && (context.size ?? n) !== Math.max(n, width) && !rules)
    notes.format(`size ${n}, though ${context.size} was stated`);
  return {
    kind: "board",
    line,
    notation: "grid",
    placement: fromCells({ n, rules, blocked: found.blocked }, found.queen),
  };
}
