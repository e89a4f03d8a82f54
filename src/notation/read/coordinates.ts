import { isPeaceful } from "../../board/attacks.ts";
import { EMPTY } from "../../board/board.ts";
import { fromColumns, type Placement, transposeQueens } from "../../board/placement.ts";
import { isPermutation, type Numbers, type Spread, spreadOf } from "./numbers.ts";
import { ambiguous, type Reading, requireSize, unreadable } from "./reading.ts";

// Turns numbers as written into squares: settles the base, the size and the orientation.

interface Evidence {
  readonly line: number;
  /** Boards of one style come from one program, and so share a base. */
  readonly style: string;
  /** The base that the numbers suggest, if any. */
  readonly suggested: number | undefined;
  /** They span a whole board, so that the other base would put a queen off it. */
  readonly isConclusive: boolean;
  /** In square brackets, where both bases are common. Other text counts from 1. */
  readonly isArray: boolean;
}

export function chooseBase(
  { line, style, suggested, isConclusive, isArray }: Evidence,
  reading: Reading,
): number {
  const given = reading.options.base;
  // To `show`, the flag sets the output's base too, so that it can convert from one to the other.
  if (given !== undefined && !(reading.purpose === "show" && isConclusive)) return given;
  const earlier = reading.bases.get(style);
  if (isConclusive && suggested !== undefined) {
    if (earlier === undefined) reading.bases.set(style, suggested);
    else if (earlier !== suggested)
      throw ambiguous(
        line,
        `this board counts from ${suggested}, but an earlier one from ${earlier}. Give \`base\`.`,
      );
    return suggested;
  }
  const base = earlier ?? suggested;
  if (base !== undefined) return base;
  if (isArray && reading.purpose !== "check")
    throw ambiguous(line, "the numbers may count from 0 or from 1. Give `base: 0` or `base: 1`.");
  reading.note("base 1 assumed (else give `base: 0`)");
  return 1;
}

export function offBoard(line: number, value: number, n: number, base: number): Error {
  return unreadable(
    line,
    `${value} is off a board of size ${n}, which runs from ${base} to ${n - 1 + base}.`,
  );
}

export function shift(values: Numbers, base: number): Numbers {
  if (base === 1) for (let at = 0; at < values.length; at++) if (values[at] !== EMPTY) values[at]--;
  return values;
}

export function flip(rows: Numbers, n: number): Numbers {
  for (let at = 0; at < rows.length; at++) rows[at] = n - 1 - rows[at];
  return rows;
}

/** Whether the list is as likely a partial one that counts from 1, with 0 for each empty row. */
function mayUseZeroAsBlank(values: Numbers, { zeros, blanks, max }: Spread): boolean {
  if (zeros < 2 || blanks > 0 || max === 0) return false;
  return isPeaceful(fromColumns(shift(values.slice(), 1), Math.max(values.length, max)));
}

function listBase(
  values: Numbers,
  spread: Spread,
  n: number,
  bracket: string,
  line: number,
  reading: Reading,
): number {
  const { min, max, zeros } = spread;
  const suggested = max === n ? 1 : zeros > 0 ? 0 : max === EMPTY ? 1 : undefined;
  const isWhole = values.length === n && min <= 1 && max - min === n - 1;
  const style = `list${bracket}`;
  // A stray 0 among lists that count from 1 is an empty row, unless the list is a whole permutation.
  const isConclusive =
    isWhole && (min === 1 || zeros === 1) && (reading.bases.get(style) === min || isPermutation(values));
  if (
    suggested === 0 &&
    reading.options.base === undefined &&
    !reading.bases.has(style) &&
    mayUseZeroAsBlank(values, spread)
  ) {
    if (bracket === "" || reading.purpose === "solve")
      throw ambiguous(line, "0 may be the first column (`base: 0`) or an empty row (`base: 1`).");
    reading.note("0 as the first column (if it is an empty row, give `base: 1`)");
  }
  return chooseBase({ line, style, suggested, isConclusive, isArray: bracket === "[" }, reading);
}

function oriented(list: Placement, { options }: Reading): Placement {
  const isFlipped = options.origin === "bottom";
  if (!options.perColumn && !isFlipped) return list;
  const { rows: entries, columns: positions } = transposeQueens(list);
  const [rows, columns] = options.perColumn ? [entries, positions] : [positions, entries];
  return { ...list, rows: isFlipped ? flip(rows, list.n) : rows, columns };
}

/** Adds the board that a list of one number per row stands for. It takes over `values`. */
export function readList(
  values: Numbers,
  bracket: string,
  line: number,
  reading: Reading,
  what = "a list",
): void {
  const { options, statedSize = 0 } = reading;
  const spread = spreadOf(values);
  const fits = (size: number | undefined) => (size !== undefined && size >= values.length ? size : undefined);
  const size = fits(options.size) ?? (spread.max <= statedSize ? fits(statedSize) : undefined);
  const base = listBase(values, spread, size ?? values.length, bracket, line, reading);
  const reach = spread.max + 1 - base;
  if (size !== undefined && reach > size) throw offBoard(line, spread.max, size, base);
  const n = requireSize(line, size ?? Math.max(values.length, reach));
  if (n > values.length && size === undefined) {
    if (reading.purpose === "solve")
      throw ambiguous(
        line,
        `the list has ${values.length} entries but reaches ${spread.max}, so its size is unknown. Give \`size\`.`,
      );
    reading.note("the size from the largest entry (else give `size`)");
  }
  const direction = options.perColumn ? "per column" : "per row";
  reading.note(
    `${what}, ${direction}, ${base}-based${options.origin === "bottom" ? ", from the bottom" : ""}`,
  );
  if (base === 1 && spread.zeros > 0) reading.note("0 as an empty row");
  if (n > values.length && size !== undefined && options.size === undefined)
    reading.note(`size ${n} as stated`);
  reading.addBoard(line, "list", oriented(fromColumns(shift(values, base), n), reading));
}
