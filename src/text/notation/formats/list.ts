import { EMPTY, MAX_SIZE } from "../../../problem/board.ts";
import { columnsByRow, transposeQueens } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";
import { ambiguous, faultOf, pastLimit, unreadable } from "../entry.ts";
import { askAbout } from "../marks.ts";
import { isPermutation, joinNumbers, NumberList, type Numbers, spreadOf } from "../scan/numbers.ts";
import { type Draft, hasValues, isBare, type Parser, type Part, type Span } from "../span.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { type Chunk, cannotHold, type Writer } from "./writer.ts";

/** Columns as digits, with a mark for an empty row. */
export function* columnChunks(
  columns: ArrayLike<number>,
  base: number,
  { between, empty }: { between: string; empty: string },
): Generator<Chunk> {
  const buffer = new ByteBuffer(columns.length);
  const fill = (from: number) => {
    let row = from;
    for (; row < columns.length && !buffer.isFull; row++) {
      if (row > 0) buffer.text(between);
      if (columns[row] === EMPTY) buffer.text(empty);
      else buffer.number(columns[row] + base);
    }
    return row;
  };
  for (let row = 0; row < columns.length; yield buffer.take()) row = fill(row);
}

export const list: Writer & Parser = {
  summary: "the column of each row's queen: 2 4 1 3",
  maxSize: MAX_SIZE,
  isQueensOnly: true,
  underRules: "queens",
  separator: "",
  *write(placement, { base, perColumn }) {
    const columns = columnsByRow(
      perColumn ? { ...transposeQueens(placement), n: columnsOf(placement) } : placement,
    );
    if (!columns) throw cannotHold("list", `two queens in one ${perColumn ? "column" : "row"}`);
    yield* columnChunks(columns, base, { between: " ", empty: "_" });
    yield "\n";
  },
  takes: (part) => hasValues(part) && (part.shape === "numbers" || part.values.length === 2),
  parse: (span) =>
    (span.head.every((part) => isBare(part, 1) && !part.isWhole) ? parseColumn : parseLines)(span),
};

