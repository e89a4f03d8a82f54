import { isPeaceful } from "../../../problem/attacks.ts";
import { fromColumns } from "../../../problem/placement.ts";
import { ambiguous, attempt, emptyBoard, faultOf, unreadable } from "../entry.ts";
import { isPermutation, type Numbers, spreadOf, unzip } from "../scan/numbers.ts";
import { type Draft, hasValues, isBare, type Parser, type Part, type Span } from "../span.ts";

// Homework files with one board a line: its size, and then a row and a column for each fixed queen.

const MAX_BATCH_SIZE = 10_000_000;

function isBatchLine(values: Numbers): boolean {
  if (values.length % 2 === 0 || values[0] < values[1] || values[0] > MAX_BATCH_SIZE) return false;
  const { max, blanks, zeros } = spreadOf(values);
  // With a 0 and one entry a row, it is a list that counts from 0.
  return blanks === 0 && values[0] === max && (zeros === 0 || max > values.length);
}

const isPeacefulList = (values: Numbers) => isPeaceful(fromColumns(values, values[0] + values.length));

function isPeacefulBatch(values: Numbers): boolean {
  const { firsts: rows, seconds: columns } = unzip(values, 1);
  return isPeaceful({ ...fromColumns(columns, values[0] + 1), rows });
}

/** A line may be a list too. Which it is shows only in the lines together. */
function readingOf({ head, neighbour, settings }: Span): "batch" | "list" | "either" {
  const { isPuzzle, isExact, size } = settings;
  if (!head.every((part) => isBare(part) && !part.isWhole)) return "list";
  const lines = head.map(({ values }) => values).filter(({ length }) => length > 1);
  const mayWrap = isPuzzle && head[1] && head[0].values.length > 4;
  if (mayWrap && isPermutation(head.flatMap(({ values }) => [...values]))) return "list";
  const shaped = lines.filter(isBatchLine);
  const misfits = lines.filter((values) => values[0] < spreadOf(values).max).length;
  const isLong = (values: Numbers) => values[0] > values.length;
  if (lines.length === 0 || 3 * misfits > Math.max(lines.length, 3)) return "list";
  if (shaped.length === 0) return isPuzzle && size === undefined && lines.every(isLong) ? "batch" : "list";
  const isAll = shaped.length === lines.length;
  const isWrongList = !isPuzzle && !lines[1] && lines[0].length === neighbour && !isPeacefulBatch(lines[0]);
  if (isAll && !isWrongList && lines.every((values) => values.length === 2 * values[0] + 1)) return "batch";
  if (isPuzzle) {
    if (shaped.some((values) => values[0] !== (size ?? values[0]))) return "list";
    if (shaped.some((values) => values[0] !== values.length)) return "batch";
    return misfits > 0 ? "list" : shaped.some(isPeacefulList) ? "either" : "batch";
  }
  if (size !== undefined || !isAll || !shaped.some(isLong)) return "list";
  if (lines.length > 1) return "batch";
  return isExact || isPeacefulList(lines[0]) !== isPeacefulBatch(lines[0]) ? "either" : "list";
}

export const isBatch = (span: Span) => readingOf(span) !== "list";

function draftOf({ values, line }: Part, span: Span): Draft {
  const { from } = span.settings;
  const [start, size] = [values.length % 2, values[0]];
  if (values.length === 1) span.notes.format("one size a line");
  if (values.length === 1) return emptyBoard(line, size);
  if (spreadOf(values).blanks > 0 || (start === 0 && from !== "pairs" && from !== "blocked"))
    throw unreadable(line, "a batch line is a size, then a row and a column per queen. A number is missing.");
  const [queens, blocked] = from === "blocked" ? [[], values.slice(start)] : [values.slice(start), []];
  const squares = { kind: "squares", line, ...unzip(queens), blocked } as const;
  if (start === 0) return { ...squares, notation: "pairs", what: "pairs", style: "" };
  return { ...squares, notation: "batch", what: "a size, then pairs", style: "batch", size };
}

function* parse(span: Span): Generator<Draft> {
  const isOpen = !/batch|pairs|blocked/.test(span.settings.from ?? "") && readingOf(span) === "either";
  const message = 'this may be a list (`from: "list"`), or a size and then pairs (`from: "batch"`).';
  for (const part of span.parts)
    if (isOpen && hasValues(part)) yield faultOf(ambiguous(part.line, message));
    else if (hasValues(part)) yield attempt(part.line, () => draftOf(part, span));
}

export const batch: Parser = { takes: (part) => isBare(part), parse };
export const sizes: Parser = { takes: (part) => isBare(part, 1), parse };
