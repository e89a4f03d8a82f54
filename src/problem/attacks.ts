import { attackersAt, queensBySquare } from "./attack-counts.ts";
import { EMPTY, type Square, squareName } from "./board.ts";
import { leapsOf, NONE, type Partition, partitionBetween, partitionsOf } from "./lines.ts";
import { forEachCell, type Placement, problemUnder, queenCount } from "./placement.ts";
import { type Cell, cellAt, hasQueenLines, type LineKind, numberOf, type Problem } from "./problem.ts";

export interface Attack {
  readonly squares: readonly [Square, Square];
  /** `square` is one square named twice. */
  readonly line: LineKind | "square";
  /** In a cube, the queens' whole coordinates, of which `squares` has the last two. */
  readonly cells?: readonly [Cell, Cell];
}

/** Two queens in reading order, and what they share. */
type Pair = readonly [Cell, Cell, Attack["line"]];

/** Reading order. */
function compareCells(one: Cell, other: Cell): number {
  let axis = 0;
  while (axis < one.length - 1 && one[axis] === other[axis]) axis++;
  return one[axis] - other[axis];
}

/** Spares each board of a long list an allocation, which costs more than its check. */
const SMALL_BOARD_BITS = new Int32Array(64);

/** Whether no two queens share a line of the ordinary board. It takes one bit for each line. */
export function isPeaceful({ n, rows, columns }: Placement): boolean {
  const words = ((6 * n) >> 5) + 1;
  const taken = words <= SMALL_BOARD_BITS.length ? SMALL_BOARD_BITS : new Int32Array(words);
  // A loop spares each board of a long list a call of `fill`.
  for (let word = 0; word < words && taken === SMALL_BOARD_BITS; word++) taken[word] = 0;
  const take = (line: number) => {
    const word = taken[line >> 5];
    taken[line >> 5] = word | (1 << line);
    return word >> line;
  };
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at];
    if (column === EMPTY) continue;
    const row = rows ? rows[at] : at;
    const lines = take(column) | take(n + row + column) | take(4 * n + row - column);
    if ((rows ? lines | take(5 * n + row) : lines) & 1) return false;
  }
  return true;
}

/** Counts each line's queens into `counts`, and past 255 or past its end into `beyond`. Gives the pairs. */
function tally(
  placement: Placement,
  { lineOf }: Partition,
  counts: Uint8Array,
  beyond: Map<number, number>,
): number {
  let pairs = 0;
  forEachCell(placement, (cell) => {
    const line = lineOf(cell);
    if (line < counts.length && counts[line] < 255) pairs += counts[line]++;
    else if (line !== NONE) {
      const earlier = beyond.get(line) ?? counts[line] ?? 0;
      beyond.set(line, earlier + 1);
      pairs += earlier;
    }
  });
  return pairs;
}

/** The pairs on each family's lines. It adds to `named` some that share no line of an earlier family. */
function pairsByFamily(problem: Problem, placement: Placement, named: Pair[], limit: number): number[] {
  const partitions = partitionsOf(problem);
  const lines = partitions.reduce((most, { count }) => Math.max(most, count), 0);
  const counts = new Uint8Array(lines > 256 * placement.columns.length ? 0 : lines);
  const beyond = new Map<number, number>();
  const mayOverlap = !hasQueenLines(problem);
  return partitions.map((partition) => {
    if (beyond.size > 0) beyond.clear();
    const pairs = tally(placement, partition, counts.fill(0), beyond);
    if (pairs === 0) return 0;
    const queensByLine = new Map<number, Cell[]>();
    const most = named.length + limit;
    forEachCell(placement, (cell) => {
      const line = named.length < most ? partition.lineOf(cell) : NONE;
      if (line === NONE || (counts[line] ?? beyond.get(line)) < 2) return;
      const earlier = queensByLine.get(line);
      if (!earlier && queensByLine.size < limit) queensByLine.set(line, [cell.slice()]);
      if (!earlier || earlier.length > limit) return;
      const queen = cell.slice();
      for (const other of earlier) {
        const order = compareCells(other, queen);
        if ((mayOverlap || order === 0) && partitionBetween(partitions, other, queen) !== partition) continue;
        named.push(
          order > 0 ? [queen, other, partition.kind] : [other, queen, order ? partition.kind : "square"],
        );
      }
      earlier.push(queen);
    });
    return pairs;
  });
}

