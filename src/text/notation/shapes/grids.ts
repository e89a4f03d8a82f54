// Finds k rows of k cells, inside any labels and frame.
import { counted } from "../../../base/support/text.ts";
import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { fromColumns } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";
import { attempt, pastLimit, unreadable } from "../entry.ts";
import { parseGrid } from "../formats/grid.ts";
import { areInPieces, isRegions, looksLikeRegions, parseRegions } from "../formats/regions.ts";
import { isMark, QUEENS } from "../marks.ts";
import { type Context, entryRun, faultRun, type Run, sizeIn } from "../run.ts";
import type { Lines } from "../scan/lines.ts";
import { type Row, rowsIn } from "./rows.ts";

type Cells = string[][];

/** Rows, each with its line and with the count of the lines up to and including its own. */
type Block = { rows: Row[]; lines: number[]; ends: number[] };

/** The first `taken` lines hold these runs. With no runs, they are no grid, and need not be tried again. */
export type Grids = Readonly<{ runs: Run[]; taken: number }>;

const rowsAt = (lines: Lines, at: number) => rowsIn(lines.peek(at)?.text ?? "");

const isDrawn = (row?: Row) => row?.filler !== undefined && /^[-_*#~+]?$/.test(row.filler);
const rankOf = (cell = "") =>
  /^\d+$/.test(cell) ? Number(cell) : /^[a-z]$/i.test(cell) ? cell.charCodeAt(0) : Number.NaN;

/** Whether the cells count up or down, as labels do. */
function counts(cells: readonly string[]): boolean {
  const step = rankOf(cells[1]) - rankOf(cells[0]);
  return Math.abs(step) === 1 && cells.every((cell, at) => rankOf(cell) === rankOf(cells[0]) + step * at);
}

/** The rows from line `start` on that are like the first. `skips` are drawn or blank lines between them. */
function blockAt(
  lines: Lines,
  start: number,
  most: number,
  joins: (row: Row) => boolean,
  skips?: (row?: Row) => boolean,
): Block {
  const block: Block = { rows: [], lines: [], ends: [] };
  let gaps = 0;
  for (let at = start, line = lines.peek(at); line && block.rows.length < most; line = lines.peek(++at)) {
    const found = rowsIn(line.text);
    const count = block.rows.length;
    // Many programs print a blank line after every row.
    const isPassed =
      line.text.trim() === "" && !found.rows[0]
        ? ++gaps === count || skips?.()
        : found.isBorder || (found.rows[0] && skips?.(found.rows[0]));
    if (isPassed && at < (block.ends[count - 1] ?? start) + 3) continue;
    if (!found.rows[0] || !joins(found.rows[0]) || line.isComment !== lines.peek(start)?.isComment) break;
    for (const row of found.rows) {
      block.rows.push(row);
      block.lines.push(line.number);
      block.ends.push(at + 1);
    }
  }
  return block;
}

/** The cells without the columns of labels, the frame, and a prefix that every row shares. */
function inside(rows: readonly Row[]): Cells {
  const hasBlanks = rows.some(({ layout, cells }) => layout === "fields" && cells.includes(""));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const all = rows.map(({ cells }) =>
    hasBlanks && cells.length < width ? Array.from({ length: width }, (_, at) => cells[at] ?? "") : cells,
  );
  if (all.some(({ length }) => length !== width)) return all;
  const probe = all.slice(0, Math.max(width - 3, 3));
  const mayHaveLabels = width !== all.length || width > 2;
  const isLabels = (at: number) =>
    all[1] &&
    mayHaveLabels &&
    counts(probe.map((cells) => cells[at])) &&
    probe.some((cells) => cells.some((cell) => !/^[01]$/.test(cell)));
  const kept = [...all[0].keys()].filter((at) => !(rankOf(all[0][at]) >= 0 && isLabels(at)));
  const isShared = (at: number) => all.every((cells) => cells[at] === all[0][at]);
  const isFrame = (at: number, mark = all[0][at]) =>
    isShared(at) &&
    (mark === "" ||
      (all.length > 2 &&
        !QUEENS.has(mark.toLowerCase()) &&
        !all.some((cells) => cells.slice(kept[0] + 2, -1).includes(mark))));
  const hasBars =
    rows[0].layout === "bars" && [0, width - 1].every((at) => isShared(at) && all[0][at] === "");
  if (hasBars) kept.splice(0, kept.length, ...kept.slice(1, -1));
  while (kept.length > all.length && isFrame(kept[kept.length - 1])) kept.pop();
  while (kept.length > all.length && isFrame(kept[0])) kept.shift();
  return kept.length === width ? all : all.map((cells) => kept.map((at) => cells[at]));
}

const chunks = <Item>(items: readonly Item[], size: number, step = size) =>
  Array.from({ length: Math.ceil(items.length / step) }, (_, at) => items.slice(at * step, at * step + size));

/** The grids that the cells make: one below another, each on one line, or side by side. */
function gridsOf(cells: Cells, { rows, ends }: Block, height: number, context: Context): Cells[] | undefined {
  const [{ length: width }] = cells;
  const side = Math.sqrt(width);
  if (width === 0 || cells.some(({ length }) => length !== width)) return undefined;
  const isFlat = (row: string[]) => {
    const odd = row.filter((cell) => cell !== row.toSorted()[width >> 1]).length;
    return (
      new Set(row).size === 2 &&
      !row.includes("") &&
      odd > 1 &&
      odd <= 2 * side &&
      !(row.includes("_") && /\d/.test(`${row}`))
    );
  };
  const hasBreaks =
    cells.length === side &&
    !/[,;/]/.test(rows[0].text) &&
    (rows[0].layout === "tight" ? /\S\s+\S/ : /\S(\s\s|\s*\|)/).test(rows[0].text);
  const mayBeFlat =
    Number.isInteger(side) && side > 2 && side < 50 && !hasBreaks && sizeIn(context) !== width;
  if (mayBeFlat && cells.length !== height && cells.every(isFlat))
    return cells.map((row) => chunks(row, side));
  if (cells.length >= height && ends[height - 1] !== ends[height]) return [cells.slice(0, height)];
  if (cells.length >= height) return cells.length % height === 0 ? chunks(cells, height) : undefined;
  const n = cells.length;
  const gap = [0, 1, 2].find(
    (gap) =>
      n > 3 &&
      (width + gap) % (n + gap) === 0 &&
      cells.every((row) => row.slice(n, n + gap).every((cell) => cell === "")),
  );
  if (gap === undefined) return undefined;
  const panels = cells.map((row) => chunks(row, n, n + gap));
  return panels[0].map((_, at) => panels.map((row) => row[at]));
}

/** Names the row that keeps a block from being square. */
function notSquare(cells: Cells, lines: readonly number[], height: number, context: Context): Run {
  const width = context.header?.rules?.columns ?? cells[0].length;
  const odd = cells.findIndex(({ length }) => length !== width);
  const advice = context.header?.n
    ? ""
    : ` For a rectangle, write "rules: ${cells.length}x${width}" above it.`;
  const message =
    odd >= 0
      ? `this row has ${counted(cells[odd].length, "square")}, ${context.header?.n ? "not" : "but the first has"} ${width}.`
      : `the grid has ${counted(cells.length, "row")} of ${width} squares, not ${counted(height, "row")}.${advice}`;
  return faultRun(unreadable(lines[Math.max(odd, 0)], message), context).with({ style: "grid" });
}

/** The rows of a grid of this width: as many, unless a line of rules or the puzzle says otherwise. */
const heightOf = (width: number, { header, puzzle }: Context) =>
  header?.n ?? (puzzle && columnsOf(puzzle) === width ? puzzle.n : width);

function regionsAt(lines: Lines, start: number, first: Row, context: Context): Grids | undefined {
  const { length } = first.cells;
  const { rows: onLine, rest } = rowsAt(lines, start);
  const second = onLine[1] ?? rowsAt(lines, start + 1).rows[0];
  if (second && !context.header?.hasRegions && areInPieces(first.cells, second.cells)) return undefined;
  const isAlike = ({ layout, cells, filler }: Row) =>
    layout === first.layout && filler !== "" && Math.abs(cells.length - length) < 2 + Number(length > 5);
  // A spreadsheet may end every row in empty fields.
  const cellsOf = ({ cells }: Row) =>
    first.layout === "fields" ? cells.slice(0, cells.findLastIndex(Boolean) + 1) : cells;
  const side = cellsOf(first).length;
  let block = blockAt(lines, start, Math.max(heightOf(length, context), length) + 2, isAlike);
  if (block.rows.length === 0) return undefined;
  if (side > 3 && block.rows.length < side && !context.header?.n) {
    // Only whole, connected regions show that one blank line does not end the grid.
    const across = blockAt(lines, start, side + 1, isAlike, (row) => !row || row.filler === "");
    if (across.ends.at(-1) === start + side + 1 && isRegions(across.rows.map(cellsOf))) block = across;
  }
  const all = block.rows.map(cellsOf);
  // The same word or number on each line is a part of their prefix.
  const isShared = all[1] && block.rows.every(({ text }) => text === first.text);
  if (isShared && (rest !== "" || onLine[1])) return undefined;
  if (all.length < 3 && !context.header?.hasRegions && all[0].length < 16) return undefined;
  const read = (cells: Cells, rows = cells.length) => ({
    runs: [
      entryRun(
        attempt(block.lines[0], () => parseRegions(cells, block.lines[0], context)),
        context,
      ),
    ],
    taken: block.ends[rows - 1],
  });
  if (
    length > 15 &&
    Number.isInteger(Math.sqrt(length)) &&
    first.kind !== "marks" &&
    !all[1] &&
    isRegions(chunks(all[0], Math.sqrt(length)))
  )
    return read(chunks(all[0], Math.sqrt(length)), 1);
  const cells =
    isRegions(all) || (first.kind === "letters" && first.layout !== "bars" && !/\d/.test(first.text))
      ? all
      : inside(block.rows);
  const height = heightOf(cells[0].length, context);
  if (!isRegions(cells) && !looksLikeRegions(cells, context)) return undefined;
  if (
    cells.length === height &&
    cells.every((row) => row.length === (context.header?.rules?.columns ?? cells[0].length))
  )
    return read(cells);
  return { runs: [notSquare(cells, block.lines, height, context)], taken: block.ends[cells.length - 1] };
}

/** Rows whose empty squares are spaces, so that only the indent places the queen. */
function fromIndents(rows: readonly Row[]): Cells {
  const indents = rows.map(({ text }) => text.search(/\S/));
  const [least, most] = [Math.min(...indents), Math.max(...indents)];
  const step = (most - least) / (rows.length - 1);
  const isEven = indents.every((indent) => (indent - least) % step === 0);
  return rows.map(({ cells }, at) =>
    isEven ? rows.map((_, column) => (least + column * step === indents[at] ? cells[0] : "")) : cells,
  );
}

function marksAt(
  lines: Lines,
  start: number,
  first: Row,
  context: Context,
  skipsDrawn: boolean,
): Grids | undefined {
  const { settings, notes } = context;
  const {
    layout,
    cells: { length },
  } = first;
  const isLoneQueen = length === 1 && first.queen === 0 && first.cells[0] !== "1" && !context.header;
  // Among words, a queen's indent says nothing, and each such line would start a search to the end of the text.
  const isIndented = isLoneQueen && [1, 2].every((down) => rowsAt(lines, start + down).rest === "");
  const isAlike = (row: Row) =>
    row === first ||
    (row.kind === "marks" &&
      (row.layout === layout || row.cells.length === 1) &&
      (row.queen >= 0 ||
        row.filler !== undefined ||
        first.filler !== undefined ||
        !counts(row.cells.filter(Boolean))));
  const joins = (row: Row) =>
    isAlike(row) &&
    (row.cells.length === length
      ? /^\d+$/.test(`${row.cells[1]}`) === /^\d+$/.test(`${first.cells[1]}`) ||
        row.cells.some((cell) => first.cells.includes(cell)) ||
        first.filler !== undefined
      : layout === "fields"
        ? [row, first].some(({ cells }) => cells.includes(""))
        : row.cells.length > 2 &&
          Math.abs(row.cells.length - length) < 3 &&
          row.cells.some((cell) => !/\d/.test(cell) && first.cells.includes(cell)));
  const most = isIndented
    ? MAX_GRID_SIZE
    : Math.min(Math.max(heightOf(length, context), length), MAX_GRID_SIZE + 1);
  const block = blockAt(
    lines,
    start,
    length > MAX_GRID_SIZE + 9 ? 3 : most,
    joins,
    skipsDrawn ? isDrawn : undefined,
  );
  const { rows, ends } = block;
  if (rows.length === 0) return undefined;
  if (length > MAX_GRID_SIZE + 9 && rows[2] && first.queen >= 0)
    throw pastLimit(block.lines[0], MAX_GRID_SIZE, "rows and columns in a grid");
  const [line] = block.lines;
  const next = rowsAt(lines, ends[rows.length - 1]).rows[0];
  const isPlain =
    rows.length === length &&
    length > 3 &&
    !(next && joins(next)) &&
    !context.header &&
    !settings.queenMark &&
    !settings.blockMark;
  if (
    isPlain &&
    rows.every(
      ({ queen, cells }) => queen >= 0 && cells.length === length && !(cells[0] > "1" && cells[0] <= "9"),
    )
  ) {
    notes.format("a grid");
    const placement = fromColumns(rows.map(({ queen }) => queen));
    return {
      runs: [entryRun({ kind: "board", line, notation: "grid", placement }, context)],
      taken: ends[rows.length - 1],
    };
  }
  const cells = isIndented && rows[1] ? fromIndents(rows) : inside(rows);
  const marks = new Set(cells.flat().map((cell) => cell.toLowerCase()));
  const numbers = cells.flat().filter((cell) => Number(cell) > 0 && !settings.blockMark);
  const isNumeric =
    [...marks].every((mark) => /^(\d+|_|-1)$/.test(mark)) && !(marks.size === 1 && marks.has("_"));
  const strangers = [...marks].filter(
    (mark) =>
      !isMark(mark) && !/^\d+$/.test(mark) && ![settings.queenMark, settings.blockMark, "w"].includes(mark),
  );
  const hasQueens = [...marks].some((mark) => QUEENS.has(mark) && mark !== "1");
  const hasWords = rowsAt(lines, ends[0] - 1).rest !== "";
  const isProgress = hasWords && !hasQueens && rows.every(({ text }) => /\.\.\.\s*$/.test(text));
  const isLists =
    isNumeric &&
    settings.from !== "grid" &&
    ((cells.length < 3 && length < 9) ||
      (new Set(numbers).size > 2 && new Set(numbers).size < numbers.length) ||
      (marks.has("_") && numbers.some((cell) => cell !== "1")));
  if (isProgress || isLists || (strangers.length > 1 && !hasQueens) || (marks.size === 1 && marks.has("")))
    return { runs: [], taken: isLists && cells[2] ? ends[rows.length - 1] : 1 };
  const height = heightOf(cells[0].length, context);
  const grids = gridsOf(cells, block, height, context);
  const used = grids?.length === 1 && cells.length > height ? height : rows.length;
  const after = blockAt(lines, ends[used - 1], height, joins);
  const isLonger =
    height > 2 &&
    lines.peek(ends[used - 1])?.isComment === lines.peek(start)?.isComment &&
    after.ends[0] === ends[used - 1] + 1 &&
    after.rows.length < height &&
    after.rows[0].cells.length === length &&
    !isDrawn(after.rows[0]) &&
    after.rows[0].cells.some((cell) => marks.has(cell.toLowerCase()));
  if (grids && !isLonger) {
    // Without their first numbers, which count up as labels do, pairs would be grids of one queen.
    const arePairs = isNumeric && length > 1 && grids[0].length === 1;
    const isSure =
      grids[0].length > 2 || context.header || (grids[0].length === sizeIn(context) && !arePairs);
    if (!isSure && (hasWords || ![...marks].every((mark) => /^[q♛♕.·#w]$/.test(mark)))) return undefined;
    const runs = grids.map((grid, at) => {
      const top =
        block.lines[
          cells.length < height && grids.length !== cells.length ? 0 : at * Math.floor(used / grids.length)
        ];
      return entryRun(
        attempt(top, () => parseGrid(grid, top, context)),
        context,
      );
    });
    return { runs, taken: ends[used - 1] };
  }
  const isBits =
    rows[1] &&
    rows.every(({ queen, filler }) => queen >= 0 || filler === "0") &&
    (layout !== "tight" || rows.some(({ text }) => /\b0/.test(text)));
  const isBroken = isNumeric
    ? isBits
    : length > 2 &&
      !rows.every(isDrawn) &&
      (hasQueens
        ? cells[0].length > 2 && (rows[1] || first.queen >= 0)
        : !hasWords && (rows[1] || context.header));
  if (skipsDrawn || !(isBroken || isLonger || (isIndented && rows[2]))) return undefined;
  const fault = notSquare(
    isLonger ? [...cells, ...after.rows.map(() => cells[0])] : cells,
    block.lines,
    height,
    context,
  );
  // One row, or rows without a queen, may be other text beside a board.
  const size = isLonger || (rows[1] && (hasQueens || numbers[0])) ? undefined : 1;
  return {
    runs: [fault.with({ size, place: hasWords ? "inside" : "alone" })],
    taken: (isLonger ? after.ends : ends).at(-1) ?? 1,
  };
}

const isRead = (grids?: Grids) => grids?.runs[0]?.shape === "entry";

function gridsFrom(lines: Lines, start: number, context: Context): Grids | undefined {
  const [first] = rowsAt(lines, start).rows;
  if (!first) return undefined;
  const isMarks = first.kind === "marks" && !context.header?.hasRegions;
  const mayBeRegions = first.queen < 0 || first.cells.includes("0");
  const regions = (mayBeRegions || !isMarks) && regionsAt(lines, start, first, context);
  if (regions || !isMarks) return regions || undefined;
  const firm = marksAt(lines, start, first, context, true);
  if (isRead(firm) && !context.header) return firm;
  const whole = marksAt(lines, start, first, context, false);
  return isRead(firm) && !isRead(whole) ? firm : whole;
}

/** To try each line of a long list of pairs as rows would cost more than to read it. */
const PAIRS = /^\[?(?:\(\d+, ?\d+\),? ?){4,999}\]?$/;
const LEAD = /^.{0,80}?(?:\p{L}{2}|[^\s\w])(?= {3})/u;

/** The grids that start at the next line, perhaps between two lines that number their columns. */
export function gridsAt(lines: Lines, context: Context): Grids | undefined {
  const whole = lines.peek()?.text ?? "";
  if (!context.header && PAIRS.test(whole)) return undefined;
  // Words before the numbers make them a board, unless they are a prefix, or a prompt above a frame.
  const [lead] = LEAD.exec(whole) ?? [""];
  const isPrefix = lead !== "" && (rowsAt(lines, 1).isBorder || lines.peek(1)?.text.startsWith(lead));
  const text = isPrefix ? whole.slice(lead.length) : whole;
  const { rows, rest } = rowsIn(text);
  const labels = rows[0]?.queen >= 0 ? [] : (rows[0]?.cells.filter(Boolean) ?? []);
  const period = labels.indexOf(labels[0], 1);
  const isRuler = labels[1]
    ? rest === "" && !rows[1] && !/[[(]/.test(text) && counts(period > 2 ? labels.slice(0, period) : labels)
    : /^ {4,}[01]$/.test(text);
  let start = 1;
  while (
    isRuler &&
    start < 3 &&
    (rowsAt(lines, start).isBorder || (lines.peek(start)?.text === "" && /^\W/.test(text)))
  )
    start++;
  // A list above rows that it cannot line up with is a board.
  const under = rowsAt(lines, start);
  const isApart =
    under.rows[0]?.layout === "tight" && rows[0]?.layout !== "tight" && (isPrefix || /^\d/.test(text));
  const below = isRuler && !isApart ? gridsFrom(lines, start, context) : undefined;
  const fits = (run?: Run) =>
    run && (run.entry?.kind !== "board" || labels.length % columnsOf(run.entry.placement) === 0);
  if (!below || !isRead(below) || !fits(below.runs[0])) return gridsFrom(lines, 0, context);
  const foot = [below.taken, below.taken + 1].find(
    (at) =>
      lines.peek(at)?.text.trim() === whole.trim() && (at === below.taken || rowsAt(lines, at - 1).isBorder),
  );
  const isNextHead = foot !== undefined && isRead(gridsFrom(lines, foot + 1, context));
  return foot === undefined || isNextHead ? below : { ...below, taken: foot + 1 };
}
