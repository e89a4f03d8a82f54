import type { Line, Lines } from "./lines.ts";
import { isPermutation, type Numbers, scanNumbers, spreadOf } from "./numbers.ts";
import { faultPiece, type NumbersPiece, type Piece } from "./pieces.ts";
import { ambiguous, type Reading, unreadable } from "./reading.ts";

// Layouts in which the numbers of a line are not one list: there is a counter too, several lists, or half a board.

/** People lay out small boards only, and this keeps the patterns off the long lists. */
const MAX_TEXT = 5000;

const isCounted = (values: Numbers) => values.length > 4 && values[0] <= 1 && isPermutation(values.slice(1));

/**
 * Takes the counter off lines like "1   2 4 1 3", and skips a data frame's "0 1 2 3" above them.
 * The first list must be whole and the next line must count on, or a wrong board would lose a queen.
 */
export function withoutCounter(piece: NumbersPiece, lines: Lines, reading: Reading): Piece {
  const { values, line } = piece;
  const { counter, options } = reading;
  if (counter?.next !== values[0] || counter.width !== values.length) {
    reading.counter = undefined;
    if (values[0] > 1 || values.length > MAX_TEXT || options.from !== undefined) return piece;
    if (options.size === values.length && !piece.isIndented) return piece;
    const isRuler = piece.isIndented && values.every((value, at) => value === values[0] + at);
    if (!isRuler && !isCounted(values)) return piece;
    const below = scanNumbers(lines.peek(1)[0]?.text ?? "") ?? [];
    if (isRuler && below.length === values.length + 1 && isCounted(below)) {
      reading.counter = { next: below[0], width: below.length };
      return { kind: "prose", line };
    }
    if (isRuler || options.size === values.length) return piece;
    if (below.length !== values.length || below[0] !== values[0] + 1 || isPermutation(values)) return piece;
  }
  reading.counter = { next: values[0] + 1, width: values.length };
  reading.note('the first number of each line as a counter (else give `from: "list"`)');
  return { ...piece, values: values.slice(1) };
}

const LIST_THEN_SIGN = /^\s*\d+(?: +\d+){3,} *([|;,/])(?= *\d)|^\s*\d+(?:, ?\d+){3,} *([|;/])(?= *\d)/;

/** Several lists on a line, as in "2 4 1 3 | 3 1 4 2", unless they are the parts of one. */
export function listsInLine({ text, number: line }: Line): Piece[] | undefined {
  const found = text.length > MAX_TEXT || !/[|;,/]/.test(text) ? null : LIST_THEN_SIGN.exec(text);
  if (!found) return undefined;
  const lists = text
    .split(found[1] ?? found[2])
    .filter((part) => part.trim() !== "")
    .map((part) => scanNumbers(part) ?? []);
  if (lists.some((values) => values.length < 3 || spreadOf(values).max < 2)) return undefined;
  if (isPermutation(lists.flatMap((values) => [...values]))) return undefined;
  return lists.flatMap((values): Piece[] => [
    { kind: "numbers", line, values, bracket: "" },
    { kind: "edge", line },
  ]);
}

const HALF = /^\s*(?:(rows?)|col(?:umn)?s?)\s*[:=,;\t]\s*[[(]?(\d[\d ,;\t]*)[\])]?\s*$/i;

function halfOf(text: string) {
  const [, row, digits] = (text.length > MAX_TEXT ? null : HALF.exec(text)) ?? [];
  const values = digits === undefined ? undefined : scanNumbers(digits);
  return values && { isRows: row !== undefined, values };
}

/** The rows on one line and their columns on the next, as in a turned table or PowerShell's Format-List. */
export function rowsThenColumns({ text, number: line }: Line, lines: Lines): Piece[] | undefined {
  const upper = halfOf(text);
  const lower = upper && halfOf(lines.peek(1)[0]?.text ?? "");
  if (!upper || !lower || upper.isRows === lower.isRows) return undefined;
  const [rows, columns] = upper.isRows ? [upper.values, lower.values] : [lower.values, upper.values];
  // "Rows: 8" and "Columns: 8" give a size.
  if (rows.length === 1 && /^\s*\w+s\b/i.test(text)) return undefined;
  lines.next();
  if (rows.length !== columns.length)
    return [
      faultPiece(line, unreadable(line, `there are ${rows.length} rows for ${columns.length} columns.`)),
    ];
  const values = [...rows].flatMap((row, at) => [row, columns[at]]);
  return [{ kind: "pairs", line, style: "named", values, isWhole: rows.length > 1 }];
}

/** Numbers under the lone heading "row" are a table that lost its columns, unless they are a list per column. */
export function rowsAlone({ text, number: line }: Line, lines: Lines, reading: Reading): Piece[] | undefined {
  if (!/^\s*"?rows?"?\s*$/i.test(text) || reading.options.perColumn) return undefined;
  if (!/^\s*"?\d+"?\s*$/.test(lines.peek(1)[0]?.text ?? "")) return undefined;
  const message = "there are rows but no columns. If they are the row of each column, give `perColumn`.";
  return [faultPiece(line, ambiguous(line, message))];
}
