import { NQueensError } from "../base/support/errors.ts";
import { checkOptions } from "../base/support/options.ts";
import { groupDigits } from "../base/support/text.ts";
import { LineCounts } from "./line-counts.ts";
import { leapsOf, partitionsOf } from "./lines.ts";
import { forEachQueen, type Placement, type PlacementInput, requireFlat, toPlacement } from "./placement.ts";
import { cellAt, cellCount, columnsOf, hasQueenLines, type Problem, problemOf } from "./problem.ts";

/** The largest board that is ever held or written square by square. */
export const MAX_GRID_SIZE = 2000;

/**
 * How many queens stand on each of some squares or attack it, in linear time. `squares` are numbers, and must
 * include every queen's; `queens` holds the queens on each square of the board.
 */
export function attackersAt(problem: Problem, queens: Int32Array, squares: Int32Array): Int32Array {
  const [attackers, cell] = [squares.map((square) => queens[square]), [0, 0]];
  const families = partitionsOf(problem).map(({ count, lineOf }) => ({
    lineAt: squares.map((square) => lineOf(cellAt(problem, square, cell))),
    totals: new Int32Array(count),
    sizes: new Int32Array(count),
  }));
  const lastOverlapping = hasQueenLines(problem) ? 0 : families.length - 1;

  /** On a torus or in a region two squares may share several lines, so this includes and excludes. */
  function tally(group: ArrayLike<number>, first: number, sign: number): void {
    for (let family = first; family < families.length; family++) {
      const { lineAt, totals, sizes } = families[family];
      const lines = new Map<number, number[]>();
      for (let member = 0; member < group.length; member++) {
        totals[lineAt[group[member]]] += queens[squares[group[member]]];
        sizes[lineAt[group[member]]]++;
      }
      for (let member = 0; member < group.length; member++) {
        const at = group[member];
        const line = lineAt[at];
        if (!(sizes[line] > 1 && totals[line] > 0)) continue;
        attackers[at] += sign * (totals[line] - queens[squares[at]]);
        if (family < lastOverlapping && !lines.get(line)?.push(at)) lines.set(line, [at]);
      }
      for (let member = 0; member < group.length; member++)
        totals[lineAt[group[member]]] = sizes[lineAt[group[member]]] = 0;
      for (const line of lines.values()) tally(line, family + 1, -sign);
    }
  }
  tally(
    squares.map((_, at) => at),
    0,
    1,
  );
  for (const { target } of leapsOf(problem))
    squares.forEach((square, at) => {
      attackers[at] += queens[target(square)] ?? 0;
    });
  return attackers;
}

export function queensBySquare(problem: Problem, placement: Placement): Int32Array {
  const queens = new Int32Array(cellCount(problem));
  forEachQueen(placement, (row, column) => queens[row * problem.sides[1] + column]++);
  return queens;
}

/** For each square by its number, how many queens stand on it or attack it. */
export function attackersOf(placement: Placement): Int32Array {
  const problem = problemOf(placement);
  const queens = queensBySquare(problem, placement);
  if (placement.rules)
    return attackersAt(
      problem,
      queens,
      queens.map((_, square) => square),
    );
  const { n } = placement;
  const [rows, lines] = [new Int32Array(n), new LineCounts(n)];
  forEachQueen(placement, (row, column) => {
    rows[row]++;
    lines.add(row, column);
  });
  // A queen's own square lies on all four of her lines, and counts her once.
  for (let row = 0, square = 0; row < n; row++)
    for (let column = 0; column < n; column++, square++)
      queens[square] = rows[row] + lines.through(row, column) - 3 * queens[square];
  return queens;
}

export function attackCountsOf(placement: Placement): number[][] {
  if (requireFlat(placement).n <= MAX_GRID_SIZE) {
    const [attackers, width] = [attackersOf(placement), columnsOf(placement)];
    const row = new Array<number>(width).fill(0);
    return Array.from({ length: placement.n }, (_, at) =>
      row.map((_, column) => attackers[at * width + column]),
    );
  }
  throw new NQueensError("too-large", `Attack counts need a size of at most ${groupDigits(MAX_GRID_SIZE)}.`);
}

/**
 * Kesri's analyzer: for each square, the number of queens that share its row, column or a diagonal.
 * Only a wall blocks a line, and a queen counts once on her own square.
 */
export function attackCounts(placement: PlacementInput, options: { size?: number } = {}): number[][] {
  checkOptions("attackCounts", options);
  return attackCountsOf(toPlacement(placement, options.size));
}
