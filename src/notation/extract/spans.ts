import { MAX_GRID_SIZE } from "../../board/attack-counts.ts";
import { pastLimit } from "../entry.ts";
import { mayBeRow } from "../formats/grid.ts";
import type { Settings } from "../options.ts";
import { Lookahead } from "../scan/lines.ts";
import { spreadOf, zip } from "../scan/numbers.ts";
import { type Context, faultPart, hasValues, isBare, type Label, type Part, type Span } from "../span.ts";
import { axisOf, labelOf, namesBlocked } from "./labels.ts";

// Gathers neighbouring parts into spans, and gives each the heading and the size that stand above it.

type Parts = Lookahead<Part>;

const isBreak = (part?: Part) => part?.shape === "gap" || part?.shape === "rule";
const isText = (part?: Part) => isBreak(part) || part?.shape === "prose" || part?.shape === "edge";
const widthOf = (part?: Part) =>
  part?.row?.cells.length ?? (hasValues(part) ? (part?.values.length ?? 0) : 0);

/** A list of rows and a list of columns, each under its name, are one board. */
function withOtherAxis(part: Part, parts: Parts): Part {
  const [axis, other] = [axisOf(part.label?.text), parts.peek()];
  if (!other || axis + axisOf(other.label?.text) !== 1 || part.values.length < 2 || !hasValues(other))
    return part;
  parts.next();
  const [rows, columns] = axis === 0 ? [part.values, other.values] : [other.values, part.values];
  if (rows.length !== columns.length)
    return faultPart(part.line, `there are ${rows.length} rows for ${columns.length} columns.`);
  return {
    ...part,
    shape: "squares",
    style: "named",
    values: zip(rows, columns),
    isWhole: true,
    isRuler: false,
  };
}

/** A heading labels the lines below it, as far as the next text or another notation. */
function* underHeadings(parts: Parts, settings: Settings): Generator<Part> {
  let [heading, first, last]: [Label?, Part?, Part?] = [];
  for (let part = parts.next(); part; part = parts.next()) {
    const { shape, text } = part;
    if (shape === "prose" || shape === "comment") {
      const isShort =
        settings.isExact && last?.shape === "squares" && /^\W*\p{L}+( \p{L}+)?[\W\d]*$/u.test(text);
      const isBlocked = namesBlocked(text.slice(0, 200)) && !/[:=]\s*[^\s1-9]|\bno\b/i.test(text);
      const isHeading = isShort || isBlocked || (shape === "prose" && /:\s*$/.test(text));
      if (isHeading || shape === "prose")
        [heading, first] = [isHeading ? labelOf(`${text}:`, settings) : undefined, undefined];
    } else if (shape === "size" || (shape === "gap" && first?.isHeaded)) heading = undefined;
    else if (hasValues(part) || shape === "row") {
      if (part.label) part = withOtherAxis(part, parts);
      if (part.isHeaded) [heading, first] = [part.label, part];
      first ??= part;
      if (first.shape !== part.shape || first.style !== part.style) heading = undefined;
      if (heading && !part.facts && (part.label?.role ?? "plain") === "plain")
        part = { ...part, label: heading };
      last = part;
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

type Extent = (part: Part, last: Part, count: number) => boolean;

function rowsExtent(first: Part, settings: Settings): Extent {
  let [cells, gaps, row] = [0, 0, first];
  return (part, last, count) => {
    // Many C programs print a blank line after every row.
    if (part.shape === "gap" && count === gaps + 1) gaps++;
    if (isBreak(part)) return part.shape === "rule" || count === gaps;
    cells += widthOf(part);
    const isWide = count > 2 && widthOf(last) > MAX_GRID_SIZE + 10 && Math.sqrt(widthOf(last)) % 1 > 0;
    if (isWide || cells > 1.1 * MAX_GRID_SIZE ** 2)
      throw pastLimit(part.line, MAX_GRID_SIZE, "rows and columns in a grid");
    if (part.row) row = part;
    const isFull = count >= ROWS_PER_SPAN && (count % widthOf(row) === 0 || count >= 4 * ROWS_PER_SPAN);
    return !isFull && !part.isRuler && isRowBy(part, row, settings);
  };
}

/** A third number or a stray mark among bare pairs is taken along, to be refused. */
const squaresExtent: Extent = (part, last) =>
  part.shape === "squares"
    ? !part.isRuler
    : isText(part) ||
      part.shape === "fault" ||
      (isBare(last, 2) && part.line === last.line + 1 && widthOf(part) > 1 && widthOf(part) < 4);

function numbersExtent(first: Part, parts: Parts, settings: Settings): Extent {
  const isBatch = first.style === "" && (settings.isPuzzle || /batch|sizes/.test(settings.from ?? ""));
  let [reach, total, isSpaced] = [0, 0, true];
  return (part, last, count) => {
    const { length } = part.values;
    if (!hasValues(part) || part.style !== first.style) return isBreak(part);
    const next = length > 2 && !part.isRuler ? undefined : below(parts, 1);
    if (isRowBy(part, next, settings) || (part.isRuler && mayBeRow(next, settings))) return false;
    const isNext = part.line <= last.line + 1;
    // A blank line ends a list down a column, unless every line has one.
    isSpaced &&= !isNext || count === 1;
    if (isBare(first, 1) && !isBatch) return length === 1 && (isSpaced || isNext);
    if (count === 1 || reach > total)
      [reach, total] = [Math.max(reach, spreadOf(last.values).max), total + widthOf(last)];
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
  const { values, text } = part;
  if (
    !isBare(part) ||
    values.length > 2 ||
    part.label?.role === "blocked" ||
    part.isWhole ||
    /\d{4}|00/.test(text)
  )
    return false;
  const second = below(parts);
  const board =
    isText(second) || (values.length === 1 && isBare(second, 1) && !/\d{3}/.test(second?.text ?? ""))
      ? below(parts, 1)
      : second;
  const isGrid = mayBeRow(board, settings) || board?.isRuler || /^1[01]{3,}$/.test(board?.text ?? "");
  const isList = board?.shape === "numbers" && widthOf(board) > 2;
  if (
    /batch|sizes/.test(settings.from ?? "") ||
    (second?.shape === "prose" && !board?.label) ||
    isRowBy(part, second, settings)
  )
    return false;
  const fits = isGrid || (isList && values[0] === widthOf(board));
  if (values.length === 2)
    return (
      fits ||
      (values[0] === values[1] &&
        values[0] > 2 &&
        widthOf(board) > 0 &&
        !isBare(board, 2) &&
        !isBare(board, 3))
    );
  return (
    isGrid ||
    board?.shape === "squares" ||
    (isList && (!settings.isPuzzle || (fits && board.values[0] !== values[0])))
  );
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
      const isAbove = mayBeRow(below(parts), settings) && (isIndented || parts.peek()?.shape !== "gap");
      const isRuler =
        isAbove || text === rulerText || (isIndented && widthOf(below(parts)) === values.length + 1);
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
      if (part && !isOver && !isText(part)) [last, count] = [part, count + 1];
      return isOver ? undefined : parts.next();
    }
    const ahead = [first];
    for (
      let held = widthOf(first);
      !isOver && count <= 4 * ROWS_PER_SPAN && held < 1.2 * MAX_GRID_SIZE ** 2;
    ) {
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
    else if (first.shape !== "fault" && widthOf(first) !== 1) lastWidth = widthOf(first) || 1;
    loneNumber = undefined;
  }
}