function pairsOnOneCell(problem: Problem, placement: Placement): number {
  const numbers = new Float64Array(queenCount(placement));
  let [pairs, earlier, count] = [0, 0, 0];
  // Counted from the middle row, the squares of even the largest board have exact numbers.
  const middle = placement.n >> 1;
  forEachCell(placement, (cell) => {
    numbers[count++] = numberOf(problem, cell.with(0, cell[0] - middle));
  });
  numbers.sort();
  for (let at = 1; at < count; at++) {
    earlier = numbers[at - 1] === numbers[at] ? earlier + 1 : 0;
    pairs += earlier;
  }
  return pairs;
}

/** Counts the pairs where lines may overlap, and adds to `named` some that only a leap joins. */
function pairsBySquare(problem: Problem, placement: Placement, named: Pair[], limit: number): number {
  const queens = queensBySquare(problem, placement);
  const room = new Int32Array(placement.columns.length);
  let taken = 0;
  for (let square = 0; square < queens.length; square++) if (queens[square] > 0) room[taken++] = square;
  const squares = room.subarray(0, taken);
  for (const { kind, target } of leapsOf(problem)) {
    const most = named.length + limit;
    for (let at = 0; at < squares.length && named.length < most; at++) {
      const [from, to] = [squares[at], target(squares[at])];
      for (let left = to > from ? Math.min(limit, queens[from] * queens[to]) : 0; left > 0; left--)
        named.push([cellAt(problem, from), cellAt(problem, to), kind]);
    }
  }
  const attackers = attackersAt(problem, queens, squares);
  return squares.reduce((sum, square, at) => sum + queens[square] * (attackers[at] - 1), 0) / 2;
}

/** Counts each pair of queens that attack once, whether or not a third stands between, and names up to `limit`. */
export function findAttacks(placement: Placement, limit: number): { pairs: number; attacks: Attack[] } {
  if (!placement.rules && !placement.layers && isPeaceful(placement)) return { pairs: 0, attacks: [] };
  const problem = problemUnder(placement);
  const named: Pair[] = [];
  const families = pairsByFamily(problem, placement, named, limit);
  let pairs = families.reduce((sum, some) => sum + some);
  if (hasQueenLines(problem)) {
    // Two queens on one cell share every line, but are one pair.
    if (!families.includes(0)) pairs -= (families.length - 1) * pairsOnOneCell(problem, placement);
  } else if (pairs + problem.moves.leaps.length > 0) pairs = pairsBySquare(problem, placement, named, limit);
  named.sort((one, other) => compareCells(one[0], other[0]) || compareCells(one[1], other[1]));
  if (named.length > limit) named.length = limit;
  const attackOf = ({ 0: one, 1: other, 2: line }: Pair) =>
    placement.layers
      ? { squares: [one.slice(-2), other.slice(-2)], line, cells: [one, other] }
      : { squares: [one, other], line };
  return { pairs, attacks: named.map(attackOf) as unknown as Attack[] };
}

/** Such as "(1,2) and (3,2) share column 2". */
export function attackWords({ squares, line, cells }: Attack, base = 1): string {
  const [one, other] = (cells ?? squares).map((cell) => squareName(cell, base));
  const shared = {
    row: `share row ${squares[0][0] + base}`,
    column: `share column ${squares[0][1] + base}`,
    sum: "share a diagonal (/)",
    difference: "share a diagonal (\\)",
    region: "share a region",
    knight: "are a knight's move apart",
    touch: "touch",
  };
  if (line === "square") return `${one} is given twice`;
  return line === "line" ? `${one} attacks ${other}` : `${one} and ${other} ${shared[line]}`;
}
