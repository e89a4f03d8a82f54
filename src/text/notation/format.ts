import { groupDigits, requireChoice, requireWhole } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { type Placement, type PlacementInput, queenCount, toPlacement } from "../../problem/placement.ts";
import { type Rules, wantedOf } from "../../problem/problem.ts";
import { attackCountText } from "./format-attacks.ts";
import { asp } from "./formats/asp.ts";
import { chess, fen } from "./formats/chess.ts";
import { cnf } from "./formats/cnf.ts";
import { cubeChunks, requireCubeFormat } from "./formats/cube.ts";
import { grid, leetcode, unicode } from "./formats/grid.ts";
import { json } from "./formats/json.ts";
import { dzn, param } from "./formats/models.ts";
import { csv, list, pairs } from "./formats/pairs.ts";
import { tikz } from "./formats/tikz.ts";
import { type Chunk, cannotHold, type WriteOptions, type Writer } from "./formats/writer.ts";

const WRITERS = { grid, unicode, list, pairs, chess, fen, json, csv, leetcode, tikz, param, dzn, asp, cnf };

export type FormatName = keyof typeof WRITERS;

const FORMAT_NAMES = Object.keys(WRITERS) as FormatName[];

export interface FormatOptions {
  /** Default `grid`. */
  format?: FormatName;
  /** The number of the first row and column in `list`, `pairs`, `csv` and `unicode`. Default 1. */
  base?: number;
  /** `list` gives the row of each column's queen. */
  perColumn?: boolean;
  /** The board's size, where the placement does not reach its edge. */
  size?: number;
  /** Write each square's attack count in place of the queens: as `grid`, `unicode`, `csv` or `json`. */
  attacks?: boolean;
  /** The first line of a cube's text. To read back, it must start with the shape, as in "4 × 4 × 4". */
  title?: string;
}

export interface FormatInfo extends Pick<Writer, "summary" | "maxSize" | "separator"> {
  readonly name: FormatName;
  /** Without the dot. A format with none is saved as `txt`. */
  readonly extensions: readonly string[];
}

/** The text formats that boards can be written in. */
export function formats(): FormatInfo[] {
  return FORMAT_NAMES.map((name) => {
    const { summary, extensions = [], maxSize, separator } = WRITERS[name];
    return { name, summary, extensions: [...extensions], maxSize, separator };
  });
}

export function writeOptions({ base = 1, perColumn = false }: FormatOptions): WriteOptions {
  return { base: requireWhole("The base", base, 0, 1), perColumn };
}

const writerOf = (format: FormatName): Writer => WRITERS[requireChoice("The format", format, FORMAT_NAMES)];

/** Refuses a format that cannot take a board of this shape. Call it before the work. */
export function requireFormat(
  format: FormatName,
  { n, dimensions = 2, rules }: { n: number; dimensions?: number; rules?: Rules },
): void {
  if (dimensions > 2) requireCubeFormat(format, n, dimensions);
  const { maxSize, underRules } = writerOf(format);
  if (dimensions <= 2 && n > maxSize) {
    const limit = `The ${format} format takes sizes up to ${groupDigits(maxSize)}, not ${groupDigits(n)}`;
    throw new NQueensError("too-large", `${limit}; list, pairs, csv and json take any.`);
  }
  const isSquare = (rules?.columns ?? rules?.place ?? rules?.regions ?? rules?.walls?.[0]) === undefined;
  if (rules && (!underRules || (underRules === "square" && !isSquare)))
    throw cannotHold(format, "these rules");
}

/** The text of a well-formed placement, in chunks of bounded size. */
export function placementChunks(placement: Placement, options: FormatOptions): Iterable<Chunk> {
  const [{ format = "grid" }, written] = [options, writeOptions(options)];
  if (options.attacks) return [attackCountText(placement, format, written.base)];
  if (placement.layers) return cubeChunks(placement, written.base, options.format, options.title);
  requireFormat(format, placement);
  const writer: Writer = WRITERS[format];
  const closed = placement.blocked[0] ? "blocked squares" : placement.diagonals[0] && "excluded diagonals";
  const isPuzzle = placement.rules && (closed || queenCount(placement) !== wantedOf(placement));
  if (isPuzzle && writer.underRules !== "board") throw cannotHold(format, "a puzzle with rules");
  if (writer.isQueensOnly && closed) throw cannotHold(format, closed);
  return writer.write(placement, written);
}

/** As `formatBoard`, in chunks of text or of ASCII bytes, for boards too large for one string. */
export function formatChunks(
  placement: PlacementInput,
  options: FormatOptions = {},
): Iterable<string | Uint8Array> {
  checkOptions("formatBoard", options);
  return placementChunks(toPlacement(placement, options.size), options);
}

const DECODER = /* @__PURE__ */ new TextDecoder();

export const joinChunks = (chunks: Iterable<Chunk>): string =>
  Array.from(chunks, (chunk) => (typeof chunk === "string" ? chunk : DECODER.decode(chunk))).join("");

/** Well within the longest string that JavaScript can hold. */
const MAX_STRING_SIZE = 10_000_000;

/** A placement or a board as text that ends in a line break. */
export function formatBoard(placement: PlacementInput, options: FormatOptions = {}): string {
  checkOptions("formatBoard", options);
  const checked = toPlacement(placement, options.size);
  if (checked.n <= MAX_STRING_SIZE) return joinChunks(placementChunks(checked, options));
  throw new NQueensError("too-large", `Past size ${groupDigits(MAX_STRING_SIZE)}, use formatChunks.`);
}

export function separatorOf(format: FormatName = "grid"): string {
  const { separator } = writerOf(format);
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
    if (count++ > 0) yield separatorOf(options.format);
    yield* placementChunks(placement, options);
  }
}
