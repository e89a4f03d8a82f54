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

type SolutionText = (queens: ArrayLike<number>, classSize?: number) => string;

/** In `csv` a solution is one line, and in `json` one bare array. */
function solutionText(
  { format = "list", base, perColumn }: ListFormatOptions,
  separator: string,
): SolutionText {
  if (format === "json")
    return (queens, classSize) =>
      `${JSON.stringify(classSize ? { queens: Array.from(queens), classSize } : Array.from(queens))}\n`;
  const written = { format: format === "csv" ? "list" : format, base, perColumn } as const;
  const comment = format === "param" ? "$" : ["tikz", "dzn", "asp"].includes(format) ? "%" : "#";
  return (queens, classSize) => {
    const text = joinChunks(placementChunks(fromColumns(queens), written));
    if (format === "csv") return `${text.trimEnd().split(" ")}${classSize ? `,${classSize}` : ""}\n`;
    if (!classSize) return text;
    const note = `${comment} class of ${classSize}\n`;
    return separator === "" ? `${text.trimEnd()}  ${note}` : text + note;
  };
}

export function listWriter(n: number, options: ListFormatOptions): ListWriter {
  const [{ format = "list", perColumn, classSizes }, { base }] = [options, writeOptions(options)];
  const isPlain = n <= LARGEST_TWO_DIGIT_SIZE && !classSizes && !perColumn;
  if (isPlain && format === "list") return digitWriter(n, base, ["", " ", "\n"]);
  if (isPlain && format === "json") return digitWriter(n, 0, ["[", ",", "]\n"]);
  const separator = /^(csv|json)$/.test(format) ? "" : separatorOf({ format }, n);
  const nameOf = (_: unknown, at: number) => `${perColumn ? "column" : "row"} ${at + base}`;
  let before =
    format === "csv" ? `${Array.from({ length: n }, nameOf)}${classSizes ? ",class size" : ""}\n` : "";
  const textOf = solutionText(options, separator);
  const texts: string[] = [];
  return {
    add(queens) {
      texts.push(before + textOf(queens, classSizes ? fundamentalClassSize(queens) : undefined));
      before = separator;
    },
    take: () => (texts.length > 0 ? [texts.splice(0).join("")] : []),
  };
}
