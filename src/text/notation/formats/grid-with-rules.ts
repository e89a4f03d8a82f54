// Grids of boards with rules: letters for regions, W for walls, and a line such as "rules: 6x9, torus" above.

import { counted, quote } from "../../../base/support/text.ts";
import type { Square } from "../../../problem/board.ts";
import { toPlacement } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";
import { attempt, type Entry, unreadable } from "../entry.ts";
import type { Line, Lines } from "../scan/lines.ts";
import type { Context } from "../span.ts";
import { type Header, isHeader, parseHeader } from "./rules-line.ts";

/** The numbers and the drawn lines around a grid. */
const FRAME = /^[\s┌┐└┘─+,;[\]]*$|^\s*\+[-+]+\s*$|^(\s+0)?\s+1(\s+2(\s+\d+)*)?\s*$/;
const JSON_OR_FEN = /\{| w - - /;
const MARKS = /^[q♛♕1.·_0#w-]+$/i;
/** A region's letter, which `*` or a crown follows under a queen, and `#` on a blocked square. */
const LETTERS = /^([a-z][*♛#]?)+$/i;

/** A row's cells, with or without something between them. Words are no row. */
function cellsOf(text: string, hasRegions = false): string[] | undefined {
  const words = text.replace(/^\s*\d+ \|/, "").match(/[^\s,;|"'[\]]+/g) ?? [];
  const joined = words.join("");
  const cells =
    !hasRegions && MARKS.test(joined) && /[^a-z]/i.test(joined)
      ? [...joined]
      : LETTERS.test(joined) && joined.match(/.[*♛#]?/g);
  return cells && (words.length === 1 || words.length >= cells.length) ? cells : undefined;
}

const isMarks = (cells: readonly string[]) => MARKS.test(cells.join(""));
const countOf = (cells: readonly string[], mark: RegExp) => cells.filter((cell) => mark.test(cell)).length;

/** Whether a text is such a grid. It leaves alone every text that reads as an ordinary board. */
export function isRuledGrid(texts: readonly string[], { settings, puzzle }: Context): boolean {
  if ((settings.from ?? "grid") !== "grid" && settings.from !== "csv") return false;
  if (texts.some(isHeader)) return true;
  if (settings.queenMark || settings.blockMark || texts.some((text) => JSON_OR_FEN.test(text))) return false;
  const filled = texts.filter((text) => !FRAME.test(text));
  const rows = filled.map((text) => cellsOf(text)).filter((cells) => cells !== undefined);
  if (2 * rows.length <= filled.length) return false;
  const hasOneEach = (mark: RegExp) =>
    2 * rows.filter((cells) => countOf(cells, mark) === 1).length > rows.length;
  const all = rows.flat();
  const lettered = rows.filter((cells) => !isMarks(cells));
  if (lettered.length > 0) {
    const letters = new Set(all.join("").toLowerCase().match(/[a-z]/g));
    return (
      lettered.length > 2 && 2 * lettered.length > filled.length && letters.size > 3 && !hasOneEach(/^q$/i)
    );
  }
  if (puzzle && columnsOf(puzzle) !== puzzle.n && rows[0].length === columnsOf(puzzle)) return true;
  const mayBeQueens =
    !settings.isPuzzle && countOf(all, /[q♛♕1]/i) === 0 && (!settings.isExact || hasOneEach(/w/i));
  return countOf(all, /w/i) > 0 && !mayBeQueens;
}

interface Row {
  readonly line: number;
  readonly cells: string[];
}

function entryOf(rows: readonly Row[], n: number, header: Header | undefined, { notes }: Context): Entry {
  const line = rows[0]?.line ?? header?.line;
  const columns = header?.rules.columns ?? rows[0]?.cells.length;
  const odd = rows.find(({ cells }) => cells.length !== columns);
  if (odd) throw unreadable(odd.line, `this row has ${counted(odd.cells.length, "square")}, not ${columns}.`);
  if (rows.length > 0 && rows.length !== n) {
    const advice = header?.n ? "" : ` For a rectangle, write "rules: ${rows.length}x${columns}" above it.`;
    throw unreadable(line, `the grid has ${counted(rows.length, "row")}, not ${n}.${advice}`);
  }
  const hasRegions = header?.hasRegions || !rows.every(({ cells }) => isMarks(cells));
  const marked = (mark: RegExp) =>
    rows.flatMap(({ cells }, row) =>
      cells.flatMap((cell, column): Square[] => (mark.test(cell) ? [[row, column]] : [])),
    );
  const rules = {
    ...header?.rules,
    columns,
    ...(hasRegions
      ? { regions: rows.map(({ cells }) => cells.map((cell) => cell[0]).join("")) }
      : { walls: marked(/w/i) }),
  };
  const placement = toPlacement({
    n,
    rules,
    queens: marked(hasRegions ? /[*♛]/ : /[q♛♕1]/i),
    blocked: marked(/#/),
  });
  notes.format(hasRegions ? "a grid of regions" : "a grid with rules");
  return { kind: "board", line, notation: "grid", placement };
}

const noRow = ({ number, text }: Line) =>
  unreadable(number, `${quote(text.trim())} is no row of letters, or of Q . # and W.`);

/** A line of rules holds for the grids below it. With a size, it needs no grid: the board is then empty. */
export function* parseRuledGrids(lines: Lines, context: Context): Generator<Entry> {
  const { notes, puzzle } = context;
  let header: Header | undefined;
  let isHeaderUsed = true;
  let rows: Row[] = [];
  let stray: Line | undefined;
  const height = () =>
    header?.n ?? (puzzle && columnsOf(puzzle) === rows[0]?.cells.length ? puzzle.n : rows[0]?.cells.length);
  function* finish(): Generator<Entry> {
    if (rows.length === 0 && isHeaderUsed) return;
    const line = rows[0]?.line ?? header?.line;
    yield attempt(line, () => {
      // It may hold queens in another notation, which an empty board would lose.
      if (stray && rows.length === 0) throw noRow(stray);
      if (header?.hasRegions && rows.length === 0) throw unreadable(line, "regions need a grid of letters.");
      if (height() === undefined)
        throw unreadable(line, "these rules need a size, such as 8x8, or a grid below them.");
      return entryOf(rows, height(), header, context);
    });
    [rows, isHeaderUsed] = [[], true];
  }
  for (let next = lines.next(); next; next = lines.next()) {
    const { text, number: line } = next;
    if (isHeader(text)) {
      yield* finish();
      [header, isHeaderUsed, stray] = [parseHeader(text, line), false, undefined];
      continue;
    }
    if (FRAME.test(text)) continue;
    const cells = cellsOf(text, header?.hasRegions);
    const isTitle = rows.length === 0 && cells && /^[A-Z][a-z]+$/.test(cells.join("")) && !header?.hasRegions;
    if (!cells && rows.length > 0) throw noRow(next);
    if (!cells) stray ??= next;
    if (!cells || isTitle) notes.skip(line);
    else if (rows.push({ line, cells }) === height() && !isRunningOn(lines, header)) yield* finish();
  }
  yield* finish();
}

/** A square grid that another row follows at once is a rectangle, or has a row too many. */
const isRunningOn = (lines: Lines, header?: Header) =>
  cellsOf(lines.peek()?.text ?? "", header?.hasRegions) !== undefined;
