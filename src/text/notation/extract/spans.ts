import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { pastLimit } from "../entry.ts";
import { mayBeRow } from "../formats/grid.ts";
import type { Settings } from "../options.ts";
import { Lookahead } from "../scan/lines.ts";
import { spreadOf, zip } from "../scan/numbers.ts";
import type { Context, Label, Part, Span } from "../span.ts";
import { faultPart, hasValues, isBare, squaresPart } from "../span.ts";
import { axisOf, labelOf, namesBlocked } from "./labels.ts";

// Gathers neighbouring parts into spans, and gives each the heading and the size that stand above it.

type Parts = Lookahead<Part>;

const isBreak = (part?: Part) => part?.shape === "gap" || part?.shape === "rule";
const isText = (part?: Part) => isBreak(part) || part?.shape === "prose" || part?.shape === "edge";
const widthOf = (part?: Part) =>
  part?.row?.cells.length ?? (part && hasValues(part) ? part.values.length : 0);

/** A list of rows and a list of columns, each under its name, are one board. */
function withOtherAxis(part: Part, parts: Parts): Part {
  const [axis, other] = [axisOf(part.label?.text), parts.peek()];
  if (!other || axis + axisOf(other.label?.text) !== 1 || widthOf(part) < 2 || other.row) return part;
  parts.next();
  const [rows, columns] = axis === 0 ? [part.values, other.values] : [other.values, part.values];
  const whole = squaresPart(part.line, "named", zip(rows, columns), { isWhole: true });
  const message = `there are ${rows.length} rows for ${columns.length} columns.`;
  return rows.length === columns.length ? whole : faultPart(part.line, message);
}

/** A heading labels the lines below it, as far as the next text or another notation. */
function* underHeadings(parts: Parts, settings: Settings): Generator<Part> {
  let [heading, first, isAfterSquares]: [Label?, Part?, boolean?] = [];
  for (let part = parts.next(); part; part = parts.next()) {
    const { shape, text } = part;
    if (shape === "prose" || shape === "comment") {
      const isBetween = settings.isPuzzle && shape === "prose" && first?.shape === "squares";
      const mayName = isAfterSquares && (isBetween || /^\W*\p{L}+( \p{L}+)?[\W\d]*$/u.test(text));
      const namesSquares = mayName && below(parts)?.shape === "squares";
      const isBlocked = namesBlocked(text.slice(0, 200)) && !/[:=]\s*[^\s1-9]|\bno\b/i.test(text);
      const isHeading = namesSquares || isBlocked || (shape === "prose" && /:\s*$/.test(text));
      if (isHeading) [heading, first] = [labelOf(`${text}:`, settings), undefined];
      else if (shape === "prose") heading = undefined;
    } else if (shape === "size") [heading, isAfterSquares] = [undefined, settings.isPuzzle];
    else if (shape === "gap" && first?.isHeaded) heading = undefined;
    else if (hasValues(part) || shape === "row") {
      if (part.label) part = withOtherAxis(part, parts);
      if (part.isHeaded) [heading, first] = [part.label, part];
      first ??= part;
      if (first.shape !== part.shape || first.style !== part.style) heading = undefined;
      if (heading && !part.facts && (part.label?.role ?? "plain") === "plain")
        part = { ...part, label: heading };
      isAfterSquares = settings.isExact && shape === "squares";
    }
    if (shape !== "comment") yield part;
  }
}

/** The coming part that is no blank or drawn line, after passing over `count` such parts. */
function below(parts: Parts, count = 0): Part | undefined {
  for (let [at, left] = [0, count]; at < 12; at++)
    if (!isBreak(parts.peek(at)) && left-- === 0) return parts.peek(at);
  return undefined;
}

/** Digits such as 1000 are a row only next to another row of their width. */
const isRowBy = (part: Part, other: Part | undefined, settings: Settings) =>
  mayBeRow(part, settings) ||
  (other?.row !== undefined &&
    /\b\d{2,}$/.exec(part.text)?.[0].length === other.row.cells.length - part.values.length + 1);

/** A long run of grids with no blank line is cut about here, so that it streams. */
const ROWS_PER_SPAN = 4096;
const MAX_HELD = 1.2 * MAX_GRID_SIZE ** 2;

type Extent = (part: Part, last: Part, count: number) => boolean;

function rowsExtent(first: Part, settings: Settings): Extent {
  let [cells, gaps, row] = [0, 0, first];
  return (part, last, count) => {
    // Many C programs print a blank line after every row.
    if (part.shape === "gap" && count === gaps + 1) gaps++;
    if (isBreak(part)) return part.shape === "rule" || count === gaps;
    cells += widthOf(part);
    const isWide = count > 2 && widthOf(last) > MAX_GRID_SIZE + 10 && Math.sqrt(widthOf(last)) % 1 > 0;
    if (isWide || cells > MAX_HELD) throw pastLimit(part.line, MAX_GRID_SIZE, "rows and columns in a grid");
    if (part.row) row = part;
    const isFull = count >= ROWS_PER_SPAN && (count % widthOf(row) === 0 || count >= 4 * ROWS_PER_SPAN);
    return !isFull && !part.isRuler && isRowBy(part, row, settings);
  };
}

/** A third number or a stray mark among bare pairs is taken along, to be refused. */
function squaresExtent(part: Part, last: Part): boolean {
  if (part.shape === "squares") return !part.isRuler;
  const isFlaw = isBare(last, 2) && part.line === last.line + 1 && [2, 3].includes(widthOf(part));
  return isFlaw || isText(part) || part.shape === "fault";
}

