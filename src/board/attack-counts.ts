import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { groupDigits } from "../support/text.ts";
import { attackersOf } from "./check-rules.ts";
import { LineCounts } from "./line-counts.ts";
import { forEachQueen, type Placement, type PlacementInput, squaresOf, toPlacement } from "./placement.ts";
import { byRows } from "./rules.ts";

/** The largest board that is ever held or written square by square. */
export const MAX_GRID_SIZE = 2000;

export function attackCountsOf(placement: Placement): number[][] {
  const { n } = placement;
  if (placement.rules) return byRows(placement, [...attackersOf(placement, squaresOf(placement))]);
  if (n > MAX_GRID_SIZE)
    throw new NQueensError(
      "too-large",
      `Attack counts need a size of at most ${groupDigits(MAX_GRID_SIZE)}.`,
    );
  const rows = new Int32Array(n);
  const lines = new LineCounts(n);
  const grid = Array.from({ length: n }, () => new Array<number>(n).fill(0));
  forEachQueen(placement, (row, column) => {
    rows[row]++;
    lines.add(row, column);
    // Her own square lies on all four of her lines, and counts her once.
    grid[row][column] -= 3;
  });
  return grid.map((squares, row) =>
    squares.map((own, column) => own + rows[row] + lines.through(row, column)),
  );
}

/**
 * Kesri's analyzer: for each square, the number of queens that share its row, column or a diagonal.
 * Only a wall blocks a line, and a queen counts once on her own square.
 */
export function attackCounts(placement: PlacementInput, options: { size?: number } = {}): number[][] {
  checkOptions("attackCounts", options);
  return attackCountsOf(toPlacement(placement, options.size));
}
