// A list of solutions as one document, written while they are found.

import { EMPTY } from "../../problem/board.ts";
import { fromColumns, fromSquareNumbers } from "../../problem/placement.ts";
import { columnsOf, type Shape } from "../../problem/problem.ts";
import { fundamentalSizeOn } from "../../problem/symmetry.ts";
import type { FormatName, FormatOptions } from "./format.ts";
import { joinChunks, placementChunks, requireFormat, separatorOf, writeOptions } from "./format.ts";
import { CHUNK_BYTES } from "./formats/tuples.ts";
import { type Chunk, cannotHold } from "./formats/writer.ts";

export interface ListFormatOptions extends Pick<FormatOptions, "format" | "base" | "perColumn"> {
  /** For fundamental solutions: give the size of each one's class. */
  classSizes?: boolean;
}

interface ListWriter {
  add(queens: ArrayLike<number>): void;
  /** The text of what was added since the last call. */
  take(): Chunk[];
}

/** Puts one solution into the copy of a blank text that begins at `start`. */
type Stamp = (bytes: Uint8Array, start: number, queens: ArrayLike<number>) => void;

/** Up to this size a column has at most two digits. */
const LARGEST_TWO_DIGIT_SIZE = 99;
const ZERO_CODE = 0x30;
const QUEEN_CODE = 0x51;

/** Every solution has each column once, so its numbers take just the room of those in `blank`. */
function numberStamp(blank: string, n: number, base: number): Stamp {
  const offset = blank.search(/\d/);
  const between = blank.charCodeAt(offset + 1);
  return (bytes, start, queens) => {
    for (let row = 0, at = start + offset; row < n; row++) {
      const number = queens[row] + base;
      if (row > 0) bytes[at++] = between;
      // The units overwrite a leading zero. A branch would often be mispredicted.
      bytes[at] = ZERO_CODE + ((number / 10) | 0);
      at += Number(number > 9);
      bytes[at++] = ZERO_CODE + (number % 10);
    }
  };
}

function queenStamp(emptyGrid: string, n: number): Stamp {
  const squares = Int32Array.from(emptyGrid.matchAll(/\./g), ({ index }) => index);
  return (bytes, start, queens) => {
    for (let row = 0; row < n; row++) bytes[start + squares[row * n + queens[row]]] = QUEEN_CODE;
  };
}

/** Stamps solutions into a sheet of blanks, as bytes: strings would cost several times the search itself. */
function stampWriter(blank: string, separator: string, stamp: Stamp): ListWriter {
  const each = separator + blank;
  const sheet = new TextEncoder().encode(each.repeat(Math.ceil(CHUNK_BYTES / each.length)));
  const chunks: Chunk[] = [];
  let [bytes, start, end] = [sheet.slice(), separator.length, 0];
  const cut = () => {
    chunks.push(bytes.subarray(start, end));
    [bytes, start, end] = [sheet.slice(), 0, 0];
  };
  return {
    add(queens) {
      stamp(bytes, end + separator.length, queens);
      end += each.length;
      if (end === bytes.length) cut();
    },
    take() {
      if (end > 0) cut();
      return chunks.splice(0);
    },
  };
}

/** In `csv` a solution is one line, and in `json` one bare array, unless it must carry its rules. */
function solutionText({ n, rules }: Shape, format: FormatName, options: ListFormatOptions, isLine: boolean) {
  const written = { ...writeOptions(options), format: format === "csv" ? "list" : format } as const;
  const comment = format === "param" ? "$" : ["tikz", "dzn", "asp"].includes(format) ? "%" : "#";
  const sizeOf = options.classSizes ? fundamentalSizeOn({ n, rules }) : undefined;
  return (queens: ArrayLike<number>): string => {
    const classSize = sizeOf?.(queens);
    if (format === "json" && !rules)
      return `${JSON.stringify(classSize ? { queens: Array.from(queens), classSize } : Array.from(queens))}\n`;
    const placement = rules ? fromSquareNumbers({ n, rules }, queens) : fromColumns(queens);
    const text = joinChunks(placementChunks(placement, written));
    if (format === "csv") return `${text.trimEnd().split(" ")}${classSize ? `,${classSize}` : ""}\n`;
    if (!classSize) return text;
    if (format === "json") return `${JSON.stringify({ ...JSON.parse(text), classSize })}\n`;
    const note = `${comment} class of ${classSize}\n`;
    return isLine ? `${text.trimEnd()}  ${note}` : text + note;
  };
}

/** With walls a row may hold two queens, so the default is then pairs. */
export function listWriter(shape: Shape, options: ListFormatOptions): ListWriter {
  const [{ n, rules }, { base }] = [shape, writeOptions(options)];
  const { format = rules?.walls ? "pairs" : "list", perColumn, classSizes } = options;
  requireFormat(format, shape);
  if (rules?.walls && /^(list|csv)$/.test(format)) throw cannotHold(format, "two queens in one row");
  const separator = format === "csv" ? "" : separatorOf(format);
  const [axis, length] = perColumn ? ["column", columnsOf(shape)] : ["row", n];
  const names = () => Array.from({ length }, (_, at) => `${axis} ${at + base}`);
  let before = format === "csv" ? `${names()}${classSizes ? ",class size" : ""}\n` : "";
  const textOf = solutionText(shape, format, options, separator === "");
  const isPlain = n <= LARGEST_TWO_DIGIT_SIZE && !rules && !classSizes && !perColumn;
  if (isPlain && /^(list|json)$/.test(format)) {
    const blank = textOf(Array.from({ length: n }, (_, row) => row));
    return stampWriter(blank, separator, numberStamp(blank, n, format === "json" ? 0 : base));
  }
  if (isPlain && /^(grid|leetcode)$/.test(format)) {
    const blank = textOf(new Array(n).fill(EMPTY));
    return stampWriter(blank, separator, queenStamp(blank, n));
  }
  const texts: string[] = [];
  return {
    add(queens) {
      texts.push(before + textOf(queens));
      before = separator;
    },
    take: () => (texts.length > 0 ? [texts.splice(0).join("")] : []),
  };
}
