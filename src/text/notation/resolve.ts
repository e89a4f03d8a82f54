import { isPeaceful } from "../../problem/attacks.ts";
import { EMPTY, type Square } from "../../problem/board.ts";
import { fromColumns, type Placement, transposeQueens } from "../../problem/placement.ts";
import { ambiguous, type BoardEntry, type Entry, offBoard, requireSize, unreadable } from "./entry.ts";
import type { Context, Run } from "./run.ts";
import { axisIn, type Numbers, spreadOf } from "./scan/numbers.ts";

// Turns a list or squares into a board: settles the base, the size and the orientation.

const CHESSBOARD = 8;

export function shift(values: Numbers, base: number): Numbers {
  if (base === 1) for (let at = 0; at < values.length; at++) if (values[at] !== EMPTY) values[at]--;
  return values;
}

function flip(rows: Numbers, n: number): Numbers {
  for (let at = 0; at < rows.length; at++) rows[at] = n - 1 - rows[at];
  return rows;
}

function oriented(list: Placement, { settings }: Context): Placement {
  const isFlipped = settings.origin === "bottom";
  if (!settings.perColumn && !isFlipped) return list;
  const { rows: entries, columns: positions } = transposeQueens(list);
  const [rows, columns] = settings.perColumn ? [entries, positions] : [positions, entries];
  return { ...list, rows: isFlipped ? flip(rows, list.n) : rows, columns };
}

function sizeFromSquares({ line, style, width, context }: Run, reach: number): number {
  const { settings, notes } = context;
  if (width >= reach && (reach > 3 || !settings.isPuzzle)) return reach;
  if (settings.isExact) throw ambiguous(line, "these squares do not show the board's size. Give `size`.");
  // Too few queens are incomplete at any size, and attack each other alike.
  const n = style === "chess" ? Math.max(reach, CHESSBOARD) : reach;
  notes.assume(line, `size ${n} assumed (else give \`size\`)`);
  return n;
}

function emptyBoard({ line, size, style, context }: Run): BoardEntry {
  if (size === undefined)
    throw unreadable(line, "these rules need a size, such as 8x8, or a board below them.");
  context.notes.format(style === "batch" ? "one size a line" : "a size");
  return { kind: "board", line, notation: "sizes", placement: fromColumns([], requireSize(line, size)) };
}

const NAMES: Record<string, string> = {
  asp: "answer-set facts",
  chess: "chess squares",
  batch: "a size, then pairs",
  digits: "digits run together",
  indexed: "numbered entries",
  loose: "numbered entries",
};

/** Boards of one style come from one program, so it remembers the base that each style has shown. */
export class Resolver {
  readonly #bases = { list: new Map<string, number>(), squares: new Map<string, number>() };
  /** For each base, the style of list that the notes last told of. */
  readonly #told: string[] = [];