function numbersExtent(first: Part, parts: Parts, settings: Settings): Extent {
  const isBatch = first.style === "" && (settings.isPuzzle || /batch|sizes/.test(settings.from ?? ""));
  let [reach, total, isSpaced] = [0, 0, true];
  return (part, last, count) => {
    const { length } = part.values;
    if (!hasValues(part) || part.style !== first.style) return isBreak(part);
    const next = part.isRuler || (length < 3 && part.text.endsWith("0")) ? below(parts, 1) : undefined;
    if (isRowBy(part, next, settings) || (part.isRuler && mayBeRow(next, settings))) return false;
    const isNext = part.line <= last.line + 1;
    // A blank line ends a list down a column, unless every line has one.
    isSpaced &&= !isNext || count === 1;
    if (isBare(first, 1) && !isBatch) return length === 1 && (isSpaced || isNext);
    if (count === 1 || reach > total) reach = Math.max(reach, spreadOf(last.values).max);
    total += widthOf(last);
    // One or two numbers belong here if they end a wrapped list, or are a line of a batch.
    const isOpen = (reach > total || isBatch) && isNext && widthOf(last) > 2;
    return length > 2 || part.isWhole || isOpen || settings.from === "list" || (isBatch && length === 1);
  };
}

function extentOf(first: Part, parts: Parts, settings: Settings): Extent {
  if (isRowBy(first, below(parts), settings)) return rowsExtent(first, settings);
  if (first.error ? settings.isPuzzle : first.shape === "squares" && settings.from !== "list")
    return squaresExtent;
  return hasValues(first) ? numbersExtent(first, parts, settings) : () => false;
}

/** Whether a line of one or two numbers is the size or a count of the board below it. */
function isHeader(part: Part, parts: Parts, settings: Settings): boolean {
  const [[number, other], { length }] = [part.values, part.values];
  const isCounter = part.style === "[" && length === 1 && number > 0 && !part.label;
  const mayHead =
    isCounter || (isBare(part) && length < 3 && !part.isWhole && part.label?.role !== "blocked");
  if (!mayHead || /\d{4}|00/.test(part.text) || /batch|sizes/.test(settings.from ?? "")) return false;
  const second = below(parts);
  const isCount = length === 1 && /^\d\d?$/.test(second?.text ?? "");
  const board = isText(second) || isCount ? below(parts, 1) : second;
  if (!board || (second?.shape === "prose" && !board.label) || isRowBy(part, second, settings)) return false;
  const width = widthOf(board);
  if (board.isRuler || isRowBy(board, below(parts, board === second ? 1 : 2), settings)) return true;
  const isList = board.shape === "numbers" && width > 2;
  const isWidthAndHeight = number === other && number > 2 && width > (isBare(board) ? 3 : 0);
  if (length === 2) return isWidthAndHeight || (isList && number === width);
  return isList
    ? !settings.isPuzzle || (number === width && board.values[0] < width)
    : /squares|fen|link|record/.test(board.shape);
}

export function* spansOf(source: Iterable<Part>, { settings, notes, size }: Context): Generator<Span> {
  const parts = new Lookahead(underHeadings(new Lookahead(source), settings));
  let [loneNumber, rulerText]: [number?, string?] = [];
  let lastWidth = 0;
  for (let next = parts.next(); next; next = parts.next()) {
    const first = next;
    const { values, text } = first;
    if (isText(first)) continue;
    if (first.isRuler && settings.from !== "list") {
      // The same numbers may come again below the grid. A data frame has them above numbered lists too.
      const isIndented = /^\W/.test(text);
      const [under, isClose] = [below(parts), isIndented || parts.peek()?.shape !== "gap"];
      const rows = [0, 1, 2].slice(0, values.length).map((at) => below(parts, at));
      const isAbove = isClose && rows.every((row) => mayBeRow(row, settings));
      const isRuler =
        isAbove || text === rulerText || (isIndented && under?.values.length === values.length + 1);
      rulerText = isAbove ? text : undefined;
      if (isRuler) continue;
    }
    if (isHeader(first, parts, settings)) {
      if (values[0] === values[1]) size = values[0];
      else notes.skip(first.line);
      if (values.length === 1) loneNumber = Math.max(loneNumber ?? 0, values[0]);
      continue;
    }
    const belongs = extentOf(first, parts, settings);
    let [last, count, isOver] = [first, 1, false];
    function take(): Part | undefined {
      const part = isOver ? undefined : parts.peek();
      isOver = !part || !belongs(part, last, count);
      if (!part || isOver) return undefined;
      if (!isText(part)) last = part;
      if (last === part) count++;
      return parts.next();
    }
    const ahead = [first];
    for (let held = widthOf(first); !isOver && count <= 4 * ROWS_PER_SPAN && held < MAX_HELD; ) {
      const part = take();
      if (part) held += widthOf(ahead[ahead.push(part) - 1]);
    }
    function* all(): Generator<Part> {
      yield* ahead;
      for (let part = take(); part; part = take()) yield part;
    }
    const head = ahead.filter((part) => !isText(part));
    const neighbour = lastWidth || (isOver ? widthOf(below(parts)) || widthOf(below(parts, 1)) : 0);
    yield { settings, notes, size, loneNumber, head, parts: all(), neighbour };
    while (take());
    if (first.shape === "size") size = values[0];
    else if (first.row ? head[1] : !first.error && widthOf(first) !== 1) lastWidth = widthOf(first) || 1;
    loneNumber = undefined;
  }
}
