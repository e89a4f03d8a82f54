// Piece format 2, written plainly from docs/pieces.md, with sets as strings of 0 and 1 and nothing of the product's.
import { allowedSquares } from "../../../src/problem/constraints.ts";
import { range } from "../../counting/plans.js";

// Character k of a set says whether line k is in it.
const numberOf = (set) => [...set].reduce((value, bit, line) => value + Number(bit) * 2 ** line, 0);
const setOf = (value, width) =>
  range(width)
    .map((line) => (value >> line) & 1)
    .join("");
const sizeOf = (set) => set.replaceAll("0", "").length;
const reversal = (set) => [...set].reverse().join("");
const complement = (set) => [...set].map((bit) => 1 - bit).join("");
const rotation = (set, by) => set.slice(set.length - by) + set.slice(0, set.length - by);
const rotations = (set) => [...new Set([set, ...range(set.length).map((by) => rotation(set, by))])];
const necklace = (set) => Math.min(...rotations(set).map(numberOf));
const half = (set, parity) => [...set].filter((_, line) => line % 2 === parity).join("");
const whole = (even, odd) => [...even].map((bit, k) => bit + (odd[k] ?? "")).join("");
const setsOf = (width, size) =>
  range(2 ** width)
    .map((value) => setOf(value, width))
    .filter((set) => sizeOf(set) === size);
const images = (set) => [set, reversal(set)].flatMap((image) => [image, complement(image)]);

const isPlain = ({ n, queens, blocked, diagonals }) =>
  n < 2 || queens.length + blocked.length + diagonals.length > 0;

function rankOf(n, isSecond) {
  return (set) => {
    const kin = n % 2 === 0 ? images(set) : [set, reversal(set)];
    return (
      (isSecond ? -1 : 1) * Math.min(...kin.filter((image) => sizeOf(image) === sizeOf(set)).map(necklace))
    );
  };
}

function* evenFamilies(n, rank) {
  for (let a = 0; 4 * a <= n; a++) {
    const sets = setsOf(n / 2, a).sort((x, y) => rank(x) - rank(y));
    for (const even of sets.filter((set) => numberOf(set) === Math.abs(rank(set)))) {
      const walks = [];
      for (const odd of sets.filter((set) => rank(set) <= rank(even))) {
        const rows = whole(even, odd);
        const alike = images(rows)
          .flatMap(rotations)
          .filter((image) => half(image, 0) === even);
        if (alike.some((image) => numberOf(image) < numberOf(rows))) continue;
        const weight = new Set(images(rows).map(necklace)).size;
        walks.push(rotations(rows).map((each) => [each, weight]));
      }
      yield { groups: walks, reached: sets.filter((set) => rank(set) <= rank(even)) };
    }
  }
}

const deal = (walks, most) =>
  range(Math.ceil(walks.length / most)).map((piece, _, { length }) =>
    walks.filter((_, at) => at % length === piece).flat(),
  );

function oddWalk(rows) {
  const walk = [rows];
  while (walk.at(-1).at(-1) === walk.at(-1).at(-2)) walk.push(rotation(walk.at(-1), 2));
  const [own, reversed] = [rows, reversal(walk.at(-1))].map(
    (set) => necklace(half(set, 1)) * 2 ** rows.length + numberOf(set),
  );
  return walk.map((each) => [each, own < reversed ? 2 : Number(own === reversed)]);
}

function* oddFamilies(n, rank) {
  const h = n >> 1;
  for (let a = 1; a <= h + 1; a++) {
    for (const odd of setsOf(h, a - 1).sort((x, y) => rank(x) - rank(y))) {
      if (necklace(odd) > necklace(reversal(odd))) continue;
      const starts = setsOf(h + 1, a).filter((even) => even[0] !== odd[0]);
      const walks = starts.map((even) => oddWalk(whole(even, odd)));
      yield { groups: deal(walks, 16), reached: setsOf(h, a - 1).filter((set) => rank(set) <= rank(odd)) };
    }
  }
}