/** Two numbers alone, which can only be a board of size 2. */
export function isShortList({ head, settings, size, loneNumber }: Span): boolean {
  const [{ values, style, isWhole, label }] = head;
  const isPlain = head.length === 1 && values.length === 2 && /^\[?$/.test(style) && !isWhole && !label;
  return isPlain && spreadOf(values).max <= 2 && (settings.size ?? size ?? loneNumber ?? 2) === 2;
}

export function listDraft({ line, style, label }: Part, values: Numbers, what = "a list"): Draft {
  return { kind: "list", line, notation: "list", what, style, values, label };
}

/** The list, unless its label or the size of its entries shows that it is no board. */
function checked(part: Part, { settings, notes, size, head, neighbour }: Span, what?: string): Draft[] {
  const { values, label, line } = part;
  if (label?.role === "blocked")
    return [faultOf(unreadable(line, "write blocked squares as pairs, like (1,2)."))];
  const reach = Math.max(values.length, settings.size ?? size ?? 0);
  const isUnknown = label?.role === "unknown";
  if (settings.from || !(isUnknown || spreadOf(values).max > reach)) return [listDraft(part, values, what)];
  const shareAbove = (limit: number) => values.filter((value) => value > limit).length / values.length;
  const isPeer = (other: Part) => other.values.length === values.length && other.label?.text !== label?.text;
  const mayBeBoard = !shareAbove(3 * reach) && (neighbour === values.length || head.slice(0, 9).some(isPeer));
  const isOff = isUnknown && shareAbove(reach) >= 0.5;
  if ((isOff && !mayBeBoard) || (isUnknown && (settings.queenMark?.length ?? 0) > 2)) return notes.skip(line);
  if (isUnknown && settings.isPuzzle && !isPermutation(values)) return [faultOf(askAbout(label.text, line))];
  const advice = isOff ? 'give `from: "list"`, or else the boards\' own label as `queenMark`' : "give `size`";
  const message = `these numbers are too large for so short a list. If it is a board, ${advice}.`;
  const isTooLarge = isOff || shareAbove(3 * reach) > 0.5;
  return [isTooLarge ? faultOf(ambiguous(line, message)) : listDraft(part, values, what)];
}

const digitsOf = ({ text }: Part) => Array.from(text, Number);

/** One number a line: lists with their digits run together, one list down a column, or counts beside boards. */
function* parseColumn(span: Span): Generator<Draft> {
  const { head, settings, notes, neighbour } = span;
  const isAlone = neighbour + notes.skipped === 0;
  const spelled = head.map(digitsOf).filter(({ length }) => length >= 4 && length <= 10);
  const lists = spelled.filter((digits) => spreadOf(digits).max <= digits.length);
  const isSpelled =
    head.length - spelled.length <= 2 && (lists.length > Number(!isAlone) || lists.some(isPermutation));
  const column = new NumberList();
  for (const part of span.parts) {
    if (!hasValues(part)) continue;
    if (!isSpelled) column.push(part.values[0]);
    else if (part.text.length < lists[lists.length >> 1].length - 1) notes.skip(part.line, part.values[0]);
    else yield listDraft({ ...part, style: "digits" }, digitsOf(part), "digits run together");
    if (column.length > MAX_SIZE) throw pastLimit(part.line, MAX_SIZE, "numbers in a list");
  }
  const [{ values, length }, [first]] = [column, head];
  // A lone 1 amid words is a count, and a lone 0 is "no solutions".
  const isTiny = length === 1 ? values[0] === (settings.base ?? 1) : spreadOf(values).max <= length;
  if (length > 4 && values[0] === length - 1 && isPermutation(values.subarray(1)))
    yield listDraft(first, values.subarray(1), "a size, then a list down a column");
  else if (length > 3) yield* checked({ ...first, values }, span, "a list down a column");
  else if (length > 0 && ((isTiny && isAlone) || (settings.from === "list" && neighbour === 0)))
    yield listDraft(first, length === 1 ? digitsOf(first) : values);
  else if (isAlone && values.join() === "0")
    notes.statements.push({ kind: "total", line: first.line, count: 0n });
  else for (const part of head.slice(0, length)) notes.skip(part.line, part.values[0]);
}

/** Whether each line begins with its own number. One list must be whole, or a wrong board would lose a queen. */
function hasCounter({ head, settings }: Span): boolean {
  const [start, { length }] = [head[0].values[0], head[0].values];
  const counts = (part: Part, at: number) =>
    isBare(part) && part.values[0] === start + at && !isPermutation(part.values);
  const mayCount = head.length > 1 && length > 4 && start <= 1 && !settings.from && settings.size !== length;
  return mayCount && head.every(counts) && head.some(({ values }) => isPermutation(values.slice(1)));
}

/** Lines that each reach past their own end are one wrapped list, short lists, or a table of something else. */
function joined(lines: readonly Part[], span: Span): Draft[] {
  const all = lines.length > 1 ? joinNumbers(lines.map(({ values }) => Int32Array.from(values))) : [];
  if (lines.length > 1 && isPermutation(all)) return [listDraft(lines[0], all, "a list over several lines")];
  const { from, size = span.size } = span.settings;
  const wide = lines.filter(({ values }) => values.length > 1);
  const isThird = wide.length > 1 && wide.every(({ values }) => values.length <= 3);
  const isTable = wide.length > 2 && size === undefined && 2 * wide.length > span.head.length;
  const what = isThird ? "pairs with a third column" : "a table of other numbers";
  const message = `this looks like ${what}. If each line is a board, give \`from: "list"\`.`;
  if (!from && !lines[0].label && (isThird || isTable)) return [faultOf(ambiguous(lines[0].line, message))];
  return lines.flatMap((part) =>
    part.values.length > 1 ? checked(part, span) : span.notes.skip(part.line, part.values[0]),
  );
}

const MAX_WRAPPED_LINES = 100_000;

function* parseLines(span: Span): Generator<Draft> {
  const isCounted = hasCounter(span);
  if (isCounted) span.notes.assume(span.head[0].line, 'a counter on each line (else give `from: "list"`)');
  const hasThird = span.settings.isPuzzle && span.head.every((part) => isBare(part, 3));
  const held: Part[] = [];
  for (const part of span.parts) {
    const values = isCounted ? part.values.slice(1) : part.values;
    const mayWrap = isBare(part) && !part.isWhole && !isCounted && held.length < MAX_WRAPPED_LINES;
    const isOpen =
      mayWrap && (held[0] || hasThird || values.length < 2 || spreadOf(values).max > values.length);
    if (held[0] && (!isOpen || (part.label && part.label !== held[0].label)))
      yield* joined(held.splice(0), span);
    if (isOpen) held.push(part);
    else if (hasValues(part)) yield* checked(isCounted ? { ...part, values } : part, span);
  }
  if (held[0]) yield* joined(held, span);
}
