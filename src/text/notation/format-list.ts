// A list of solutions as one document, written while they are found.

import { fromColumns, fromSquareNumbers } from "../../problem/placement.ts";
import { columnsOf, type Shape } from "../../problem/problem.ts";
import { fundamentalSizeOn } from "../../problem/symmetry.ts";
import type { FormatName, FormatOptions } from "./format.ts";
import { joinChunks, placementChunks, requireFormat, separatorOf, writeOptions } from "./format.ts";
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

/** Up to this size a column has at most two digits. */
const LARGEST_TWO_DIGIT_SIZE = 99;
const CHUNK_LENGTH = 1 << 16;
const QUEEN_CODE = 0x51;

/** Lines of numbers written straight into bytes: strings would cost several times the search itself. */
function digitWriter(n: number, base: number, [open, between, close]: string[]): ListWriter {
  const encode = (text: string) => new TextEncoder().encode(text);
  const [opening, closing] = [encode(open), encode(close)];
  // Each column's digits and separator, ready to be stored as one 32-bit word.
  const texts = Array.from({ length: n }, (_, column) => `${column + base}${between}`);
  const wordOf = (text: string) => new DataView(encode(text.padEnd(4)).buffer).getInt32(0, true);
  const words = Int32Array.from(texts, wordOf);
  const widths = Uint8Array.from(texts, (text) => text.length);
  const bytes = new Uint8Array(CHUNK_LENGTH + 3 * n + 8);
  const view = new DataView(bytes.buffer);
  const chunks: Chunk[] = [];
  let length = 0;
  const cut = () => {
    chunks.push(bytes.slice(0, length));
    length = 0;
  };
  return {
    add(queens) {
      let end = length;
      for (let at = 0; at < opening.length; at++) bytes[end++] = opening[at];
      for (let row = 0; row < n; row++) {
        view.setInt32(end, words[queens[row]], true);
        end += widths[queens[row]];
      }
      end -= between.length;
      for (let at = 0; at < closing.length; at++) bytes[end++] = closing[at];
      length = end;
      if (length >= CHUNK_LENGTH) cut();
    },
    take() {
      if (length > 0) cut();
      return chunks.splice(0);
    },
  };
}

/** Grids as copies of the empty one, with the queens stamped in. `separator` stands between two. */
function stampWriter(n: number, empty: string, separator: string): ListWriter {
  const blank = new TextEncoder().encode(separator + empty);
  const squares = Int32Array.from((separator + empty).matchAll(/\./g), ({ index }) => index);
  const sheet = new Uint8Array(Math.ceil(CHUNK_LENGTH / blank.length) * blank.length);
  for (let at = 0; at < sheet.length; at += blank.length) sheet.set(blank, at);
  const chunks: Chunk[] = [];
  let [bytes, start, end] = [sheet.slice(), separator.length, 0];
  const cut = () => {
    if (end === 0) return;
    chunks.push(bytes.subarray(start, end));
    [bytes, start, end] = [sheet.slice(), 0, 0];
  };
  return {
    add(queens) {
      for (let row = 0; row < n; row++) bytes[end + squares[row * n + queens[row]]] = QUEEN_CODE;
      end += blank.length;
      if (end === bytes.length) cut();
    },
    take() {
      cut();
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
  const isPlain = n <= LARGEST_TWO_DIGIT_SIZE && !rules && !classSizes && !perColumn;
  if (isPlain && format === "list") return digitWriter(n, base, ["", " ", "\n"]);
  if (isPlain && format === "json") return digitWriter(n, 0, ["[", ",", "]\n"]);
  const separator = format === "csv" ? "" : separatorOf({ format }, n);
  if (isPlain && /^(grid|leetcode)$/.test(format))
    return stampWriter(n, joinChunks(placementChunks(fromColumns([], n), { format })), separator);
  const [axis, length] = perColumn ? ["column", columnsOf(shape)] : ["row", n];
  const names = () => Array.from({ length }, (_, at) => `${axis} ${at + base}`);
  let before = format === "csv" ? `${names()}${classSizes ? ",class size" : ""}\n` : "";
  const textOf = solutionText(shape, format, options, separator === "");
  const texts: string[] = [];
  return {
    add(queens) {
      texts.push(before + textOf(queens));
      before = separator;
    },
    take: () => (texts.length > 0 ? [texts.splice(0).join("")] : []),
  };
}
