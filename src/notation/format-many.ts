import { fromColumns, type PlacementInput, toPlacement } from "../board/placement.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { type FormatOptions, joinChunks, placementChunks, writeOptions, writerFor } from "./format.ts";
import type { Chunk } from "./formats/writer.ts";

export function separatorOf({ format = "grid" }: FormatOptions, n: number): string {
  const { separator } = writerFor(format, n);
  if (separator !== undefined) return separator;
  throw new NQueensError("unsupported", `The ${format} format holds only one board.`);
}

/** As `formatChunks`, for several boards, one after another, so that they read back. */
export function* formatMany(
  placements: Iterable<PlacementInput>,
  options: FormatOptions = {},
): Generator<Chunk> {
  checkOptions("formatBoard", options);
  let count = 0;
  for (const input of placements) {
    const placement = toPlacement(input, options.size);
    if (count++ > 0) yield separatorOf(options, placement.n);
    yield* placementChunks(placement, options);
  }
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
export function solutionFormatter(n: number, options: FormatOptions): SolutionFormatter {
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
