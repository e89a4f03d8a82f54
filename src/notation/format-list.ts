// A list of solutions as one document, written while they are found.

import { fromColumns } from "../board/placement.ts";
import { fundamentalClassSize } from "../board/symmetry.ts";
import { type FormatOptions, joinChunks, placementChunks, separatorOf, writeOptions } from "./format.ts";
import type { Chunk } from "./formats/writer.ts";

export interface ListFormatOptions extends Pick<FormatOptions, "format" | "base" | "perColumn"> {
  /** For fundamental solutions: give the size of each one's class. */
  classSizes?: boolean;
}

export interface ListWriter {
  add(queens: ArrayLike<number>): void;
  /** The text of what was added since the last call. */
  take(): Chunk[];
}

/** Up to this size a column has at most two digits. */
const LARGEST_TWO_DIGIT_SIZE = 99;
const CHUNK_LENGTH = 1 << 16;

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

/** Gives the text of each solution in turn, with any header or separator that must come before it. */
type SolutionFormatter = (queens: ArrayLike<number>, classSize?: number) => string;

function csvFormatter(n: number, options: FormatOptions): SolutionFormatter {
  const [axis, { base }] = [options.perColumn ? "column" : "row", writeOptions(options)];
  const names = Array.from({ length: n }, (_, at) => `${axis} ${at + base}`);
  let count = 0;
  return (queens, classSize) => {
    const line = joinChunks(placementChunks(fromColumns(queens), { ...options, format: "list" }));
    const [name, size] = classSize === undefined ? ["", ""] : [",class size", `,${classSize}`];
    return `${count++ === 0 ? `${names}${name}\n` : ""}${line.trimEnd().split(" ")}${size}\n`;
  };
}

const jsonLine = (queens: number[], classSize?: number) =>
  `${JSON.stringify(classSize === undefined ? queens : { queens, classSize })}\n`;

/** For a list of solutions of size n. In `csv` each is one line, and in `json` one bare array. */
function solutionFormatter(n: number, options: FormatOptions): SolutionFormatter {
  const { format = "grid" } = options;
  const separator = separatorOf(options, n);
  if (format === "csv") return csvFormatter(n, options);
  if (format === "json") return (queens, classSize) => jsonLine(Array.from(queens), classSize);
  const comment = format === "param" ? "$" : ["tikz", "dzn", "asp"].includes(format) ? "%" : "#";
  let before = "";
  return (queens, classSize) => {
    const text = before + joinChunks(placementChunks(fromColumns(queens), options));
    before = separator;
    if (classSize === undefined) return text;
    const note = `${comment} class of ${classSize}\n`;
    return separator === "" ? `${text.trimEnd()}  ${note}` : text + note;
  };
}

export function listWriter(n: number, options: ListFormatOptions): ListWriter {
  const { format = "list", base, perColumn, classSizes } = options;
  const isPlain = n <= LARGEST_TWO_DIGIT_SIZE && !classSizes && !perColumn;
  if (isPlain && format === "list") return digitWriter(n, writeOptions({ base }).base, ["", " ", "\n"]);
  if (isPlain && format === "json") return digitWriter(n, 0, ["[", ",", "]\n"]);
  const textOf = solutionFormatter(n, { format, base, perColumn });
  const texts: string[] = [];
  return {
    add: (queens) => void texts.push(textOf(queens, classSizes ? fundamentalClassSize(queens) : undefined)),
    take: () => (texts.length > 0 ? [texts.splice(0).join("")] : []),
  };
}