function* plainFamilies(n, isOpen) {
  const usable = (size, parity, isOpenTo) =>
    setsOf((n + 1 - parity) >> 1, size).filter((set) =>
      [...set].every((bit, k) =>
        range(n).some((other) => isOpenTo(2 * k + parity, other) && (parity + other + Number(bit)) % 2 === 1),
      ),
    );
  for (let b = 0; b <= n >> 1; b++) {
    const reached = usable(b, 1, (column, row) => isOpen(row, column));
    for (const odd of usable(b, 1, isOpen))
      yield {
        groups: deal(
          usable(b + (n % 2), 0, isOpen).map((even) => [[whole(even, odd), 1]]),
          16,
        ),
        reached,
      };
  }
}

/** The rows and the columns of the black queens in each solution. */
function* blackLines(n, isOpen, queens = []) {
  const row = queens.length;
  if (row === n) {
    const isBlack = (r) => Number((r + queens[r]) % 2 === 0);
    yield [
      range(n).map(isBlack).join(""),
      range(n)
        .map((column) => isBlack(queens.indexOf(column)))
        .join(""),
    ];
  }
  for (let column = 0; column < n && row < n; column++)
    if (isOpen(row, column) && queens.every((c, r) => c !== column && Math.abs(c - column) !== row - r))
      yield* blackLines(n, isOpen, [...queens, column]);
}

/** Every piece's subtotal, from a list of all solutions. */
export function referenceSubtotals(board, decomposition, bandWidth = Infinity) {
  const { n, queens } = board;
  const isSecond = decomposition === "transposed";
  const isAllowed = allowedSquares(board);
  const isFree = (row, column) =>
    isAllowed(row, column) &&
    queens.every(
      ([r, c]) =>
        (r === row && c === column) ||
        (r !== row && c !== column && Math.abs(r - row) !== Math.abs(c - column)),
    );
  const isOpen = (row, column) => (isSecond ? isFree(column, row) : isFree(row, column));
  const [ranks, rankOfHalf] = [new Map(), isPlain(board) ? numberOf : rankOf(n, isSecond)];
  const rank = (set) => ranks.get(set) ?? ranks.set(set, rankOfHalf(set)).get(set);
  const rankedHalves = (set) =>
    n % 2 === 0 && !isPlain(board) ? [half(set, 0), half(set, 1)] : [half(set, 1)];
  const rankOfLines = (set) => (isPlain(board) ? 0 : Math.max(...rankedHalves(set).map(rank)));
  const columnsByRows = new Map();
  for (const [rows, columns] of blackLines(n, isOpen))
    columnsByRows.set(rows, [...(columnsByRows.get(rows) ?? []), columns]);

  const subtotals = [];
  const families = isPlain(board) ? plainFamilies(n, isOpen) : [evenFamilies, oddFamilies][n % 2](n, rank);
  for (const { groups, reached } of families) {
    const bands = range(Math.max(1, Math.ceil(reached.length / bandWidth)));
    const bandOf = (set) =>
      Math.floor((bands.length * reached.filter((other) => rank(other) < rank(set)).length) / reached.length);
    const choices = bands.flatMap((j) =>
      n % 2 === 0 && !isPlain(board) ? range(j + 1).map((i) => [i, j]) : [[j]],
    );
    for (const choice of choices) {
      const isChosen = (columns) =>
        `${rankedHalves(columns)
          .map(bandOf)
          .sort((x, y) => x - y)}` === `${choice}`;
      for (const group of groups) {
        let subtotal = 0;
        for (const [rows, weight] of group)
          for (const columns of (columnsByRows.get(rows) ?? []).filter(isChosen))
            subtotal += weight * (1 + Math.sign(rankOfLines(rows) - rankOfLines(columns)));
        subtotals.push(BigInt(subtotal));
      }
    }
  }
  return subtotals;
}