  /** `isConclusive`: the numbers span a whole board, so the other base would put a queen off it. */
  #base({ kind, style, line, context }: Run, isConclusive: boolean, shown?: number) {
    const { settings, notes } = context;
    const bases = kind === "list" ? this.#bases.list : this.#bases.squares;
    if (settings.base !== undefined && !(settings.writesBase && isConclusive)) return settings.base;
    const earlier = bases.get(style);
    const base = earlier ?? shown;
    if (isConclusive && base !== (shown ?? base))
      throw ambiguous(line, `this board counts from ${shown}, an earlier one from ${base}. Give \`base\`.`);
    if (isConclusive && earlier === undefined && shown !== undefined) bases.set(style, shown);
    if (base !== undefined) return base;
    // In square brackets both bases are common. Other text counts from 1.
    if (style === "[" && settings.isExact)
      throw ambiguous(line, "the numbers may count from 0 or from 1. Give `base: 0` or `base: 1`.");
    notes.assume(line, "base 1 assumed (else give `base: 0`)");
    return 1;
  }

  entryOf(run: Run): Entry {
    return (
      run.entry ??
      (run.kind === "size" ? emptyBoard(run) : run.kind === "list" ? this.#list(run) : this.squares(run))
    );
  }

  /** It takes over the run's values. */
  #list(run: Run): BoardEntry {
    const { values, line, style, context } = run;
    const { settings, notes, size: stated = 0 } = context;
    const { length } = values;
    const { min, max, zeros, blanks, isPermutation } = run.spread;
    const isStated = stated >= length && stated >= max;
    const size = (settings.size ?? 0) >= length ? settings.size : isStated ? stated : undefined;
    const suggested = max === (size ?? length) ? 1 : zeros > 0 ? 0 : max === EMPTY ? 1 : undefined;
    const earlier = this.#bases.list.get(style);
    const isWhole = length === (size ?? length) && min <= 1 && max - min === length - 1;
    // A stray 0 among lists that count from 1 is an empty row, unless the list is a whole permutation.
    const isConclusive = isWhole && (min === 1 || zeros === 1) && (earlier === min || isPermutation);
    const mayBeBlanks = suggested === 0 && zeros > 1 && blanks === 0 && max > 0;
    if (mayBeBlanks && (settings.base ?? earlier) === undefined && max <= 2 * length) {
      const isAsLikely = isPeaceful(fromColumns(shift(values.slice(), 1), Math.max(length, max)));
      if (isAsLikely && (style === "" || settings.isPuzzle))
        throw ambiguous(line, "0 may be the first column (`base: 0`) or an empty row (`base: 1`).");
      if (isAsLikely) notes.assume(line, "0 as the first column (if it is an empty row, give `base: 1`)");
    }
    const base = this.#base(run, isConclusive, suggested);
    if (size !== undefined && max >= size + base) throw offBoard(line, max, size, base);
    const n = requireSize(line, size ?? Math.max(length, max + 1 - base));
    if (n > length && size === undefined) {
      if (settings.isPuzzle)
        throw ambiguous(line, `the list has ${length} entries but reaches ${max}. Give \`size\`.`);
      notes.assume(line, "the size from the largest entry (else give `size`)");
    }
    const origin = settings.origin === "bottom" ? ", from the bottom" : "";
    if (this.#told[base] !== style)
      notes.format(
        `${NAMES[style] ?? "a list"}, ${settings.perColumn ? "per column" : "per row"}, ${base}-based${origin}`,
      );
    this.#told[base] = style;
    if (base === 1 && zeros > 0) notes.format("0 as an empty row");
    if (n > length && size !== undefined && settings.size === undefined) notes.format(`size ${n} as stated`);
    const placement = oriented(fromColumns(shift(values, base), n), context);
    return { kind: "board", line, notation: "list", style, placement, base };
  }

  /** `known` is the base of the board that these squares belong to. */
  squares(run: Run, known?: number): BoardEntry {
    const { line, style, blocked, context } = run;
    const [firsts, seconds] = [axisIn(run.values, 0), axisIn(run.values, 1)];
    if (NAMES[style] === NAMES.indexed && blocked.length === 0 && spreadOf(firsts).isPermutation) {
      // The indexes and the values of numbered entries need not count from the same number.
      const [values, first] = [new Int32Array(firsts.length), firsts.includes(0) ? 0 : 1];
      for (let at = 0; at < values.length; at++) values[firsts[at] - first] = seconds[at];
      return this.#list(run.with({ kind: "list", values }));
    }
    const { settings, notes, size: stated = 0 } = context;
    const { min, max } = blocked.length > 0 ? spreadOf([...run.values, ...blocked]) : run.spread;
    const isOtherSize = settings.size !== undefined && firsts.length > settings.size && max > settings.size;
    const given = run.size ?? (isOtherSize ? undefined : settings.size);
    const size = given ?? (stated >= (settings.isPuzzle ? 1 : Math.max(max, 1)) ? stated : undefined);
    const reach = size ?? firsts.length;
    const suggested = min === 0 ? 0 : max === reach || max === EMPTY ? 1 : undefined;
    const usual = style === "batch" ? (settings.base ?? Math.min(min, 1)) : undefined;
    const fixed = style === "chess" || style === "asp" ? Math.min(min, 1) : usual;
    const base = fixed ?? known ?? this.#base(run, min <= 1 && max - min === reach - 1, suggested);
    const n = requireSize(line, size ?? sizeFromSquares(run, max + 1 - base));
    if (min < base || max >= n + base) throw offBoard(line, min < base ? min : max, n, base);
    const isSwapped = settings.columnFirst && style !== "chess" && style !== "named";
    const isFlipped = style === "chess" || settings.origin === "bottom";
    const [rows, columns] = isSwapped ? [seconds, firsts] : [firsts, seconds];
    for (const values of [rows, columns]) shift(values, base);
    const closed = Array.from({ length: blocked.length / 2 }, (_, at): Square => {
      const [row, column] = (isSwapped ? [1, 0] : [0, 1]).map((part) => blocked[2 * at + part] - base);
      return [isFlipped ? n - 1 - row : row, column];
    });
    const how = `${isSwapped ? "(column, row)" : "(row, column)"}, ${base}-based${isFlipped ? ", from the bottom" : ""}`;
    notes.format(`${NAMES[style] ?? "pairs"}, ${style === "chess" ? "rank 1 at the bottom" : how}`);
    if (closed.length > 0 && style !== "asp") notes.format("blocked squares by their label");
    const placement = { n, rows: isFlipped ? flip(rows, n) : rows, columns, blocked: closed, diagonals: [] };
    const notation = style === "asp" || style === "chess" || style === "batch" ? style : "pairs";
    return { kind: "board", line, notation, style, placement, base: style === "chess" ? undefined : base };
  }
}
