import { compareSquares, differenceIndex, EMPTY, type Square } from "./board.ts";
import { forEachQueen, type Placement, squaresOf } from "./placement.ts";

/** `sum` and `difference` are the two kinds of diagonal. `square` is one square named twice. */
export type SharedLine = "row" | "column" | "sum" | "difference" | "square";

export interface Attack {
  readonly squares: readonly [Square, Square];
  readonly line: SharedLine;
}

type LineOf = (row: number, column: number, n: number) => number;

const LINES: readonly (readonly [SharedLine, LineOf])[] = [
  ["row", (row) => row],
  ["column", (_row, column) => column],
  ["sum", (row, column) => row + column],
  ["difference", differenceIndex],
];

/** The line along which queens on two squares attack each other, if there is one. */
export function lineBetween(one: Square, other: Square): "row" | "column" | "diagonal" | undefined {
  if (one[0] === other[0]) return "row";
  if (one[1] === other[1]) return "column";
  return Math.abs(one[0] - other[0]) === Math.abs(one[1] - other[1]) ? "diagonal" : undefined;
}

/** Spares each board of a long list an allocation, which costs more than its check. */
const SMALL_BOARD_BITS = new Int32Array(64);

/** How many queens come before the first whom an earlier one attacks. It takes one bit for each line. */
export function safeQueens({ n, rows, columns }: Placement): number {
  const words = ((6 * n) >> 5) + 1;
  const taken = words <= SMALL_BOARD_BITS.length ? SMALL_BOARD_BITS.fill(0, 0, words) : new Int32Array(words);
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
    if ((rows ? lines | take(5 * n + row) : lines) & 1) return at;
  }
  return columns.length;
}

/** Whether no two queens share a line. */
export const isPeaceful = (placement: Placement): boolean =>
  safeQueens(placement) === placement.columns.length;

/** Counts each line's queens into `counts`, up to 255, and gives the pairs that share a line. */
function pairsAlong(placement: Placement, lineOf: LineOf, counts: Uint8Array): number {
  const beyondByte = new Map<number, number>();
  let pairs = 0;
  forEachQueen(placement, (row, column) => {
    const line = lineOf(row, column, placement.n);
    if (counts[line] < 255) pairs += counts[line]++;
    else {
      const earlier = beyondByte.get(line) ?? 255;
      beyondByte.set(line, earlier + 1);
      pairs += earlier;
    }
  });
  return pairs;
}

function attacksAlong(placement: Placement, direction: number, counts: Uint8Array, limit: number): Attack[] {
  const [name, lineOf] = LINES[direction];
  const queensByLine = new Map<number, Square[]>();
  const attacks: Attack[] = [];
  forEachQueen(placement, (row, column) => {
    const line = lineOf(row, column, placement.n);
    if (counts[line] < 2 || attacks.length >= limit) return;
    if (!queensByLine.has(line) && queensByLine.size < limit) queensByLine.set(line, []);
    const earlier = queensByLine.get(line);
    const square: Square = [row, column];
    for (const other of earlier ?? []) {
      const order = compareSquares(other, square);
      if (order !== 0) attacks.push({ squares: order < 0 ? [other, square] : [square, other], line: name });
      else if (name === "row") attacks.push({ squares: [other, square], line: "square" });
    }
    earlier?.push(square);
  });
  return attacks;
}

function pairsOnOneSquare(placement: Placement): number {
  const squares = squaresOf(placement).sort(compareSquares);
  let [pairs, earlier] = [0, 0];
  for (let at = 1; at < squares.length; at++) {
    earlier = compareSquares(squares[at - 1], squares[at]) === 0 ? earlier + 1 : 0;
    pairs += earlier;
  }
  return pairs;
}

/** Counts every pair of queens on one line, whether or not a third stands between, and names up to `limit`. */
export function findAttacks(placement: Placement, limit: number): { pairs: number; attacks: Attack[] } {
  if (isPeaceful(placement)) return { pairs: 0, attacks: [] };
  const counts = new Uint8Array(2 * placement.n);
  let attacks: Attack[] = [];
  const pairsByDirection = LINES.map(([, lineOf], direction) => {
    const pairs = pairsAlong(placement, lineOf, counts.fill(0));
    if (pairs > 0 && limit > 0) attacks = attacks.concat(attacksAlong(placement, direction, counts, limit));
    return pairs;
  });
  // Two queens on one square share all four lines, but are one pair.
  const overcounted = pairsByDirection.includes(0) ? 0 : 3 * pairsOnOneSquare(placement);
  attacks.sort(
    (a, b) => compareSquares(a.squares[0], b.squares[0]) || compareSquares(a.squares[1], b.squares[1]),
  );
  return {
    pairs: pairsByDirection.reduce((sum, pairs) => sum + pairs) - overcounted,
    attacks: attacks.slice(0, limit),
  };
}
