// A slice is the boards of a unit on which each of some central diagonals is held by the top half,
// by the bottom half, or by neither. Lines are numbered as in kernel/board.ts.

export interface Slice {
  /** How many lines are settled, from `FIRST_LINE` on. */
  readonly depth: number;
  /** The settled lines that each half holds, as bit masks. */
  readonly top: number;
  readonly bottom: number;
}

const WHOLE_UNIT: Slice = { depth: 0, top: 0, bottom: 0 };

/** Lines 0 and 1 are the main diagonals, which a queen on the centre square has settled already. */
const FIRST_LINE = 2;
export const MAIN_DIAGONALS = 0b11;

/** The deepest that a slice can be cut: the kernel takes lines as 32-bit masks. */
export function maxDepth(n: number): number {
  return Math.min(4 * Math.ceil(n / 2) - 2, 31) - FIRST_LINE;
}

/** The depth of the slices that are pieces, chosen so that none takes much over half a minute. */
export function pieceDepth(n: number): number {
  return [2, 3, 4, 5][n - 26] ?? 0;
}

export function settledLines({ depth }: Slice): number {
  return ((1 << depth) - 1) << FIRST_LINE;
}

/** The three slices that settle one more line. */
export function cut({ depth, top, bottom }: Slice): Slice[] {
  const line = 1 << (FIRST_LINE + depth);
  return [
    { depth: depth + 1, top, bottom },
    { depth: depth + 1, top: top | line, bottom },
    { depth: depth + 1, top, bottom: bottom | line },
  ];
}

export function slicesAt(depth: number): Slice[] {
  return depth === 0 ? [WHOLE_UNIT] : slicesAt(depth - 1).flatMap(cut);
}
