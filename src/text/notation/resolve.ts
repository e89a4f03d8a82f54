import { isPeaceful } from "../../problem/attacks.ts";
import { EMPTY, type Square } from "../../problem/board.ts";
import { fromColumns, type Placement, transposeQueens } from "../../problem/placement.ts";
import { ambiguous, type BoardEntry, offBoard, requireSize } from "./entry.ts";
import { meaningsOf } from "./marks.ts";
import { isPermutation, type Numbers, spreadOf } from "./scan/numbers.ts";
import type { Context, ListDraft, SquaresDraft } from "./span.ts";

// Turns a draft into a board: settles the base, the size, the orientation and the marks.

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

function sizeFromSquares({ line, style, firsts }: SquaresDraft, reach: number, context: Context): number {
  const { settings, notes, loneNumber = 0 } = context;
  if (firsts.length >= reach && (reach > 3 || !settings.isPuzzle)) return reach;
  if (loneNumber >= reach) notes.format("the number before the queens as the size");
  if (loneNumber >= reach) return loneNumber;
  if (settings.isExact) throw ambiguous(line, "these squares do not show the board's size. Give `size`.");
  // Too few queens are incomplete at any size, and attack each other alike.
  const n = style === "chess" ? Math.max(reach, CHESSBOARD) : reach;
  notes.assume(line, `size ${n} assumed (else give \`size\`)`);
  return n;
}

export function resolveGrid(cells: readonly string[][], line: number, context: Context): BoardEntry {
  const { notes, size = cells.length } = context;
  notes.format("a grid");
  const meanings = meaningsOf(cells, line, context);
  const [rows, columns, blocked]: [number[], number[], Square[]] = [[], [], []];
  for (const [row, marks] of cells.entries())
    for (let column = 0; column < marks.length; column++) {
      const meaning = meanings.get(marks[column]);
      if (meaning === "blocked") blocked.push([row, column]);
      else if (meaning === "queen") columns[rows.push(row) - 1] = column;
    }
  if (size !== cells.length) notes.format(`size ${cells.length}, though ${size} was stated`);
  const placement = { n: cells.length, rows, columns, blocked, diagonals: [] };
  return { kind: "board", line, notation: "grid", placement };
}

/** Boards of one style come from one program, so it remembers the base that each style has shown. */
export class Resolver {
  readonly #bases = { list: new Map<string, number>(), squares: new Map<string, number>() };

  /** `isConclusive`: the numbers span a whole board, so the other base would put a queen off it. */
  #base(draft: ListDraft | SquaresDraft, context: Context, isConclusive: boolean, shown?: number) {
    const [{ kind, style, line }, { settings, notes }] = [draft, context];
    if (settings.base !== undefined && !(settings.writesBase && isConclusive)) return settings.base;
    const earlier = this.#bases[kind].get(style);
    const base = earlier ?? shown;
    if (isConclusive && base !== (shown ?? base))
      throw ambiguous(line, `this board counts from ${shown}, an earlier one from ${base}. Give \`base\`.`);
    if (isConclusive && earlier === undefined && shown !== undefined) this.#bases[kind].set(style, shown);
    if (base !== undefined) return base;
    // In square brackets both bases are common. Other text counts from 1.
    if (style === "[" && settings.isExact)
      throw ambiguous(line, "the numbers may count from 0 or from 1. Give `base: 0` or `base: 1`.");
    notes.assume(line, "base 1 assumed (else give `base: 0`)");
    return 1;
  }

  /** It takes over the draft's values. */
  list(draft: ListDraft, context: Context): BoardEntry {
    const { values, line, style, what } = draft;
    const { settings, notes, size: stated = 0 } = context;
    const { length } = values;
    const { min, max, zeros, blanks } = spreadOf(values);
    const isStated = stated >= length && stated >= max;
    const size = (settings.size ?? 0) >= length ? settings.size : isStated ? stated : undefined;
    const suggested = max === (size ?? length) ? 1 : zeros > 0 ? 0 : max === EMPTY ? 1 : undefined;
    const earlier = this.#bases.list.get(style);
    const isWhole = length === (size ?? length) && min <= 1 && max - min === length - 1;
    // A stray 0 among lists that count from 1 is an empty row, unless the list is a whole permutation.
    const isConclusive = isWhole && (min === 1 || zeros === 1) && (earlier === min || isPermutation(values));
    const mayBeBlanks = suggested === 0 && zeros > 1 && blanks === 0 && max > 0;
    if (mayBeBlanks && (settings.base ?? earlier) === undefined && max <= 2 * length) {
      const isAsLikely = isPeaceful(fromColumns(shift(values.slice(), 1), Math.max(length, max)));
      if (isAsLikely && (style === "" || settings.isPuzzle))
        throw ambiguous(line, "0 may be the first column (`base: 0`) or an empty row (`base: 1`).");
      if (isAsLikely) notes.assume(line, "0 as the first column (if it is an empty row, give `base: 1`)");
    }
    const base = this.#base(draft, context, isConclusive, suggested);
    if (size !== undefined && max >= size + base) throw offBoard(line, max, size, base);
    const n = requireSize(line, size ?? Math.max(length, max + 1 - base));
    if (n > length && size === undefined) {
      if (settings.isPuzzle)
        throw ambiguous(line, `the list has ${length} entries but reaches ${max}. Give \`size\`.`);
      notes.assume(line, "the size from the largest entry (else give `size`)");
    }
    const origin = settings.origin === "bottom" ? ", from the bottom" : "";
    notes.format(`${what}, ${settings.perColumn ? "per column" : "per row"}, ${base}-based${origin}`);
    if (base === 1 && zeros > 0) notes.format("0 as an empty row");
    if (n > length && size !== undefined && settings.size === undefined) notes.format(`size ${n} as stated`);
    const placement = oriented(fromColumns(shift(values, base), n), context);
    return { kind: "board", line, notation: draft.notation, placement, base };
  }

  /** It takes over the draft's arrays. `known` is the base of the board that these squares belong to. */
  squares(draft: SquaresDraft, context: Context, known?: number): BoardEntry {
    const { line, style, firsts, seconds, blocked, notation, what } = draft;
    const { settings, notes, size: stated = 0 } = context;
    const { min, max } = spreadOf(firsts, seconds, blocked);
    const isOtherSize = settings.size !== undefined && firsts.length > settings.size && max > settings.size;
    const given = draft.size ?? (isOtherSize ? undefined : settings.size);
    const size = given ?? (stated >= Math.max(max, 1) ? stated : undefined);
    const reach = size ?? firsts.length;
    const suggested = min === 0 ? 0 : max === reach || max === EMPTY ? 1 : undefined;
    const usual = style === "batch" ? (settings.base ?? Math.min(min, 1)) : undefined;
    const fixed = style === "chess" || style === "asp" ? Math.min(min, 1) : usual;
    const base = fixed ?? known ?? this.#base(draft, context, min <= 1 && max - min === reach - 1, suggested);
    const n = requireSize(line, size ?? sizeFromSquares(draft, max + 1 - base, context));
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
    notes.format(`${what}, ${style === "chess" ? "rank 1 at the bottom" : how}`);
    if (closed.length > 0 && style !== "asp") notes.format("blocked squares by their label");
    const placement = { n, rows: isFlipped ? flip(rows, n) : rows, columns, blocked: closed, diagonals: [] };
    return { kind: "board", line, notation, placement, base: style === "chess" ? undefined : base };
  }
}
