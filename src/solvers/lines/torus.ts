// Two facts about n queens on a torus of size n, which settle sizes that no search could (Pólya, 1918).
import { type Board, constraintsOf } from "../../problem/board.ts";
import { sharedLine } from "../../problem/lines.ts";
import { isUniformTorus } from "../../problem/symmetry.ts";
import type { OpenProblem } from "./problem.ts";

/** Not even a constraint tells its squares apart. */
export const isBareTorus = (board: Board): boolean =>
  isUniformTorus(board) && constraintsOf(board).length === 0;

function isFullTorus({ rules = {} }: Board): boolean {
  const { names, ...others } = rules;
  return names?.includes("torus") === true && Object.keys(others).length === 0;
}

/**
 * The rows, the columns and the differences are each 0 to n − 1 in some order. Their sums agree, modulo n, only
 * for an odd n. With both diagonals the sums of their squares must agree too, which needs that 3 not divide n.
 */
export function isUnsolvableTorus(board: Board): boolean {
  const { n, rules } = board;
  return isFullTorus(board) && (n % 2 === 0 || (n % 3 === 0 && !rules?.names?.includes("semiqueen")));
}

/** A solution in which each queen stands the same number of columns past the one above, if there is one. */
export function regularSolution(board: Board, { lines, free, fixed }: OpenProblem): Int32Array | undefined {
  if (!isFullTorus(board)) return undefined;
  const { n } = board;
  const isUsable = new Uint8Array(n * n);
  for (const square of [...free, ...fixed]) isUsable[square] = 1;
  const rows = Array.from({ length: n }, (_, row) => row);
  for (let step = 0; step < n; step++) {
    const squareIn = (row: number, start: number) => row * n + ((start + step * row) % n);
    // All its queens are alike on a torus, so it is enough that the first attacks none.
    if (rows.some((row) => row > 0 && sharedLine(lines, 0, squareIn(row, 0)))) continue;
    const start = rows.find((column) => rows.every((row) => isUsable[squareIn(row, column)]));
    if (start !== undefined) return Int32Array.from(rows, (row) => squareIn(row, start));
  }
  return undefined;
}
