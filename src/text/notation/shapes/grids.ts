// Finds k rows of k cells: regions, or the marks of queens and of empty and blocked squares.
import { counted } from "../../../base/support/text.ts";
import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { fromColumns } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";
import { attempt, pastLimit } from "../entry.ts";
import { parseGrid } from "../formats/grid.ts";
import { isRegions, looksLikeRegions, MAX_REGIONS, parseRegions } from "../formats/regions.ts";
import { isMark, QUEENS } from "../marks.ts";
import { type Context, entryRun, Run, sizeIn } from "../run.ts";
import type { Line, Lines } from "../scan/lines.ts";
import { type Block, blockAt, type Cells, DRAWN, inside } from "./blocks.ts";
import { counts, LONE_QUEEN, type Row, rowsIn } from "./rows.ts";

/** The runs on the first `taken` lines. */
type Grids = Readonly<{ runs: Run[]; taken: number }>;

const chunks = <Item>(items: readonly Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** The rows of a grid of this width: as many, unless a line of rules or the puzzle says otherwise. */
const heightOf = (width: number, { header, puzzle }: Context) =>
  header?.n ?? (puzzle && columnsOf(puzzle) === width ? puzzle.n : width);

function parsed(parse: typeof parseGrid, grids: Cells[], block: Block, context: Context): Grids {
  // Grids side by side all start on the first line.
  const lineOf = (at: number) =>
    block[grids[0].length === block.length ? 0 : (at * block.length) / grids.length].line;
  const entries = grids.map((grid, at) => attempt(lineOf(at), () => parse(grid, lineOf(at), context)));
  return { runs: entries.map((entry) => entryRun(entry, context)), taken: block[block.length - 1].end };
}

/** Names the row that keeps a block from being a grid, unless it is one. */
function flawOf(cells: Cells, block: Block, context: Context, size?: number): Grids | undefined {
  const { header } = context;
  const width = header?.rules?.columns ?? cells[0].length;
  const [odd, height] = [cells.findIndex(({ length }) => length !== width), heightOf(width, context)];
  if (odd < 0 && cells.length === height) return undefined;
  const advice = header?.n ? "" : ` For a rectangle, write "rules: ${cells.length}x${width}" above it.`;
  const message =
    odd >= 0
      ? `this row has ${counted(cells[odd].length, "square")}, ${header?.n ? "not" : "but the first has"} ${width}.`
      : `the grid has ${counted(cells.length, "row")} of ${width} squares, not ${counted(height, "row")}.${advice}`;
  const run = new Run("fault", block[Math.max(odd, 0)].line, context, "grid").unreadable(message, size);
  return { runs: [run], taken: block[cells.length - 1].end };
}

function regionsAt(lines: Lines, first: Row, context: Context): Grids | undefined {
  // A spreadsheet may end every row in empty fields.
  const filled = ({ cells }: Row) => cells.slice(0, cells.findLastIndex(Boolean) + 1);
  // In an answer that is no wider than its puzzle, a star stands in the place of a letter.
  const isAsWide = ({ text }: Row) => text.trim().length === context.puzzle?.rules?.regions?.[0].length;
  const cellsOf = (row: Row) =>
    row.layout === "tight" && isAsWide(row) ? [...row.text.trim()] : filled(row);
  const { length } = cellsOf(first);
  const joins = (row: Row) =>
    row.layout === first.layout && Math.abs((cellsOf(row).length || -9) - length) < 2;
  const most = Math.min(Math.max(heightOf(length, context), length), MAX_REGIONS);
  const even = blockAt(lines, most + 2, joins);
  // The same word on each line is a part of their prefix.
  if (!even[0] || (even[0].hasWords && even[1] && even.every(({ row }) => row.text === first.text)))
    return undefined;
  const flat = length > 15 ? chunks(first.cells, Math.sqrt(length)) : [];
  if (isRegions(flat)) return parsed(parseRegions, [flat], even.slice(0, 1), context);
  // Only whole, connected regions show that a blank line does not end the grid. Three words make them by chance.
  const mayGoOn = even.length < length && (length > 3 || context.settings.isExact);
  const block = mayGoOn ? blockAt(lines, most, joins, true) : even;
  const [all, part] = [block, even].map((rows) => rows.map(({ row }) => cellsOf(row)));
  if (isRegions(all)) return parsed(parseRegions, [all], block, context);
  const cells = /[\d|]|^\s*- /.test(first.text) ? inside(even) : part;
  const isRuler =
    counts(first.cells.filter(Boolean)) && (!context.header?.hasRegions || /\d/.test(first.text));
  if (
    !isRegions(cells) &&
    (isRuler || even.every(({ hasWords }) => hasWords) || !looksLikeRegions(cells, context))
  )
    return undefined;
  return flawOf(cells, even, context) ?? parsed(parseRegions, [cells], even, context);
}

/** Whether the row goes on with the marks of the first. One that is a little too long or short does, as a fault. */
function isAlike({ cells, layout, isMarks, queen }: Row, first: Row): boolean {
  const excess = Math.abs(cells.length - first.cells.length);
  if (queen >= 0 && first.queen >= 0 && excess === 0) return true;
  if (!isMarks || layout !== first.layout) return false;
  const shared = cells.filter((cell) => first.cells.includes(cell));
  if (excess > 0)
    return shared.includes("") || (cells.length > 2 && excess < 3 && /\D/.test(shared.join("")));
  return shared.length > 0 || cells.every((cell) => isMark(cell.toLowerCase()) && !/\d/.test(cell));
}

/** The grids of too few rows for one: side by side, or each on one line with about as many queens as rows. */
function narrowGrids(cells: Cells, { text, layout }: Row, context: Context): Cells[] | undefined {
  const [n, width, side] = [cells.length, cells[0].length, Math.sqrt(cells[0].length)];
  if (n >= width || context.header || cells.some(({ length }) => length !== width)) return undefined;
  const isFlat = (row: string[]) => {
    const common = row.toSorted()[width >> 1];
    const rare = row.filter((cell) => cell !== common);
    return new Set(row).size === 2 && !row.includes("") && rare.length > 1 && rare.length <= 2 * side;
  };
  const areFlat =
    Number.isInteger(side) && side > 2 && side < 50 && sizeIn(context) !== width && cells.every(isFlat);
  const isParted = !/[,;/]/.test(text) && (layout === "tight" ? /\S\s+\S/ : /\S(\s\s|\s*\|)/).test(text);
  if (n < 4 || width % n > 0 || (areFlat && !isParted))
    return areFlat ? cells.map((row) => chunks(row, side)) : undefined;
  return chunks(cells[0], n).map((_, at) => cells.map((row) => row.slice(at * n, (at + 1) * n)));
}

/** Whether the cells are the marks of a board, and not lists, words or the dots that show progress. */
function areMarks(cells: Cells, hasWords: boolean, context: Context): boolean {
  const { settings, header } = context;
  if (header?.n || (settings.from === "grid" && cells[2])) return true;
  const all = cells.flat();
  const marks = [...new Set([...new Set(all)].map((cell) => cell.toLowerCase()))];
  // Small grids are common by chance, and pairs without their first numbers are grids of one cell.
  const isAsked = cells.length === sizeIn(context) && marks.every(isMark) && (all[1] || !Number(all[0]));
  if (cells[0].length < 3) return !!isAsked || (!hasWords && marks.every((mark) => /^[q♛♕.·#w]$/.test(mark)));
  // Each queen may have a number of its own.
  const numbers = marks.filter((mark) => Number(mark) > 1 && mark !== settings.blockMark);
  const isOnce = (mark: string) => all.indexOf(mark) === all.lastIndexOf(mark);
  if (numbers[0]) return !marks.includes("_") && (!numbers[1] || numbers.every(isOnce));
  const strangers = marks.filter((mark) => !isMark(mark));
  if (marks.some((mark) => QUEENS.has(mark))) return strangers.length < 3;
  const varies = cells.some((row) => `${row}` !== `${cells[0]}`) || (marks.length === 2 && cells.length > 3);
  return varies
    ? marks.length < (hasWords && strangers[0] ? 3 : 4)
    : !hasWords && !strangers[0] && all.some(Boolean);
}

/** Most grids have one queen in each row and nothing else, so that no mark needs weighing. */
function plainGrid(block: Block, context: Context): Grids | undefined {
  const [{ line, row }, { settings, notes, header }] = [block[0], context];
  const n = row.cells.length;
  const queens = block.slice(0, n).map(({ row }) => (row.cells.length === n ? row.queen : -1));
  if (n < 4 || block.length % n > 0 || queens.includes(-1) || block[n - 1].end === block[n]?.end)
    return undefined;
  if (header || settings.queenMark || settings.blockMark) return undefined;
  notes.format("a grid");
  const run = entryRun({ kind: "board", line, notation: "grid", placement: fromColumns(queens) }, context);
  return { runs: [run], taken: block[n - 1].end };
}

/** Rows that are no grid are a fault only if they plainly have queens, or nothing else is on their lines. */
function brokenGrid(cells: Cells, block: Block, context: Context): Grids | undefined {
  const hasQueen = ({ row: { cells, queen }, hasWords }: Block[number]) =>
    cells.length > 2 && ((queen >= 0 && !hasWords) || cells.some((cell) => /^[Q♛♕]$/.test(cell)));
  const [{ row: first }, second] = block;
  if (second && block.some(hasQueen)) return flawOf(cells, block, context);
  const isBare = block.every(
    ({ row, hasWords }) =>
      !hasWords &&
      !(context.settings.isPuzzle && second ? /[2-9]/ : /\d/).test(row.text) &&
      !DRAWN.test(row.text),
  );
  // One row, or rows without a queen, may be other text beside a board.
  const mayBeGrid =
    isBare && (first.queen >= 0 || ((second || context.header) && cells.flat().every(isMark)));
  return mayBeGrid ? flawOf(cells, block, context, 1) : undefined;
}

/** To a judge, "#" before more rows than one grid has is the sign of a comment, and no blocked column. */
function uncommented(block: Block, most: number, { settings }: Context): Block {
  if (settings.isExact || block.length <= most || !block.every(({ row }) => row.cells[0] === "#"))
    return block;
  return block.map(({ row, ...place }) => ({
    ...place,
    row: { ...row, cells: row.cells.slice(1), queen: -1 },
  }));
}

function marksAt(lines: Lines, first: Row, context: Context, takesDrawn: boolean): Grids | undefined {
  const isLone = LONE_QUEEN.test(lines.peek()?.text ?? "") && !context.header;
  const most = isLone ? MAX_REGIONS : Math.max(heightOf(first.cells.length, context), first.cells.length);
  const isHuge = most > MAX_GRID_SIZE + 9;
  const joins = (row: Row) =>
    (isLone ? LONE_QUEEN.test(row.text) : isAlike(row, first)) &&
    (takesDrawn || row.queen >= 0 || !DRAWN.test(row.text));
  const block = uncommented(blockAt(lines, isHuge ? 3 : 2 * most, joins), most, context);
  if (!block[0]) return undefined;
  if (isHuge && block[2] && first.queen >= 0)
    throw pastLimit(block[0].line, MAX_GRID_SIZE, "rows and columns in a grid");
  const plain = plainGrid(block, context);
  if (plain) return plain;
  const head = inside(block.slice(0, most), isLone);
  const height = heightOf(head[0].length, context);
  // Further rows are the next grid if they are enough for one, and else a fault.
  const end = block.length >= 2 * height || height < 3 ? block[height - 1]?.end : undefined;
  const rows = end ? block.filter((row) => row.end <= end) : block;
  const cells = rows.length === head.length ? head : inside(rows);
  if (
    height === 0 ||
    !areMarks(
      cells,
      rows.some(({ hasWords }) => hasWords),
      context,
    )
  )
    return undefined;
  const stacked = chunks(cells, height);
  const grids = stacked.some((grid) => grid.length !== height || flawOf(grid, rows, context))
    ? narrowGrids(cells, first, context)
    : stacked;
  if (grids) return parsed(parseGrid, grids, rows, context);
  return takesDrawn ? brokenGrid(cells, rows, context) : undefined;
}

/** The grids that start at the next line. */
export function gridsAt(lines: Lines, context: Context): Grids | undefined {
  const [first] = rowsIn(lines.peek() as Line).rows;
  if (!first) return undefined;
  if (context.header?.hasRegions) return regionsAt(lines, first, context);
  const regions = first.queen < 0 || first.cells.includes("0") ? regionsAt(lines, first, context) : undefined;
  if (regions || !first.isMarks) return regions;
  // A line of one sign is drawn if a whole grid does without it, and else a row.
  return (!context.header && marksAt(lines, first, context, false)) || marksAt(lines, first, context, true);
}
