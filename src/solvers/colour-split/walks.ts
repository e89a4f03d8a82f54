// Cuts a count into walks: runs of row sets in which neighbours share the matrix of one colour.
// docs/pieces.md specifies all of this, and stored counts depend on it.
import { type Board, isConstrained } from "../../problem/board.ts";
import { openSquares } from "../../problem/constraints.ts";
import {
  allOf,
  EVEN_LINES,
  interleave,
  labelSets,
  leastRotation,
  reverse,
  rotate,
  rotationsOf,
  setsBySize,
  widthsOf,
} from "./sets.ts";

/** The solutions whose black queens have one number of even rows. */
export interface Stratum {
  /** The black queens in even rows, which is also those in even columns, and those in odd ones. */
  readonly queens: readonly [even: number, odd: number];
  /** The half sets that their columns may be, in the order of their ranks. */
  readonly columns: readonly [even: readonly number[], odd: readonly number[]];
}

export interface Walk {
  /** How many walks it stands for. */
  readonly weight: number;
  /** The rows of the black queens. */
  readonly rowSets: readonly number[];
}

/** The walks whose first row sets share one half. `others` are their other halves. */
export interface Family {
  readonly stratum: Stratum;
  readonly half: number;
  readonly others: readonly number[];
}

export interface Layout {
  readonly n: number;
  /** Which symmetries the board has. A constrained board is `plain`, and has none. */
  readonly kind: "even" | "odd" | "plain";
  /** For each row, the columns open to a queen. */
  readonly open: readonly number[];
  /** A half set's label, or minus that in the reversed order of labels. A plain board has only the set itself. */
  rankOf(set: number): number;
  readonly families: readonly Family[];
  /** Only tests set this width, to have bands on small boards. */
  readonly narrowBands?: number;
}

/** Reversing the rows, or trading the colours, keeps the number of solutions on an even board. */
function imagesOf(rows: number, n: number): number[] {
  const [reversed, all] = [reverse(rows, n), allOf(n)];
  return [rows, reversed, rows ^ all, reversed ^ all];
}

function evenWalk(rows: number, n: number): Walk {
  const weight = new Set(imagesOf(rows, n).map((image) => leastRotation(image, n))).size;
  return { weight, rowSets: rotationsOf(rows, n) };
}

/** The walk and its reversal are one, so only one of the two has a weight. */
function oddWalk(odd: number, rows: number, n: number): Walk {
  const rowSets = [rows];
  let last = rows;
  while (last >> (n - 2) === 0b00 || last >> (n - 2) === 0b11) {
    last = rotate(rotate(last, n), n);
    rowSets.push(last);
  }
  const width = n >> 1;
  const lead =
    leastRotation(reverse(odd, width), width) - leastRotation(odd, width) || reverse(last, n) - rows;
  return { weight: 1 + Math.sign(lead), rowSets };
}

export function walkOf({ n, kind }: Layout, { half }: Family, other: number): Walk {
  if (kind === "even") return evenWalk(interleave(half, other), n);
  const rows = interleave(other, half);
  return kind === "odd" ? oddWalk(half, rows, n) : { weight: 1, rowSets: [rows] };
}

/** Whether no row set that a symmetry makes of this one has the same even half and a lesser odd one. */
function isLeastOfItsKind(rows: number, n: number): boolean {
  return imagesOf(rows, n).every((image) => {
    for (let turns = 0, next = image; turns < n; turns++, next = rotate(next, n))
      if (((next ^ rows) & EVEN_LINES) === 0 && next < rows) return false;
    return true;
  });
}

function evenFamilies(stratum: Stratum, n: number, rankOf: Layout["rankOf"]): Family[] {
  const [sets] = stratum.columns;
  const mostAlike = 2 * stratum.queens[0] === n >> 1 ? 2 * n : n;
  const families: Family[] = [];
  for (let first = 0, end = 0; first < sets.length; first = end) {
    const half = sets[first];
    while (end < sets.length && rankOf(sets[end]) === rankOf(half)) end++;
    // Nearly always, no symmetry keeps the even half, and then no two of these walks are alike.
    const isDoubtful = (at: number) => at >= first || end - first < mostAlike;
    const others = sets
      .slice(0, end)
      .filter((odd, at) => !isDoubtful(at) || isLeastOfItsKind(interleave(half, odd), n));
    families.push({ stratum, half, others });
  }
  return families;
}

function oddFamilies(stratum: Stratum, n: number): Family[] {
  const [evens, odds] = stratum.columns;
  const width = n >> 1;
  // A walk starts where the first two rows differ in colour.
  const starts = [1, 0].map((first) => evens.filter((even) => (even & 1) === first));
  return odds
    .filter((odd) => leastRotation(odd, width) <= leastRotation(reverse(odd, width), width))
    .map((half) => ({ stratum, half, others: starts[half & 1] }));
}

/** Keeps the half sets of one parity that give each line to a colour in which it has an open square. */
function usable(sets: readonly number[], parity: number, open: readonly number[]): number[] {
  const lines = open.filter((_, line) => line % 2 === parity);
  const [black, white] = [parity, 1 - parity].map((across) =>
    lines.reduce((set, squares, at) => (squares & (EVEN_LINES << across) ? set | (1 << at) : set), 0),
  );
  return sets.filter((set) => (set & ~black) === 0 && ((set ^ allOf(lines.length)) & ~white) === 0);
}

function openLines(board: Board, isTransposed: boolean): number[] {
  const isOpen = openSquares(board);
  const lines = Array.from({ length: board.n }, (_, line) => line);
  return lines.map((line) =>
    lines.reduce(
      (set, other) => ((isTransposed ? isOpen(other, line) : isOpen(line, other)) ? set | (1 << other) : set),
      0,
    ),
  );
}

/** The second decomposition reverses the order of labels, or transposes a board that has none. */
export function layOutWalks(board: Board, isSecond: boolean): Layout {
  const { n } = board;
  const kind = n < 2 || isConstrained(board) ? "plain" : n % 2 === 0 ? "even" : "odd";
  const [evenSets, oddSets] = widthsOf(n).map(setsBySize);
  const labels = kind === "plain" ? undefined : labelSets(n >> 1, kind === "even");
  const rankOf = (set: number) => (labels ? (isSecond ? -labels[set] : labels[set]) : set);
  const ranked = (sets: number[]) => sets.sort((a, b) => rankOf(a) - rankOf(b));
  const [open, openColumns] = [isSecond, !isSecond].map((isTransposed) => openLines(board, isTransposed));

  function familiesOf(odds: number[], odd: number): Family[] {
    const queens = [odd + (n & 1), odd] as const;
    const evens = evenSets[queens[0]];
    if (kind === "odd") return oddFamilies({ queens, columns: [evens, ranked(odds)] }, n);
    if (kind === "even")
      return 4 * odd > n ? [] : evenFamilies({ queens, columns: [ranked(odds), odds] }, n, rankOf);
    const stratum = {
      queens,
      columns: [usable(evens, 0, openColumns), usable(odds, 1, openColumns)],
    } as const;
    const others = usable(evens, 0, open);
    return usable(odds, 1, open).map((half) => ({ stratum, half, others }));
  }

  return { n, kind, open, rankOf, families: oddSets.flatMap(familiesOf) };
}
