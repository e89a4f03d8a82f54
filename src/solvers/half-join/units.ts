// A unit is the boards whose top half uses given sets of left and right columns.

import { type Board, isConstrained } from "../../problem/board.ts";
import { openSquares } from "../../problem/constraints.ts";
import { countBelow, orderSets, type SetOrder } from "./sets.ts";

/** One way of looking at the board, and the boards that are counted through it. */
export interface View {
  /**
   * `even`: the size is even. `centre`: a queen stands on the centre square. `cross`: the middle
   * column's queen is above the centre, and the middle row's is left of it.
   */
  readonly kind: "even" | "centre" | "cross";
  /** Bit 0 mirrors the board, and bit 1 turns it upside down. */
  readonly reflection: number;
  /** For each quadrant and row, the columns open to a queen. All are counted outwards, the middle ones first. */
  readonly open: readonly (readonly number[])[];
}

export interface Unit {
  readonly view: View;
  readonly left: number;
  readonly right: number;
}

/** The units that share a view and a left set. Their right sets are the first `units` of `rights`. */
export interface Family {
  readonly view: View;
  readonly left: number;
  readonly rights: readonly number[];
  readonly units: number;
}

/** How one board is cut into units. */
export interface Layout {
  readonly n: number;
  /** Whether each board that is counted stands for its rotations and reflections. */
  readonly isSymmetric: boolean;
  readonly order: SetOrder;
  readonly families: readonly Family[];
}

/** Top left, top right, bottom left, bottom right. */
const QUADRANTS = [0, 1, 2, 3];

function viewsOf(board: Board, isSymmetric: boolean, isTransposed: boolean): View[] {
  const { n } = board;
  const isOpen = openSquares(board);
  const outwards = Array.from({ length: Math.ceil(n / 2) }, (_, index) => index);
  const place = (index: number, isFar: number) => (isFar ? (n >> 1) + index : ((n - 1) >> 1) - index);
  const openColumns = (quadrant: number, row: number) =>
    outwards.reduce((columns, column) => {
      const [y, x] = [place(row, quadrant & 2), place(column, quadrant & 1)];
      return (isTransposed ? isOpen(x, y) : isOpen(y, x)) ? columns | (1 << column) : columns;
    }, 0);
  const open = QUADRANTS.map((quadrant) => outwards.map((row) => openColumns(quadrant, row)));
  const view = (kind: View["kind"], reflection = 0): View => ({
    kind,
    reflection,
    open: QUADRANTS.map((quadrant) => open[quadrant ^ reflection]),
  });
  if (n % 2 === 0) return [view("even")];
  const crosses = (isSymmetric ? [0] : QUADRANTS).map((reflection) => view("cross", reflection));
  return open[0][0] & 1 ? [view("centre"), ...crosses] : crosses;
}

/** Whether each column of a wing has an open square in the half that `set` gives it to. */
function canSplit({ open }: View, wing: number, set: number, all: number, odd: number): boolean {
  const columnsOf = (quadrant: number) => open[quadrant].reduce((columns, row) => columns | row, 0) >> odd;
  return (set & ~columnsOf(wing)) === 0 && ((set ^ all) & ~columnsOf(wing + 2)) === 0;
}

function familiesOf(view: View, n: number, order: SetOrder, isSymmetric: boolean): Family[] {
  const { all, bySize, rank } = order;
  const columns = (n >> 1) - Number(view.kind === "cross");
  const usable = (wing: number, size: number) =>
    isSymmetric ? bySize[size] : bySize[size].filter((set) => canSplit(view, wing, set, all, n & 1));
  const families: Family[] = [];
  for (let size = 0; size <= columns; size++) {
    const rights = usable(1, columns - size);
    // The highest rank needs the most row sets. Taking it first keeps each table in one run of the cache.
    for (const left of usable(0, size).toReversed()) {
      const isRestricted = isSymmetric && view.kind !== "cross";
      if (isRestricted && rank[left] % 2 === 0) continue;
      const units = isRestricted ? countBelow(rights, order, rank[left] + 1) : rights.length;
      if (units > 0) families.push({ view, left, rights, units });
    }
  }
  return families;
}

export function layOutUnits(board: Board, isTransposed: boolean): Layout {
  const { n } = board;
  const isSymmetric = n > 1 && !isConstrained(board);
  // Under symmetry, the reversed order picks the transpose of nearly every board that the usual one picks.
  const order = orderSets(n >> 1, isTransposed);
  const views = viewsOf(board, isSymmetric, isTransposed);
  return {
    n,
    isSymmetric,
    order,
    families: views.flatMap((view) => familiesOf(view, n, order, isSymmetric)),
  };
}
