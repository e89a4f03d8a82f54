import type { Square } from "../../board/board.ts";
import { chooseBase, flip, offBoard, shift } from "./coordinates.ts";
import type { Notation } from "./notations.ts";
import { type Numbers, spreadOf } from "./numbers.ts";
import type { PairsPiece } from "./pieces.ts";
import { ambiguous, type Reading, requireSize } from "./reading.ts";

/** The pairs of one board, as they were written. */
export interface Pairs {
  readonly line: number;
  readonly style: PairsPiece["style"] | "batch";
  readonly firsts: Numbers;
  readonly seconds: Numbers;
  /** First, second, first, second, and so on. */
  readonly blocked?: readonly number[];
  /** The size, where it was written with the pairs. */
  readonly size?: number;
}

const CHESSBOARD = 8;

function sizeFromSquares({ line, style, firsts }: Pairs, reach: number, reading: Reading): number {
  if (firsts.length >= reach && (reach > 3 || reading.purpose !== "solve")) return reach;
  const { loneNumber = 0 } = reading;
  if (loneNumber >= reach) {
    reading.note("the number before the queens as the size");
    return loneNumber;
  }
  if (reading.purpose !== "check")
    throw ambiguous(line, "these squares do not show the board's size. Give `size`.");
  // Too few queens are incomplete at any size, and attack each other alike.
  const n = style === "chess" ? Math.max(reach, CHESSBOARD) : reach;
  reading.note(`size ${n} assumed (else give \`size\`)`);
  return n;
}

function pairBase(
  { line, style, firsts }: Pairs,
  min: number,
  max: number,
  size: number | undefined,
  reading: Reading,
): number {
  if (style === "chess") return 1;
  if (style === "asp") return min === 0 ? 0 : 1;
  if (style === "batch") return reading.options.base ?? (min === 0 ? 0 : 1);
  const n = size ?? firsts.length;
  const suggested = min === 0 ? 0 : max === n || firsts.length === 0 ? 1 : undefined;
  const isConclusive = min <= 1 && max - min === n - 1;
  return chooseBase(
    { line, style: `pairs${style}`, suggested, isConclusive, isArray: style === "[" },
    reading,
  );
}

const NAMES: Partial<Record<Pairs["style"], [Notation, string]>> = {
  asp: ["asp", "answer-set facts"],
  batch: ["batch", "a size, then pairs"],
};

/** Adds the board that pairs stand for. It takes over their arrays. */
export function readPairs(pairs: Pairs, reading: Reading): void {
  const { line, style, firsts, seconds, blocked = [] } = pairs;
  const { options, statedSize = 0 } = reading;
  const { min, max } = spreadOf(firsts, seconds, blocked as number[]);
  const isOtherSize = options.size !== undefined && firsts.length > options.size && max > options.size;
  const size =
    pairs.size ??
    (isOtherSize ? undefined : options.size) ??
    (statedSize >= Math.max(max, 1) ? statedSize : undefined);
  const base = pairBase(pairs, min, max, size, reading);
  const n = requireSize(line, size ?? sizeFromSquares(pairs, max + 1 - base, reading));
  if (min < base || max >= n + base) throw offBoard(line, min < base ? min : max, n, base);
  const isSwapped = options.columnFirst && style !== "chess" && style !== "named";
  const isFlipped = style === "chess" || options.origin === "bottom";
  const [rows, columns] = (isSwapped ? [seconds, firsts] : [firsts, seconds]).map((values) =>
    shift(values, base),
  );
  const squares = Array.from({ length: blocked.length / 2 }, (_, at): Square => {
    const [row, column] = (isSwapped ? [1, 0] : [0, 1]).map((part) => blocked[2 * at + part] - base);
    return [isFlipped ? n - 1 - row : row, column];
  });
  const [notation, name] = NAMES[style] ?? ["pairs", "pairs"];
  const order = isSwapped ? "(column, row)" : "(row, column)";
  reading.note(
    style === "chess"
      ? "chess squares, rank 1 at the bottom"
      : `${name}, ${order}, ${base}-based${isFlipped ? ", from the bottom" : ""}`,
  );
  const placement = { n, rows: isFlipped ? flip(rows, n) : rows, columns, blocked: squares, diagonals: [] };
  reading.addBoard(line, style === "chess" ? "chess" : notation, placement);
}

/** Splits first, second, first, second, … from `start` on. */
export function unzip(values: Numbers, start = 0): { firsts: Int32Array; seconds: Int32Array } {
  const part = (offset: number) =>
    Int32Array.from({ length: (values.length - start) >> 1 }, (_, at) => values[start + 2 * at + offset]);
  return { firsts: part(0), seconds: part(1) };
}
