#!/usr/bin/env node
// Recounts one piece of the colour split by plain backtracking, and prints its row: pass,from,to,thirds.
//   nqueens-recount BOARD PIECE [check]
// BOARD is a size, or the JSON in a CSV's column `board`. This program follows format 2 of docs/pieces.md, in
// that page's words. It imports nothing, so it shares no fault with the package, and is written to be read.

const [boardText = "", pieceText = "", pass = "main"] = process.argv.slice(2);

function fail(message) {
  console.error(`nqueens-recount: ${message}`);
  process.exit(2);
}

function readBoard() {
  try {
    const given = JSON.parse(boardText);
    const board = {
      queens: [],
      blocked: [],
      diagonals: [],
      ...(given.n === undefined ? { n: given } : given),
    };
    if (Number.isInteger(board.n) && board.n >= 0 && board.n <= 30 && !board.rules) return board;
  } catch {}
  fail("Give a size up to 30 or a board's JSON, a piece's number, and `check` for that pass.");
}

const { n, queens, blocked, diagonals } = readBoard();
if (!/^\d+$/.test(pieceText)) fail("The second argument must be a piece's number, from 0.");
if (pass !== "main" && pass !== "check") fail("The pass must be main or check.");
const h = Math.floor(n / 2);
const isConstrained = n < 2 || queens.length + blocked.length + diagonals.length > 0;
const isEven = !isConstrained && n % 2 === 0;

// Sets of lines.
const upTo = (length) => Array.from({ length }, (_, k) => k);
const has = (set, line) => (set >> line) & 1;
const members = (set) => upTo(n).filter((line) => has(set, line));
const setOf = (lines) => lines.reduce((set, line) => set | (1 << line), 0);
const complement = (set, w) => 2 ** w - 1 - set;
const rotate = (set, w) => ((set << 1) & (2 ** w - 1)) | has(set, w - 1);
const reverse = (set, w) => setOf(members(set).map((line) => w - 1 - line));
const rotations = (set, w) => [...new Set([set, ...upTo(w).map(() => (set = rotate(set, w)))])];
const necklace = (set, w) => Math.min(...rotations(set, w));
const spread = upTo(2 ** (n - h)).map((half) => setOf(members(half).map((k) => 2 * k)));
const whole = (even, odd) => spread[even] | (spread[odd] << 1);
const oddHalf = (set) => setOf(upTo(h).filter((k) => has(set, 2 * k + 1)));
const halves = (w, size) => upTo(2 ** w).filter((half) => members(half).length === size);
const images = (set, w) => [set, reverse(set, w)].flatMap((image) => [image, complement(image, w)]);

const labels = upTo(2 ** h).map((half) => {
  const candidates = isEven && members(half).length === h / 2 ? images(half, h) : [half, reverse(half, h)];
  return Math.min(...candidates.map((candidate) => necklace(candidate, h)));
});
const rank = (half) => (isConstrained ? half : pass === "main" ? labels[half] : -labels[half]);
const inRankOrder = (sets) => sets.toSorted((x, y) => rank(x) - rank(y) || x - y);

function isOpen(row, column) {
  const [r, c] = pass === "check" ? [column, row] : [row, column];
  const attacks = ([y, x]) => (y === r ? x !== c : x === c || Math.abs(y - r) === Math.abs(x - c));
  const excludes = ({ kind, index }) => index === (kind === "sum" ? r + c : r - c + n - 1);
  return !queens.some(attacks) && !diagonals.some(excludes) && !blocked.some(([y, x]) => y === r && x === c);
}

// A family has groups, and the halves that make its sets of columns. A group gives its [row set, weight] pairs.
function* evenFamilies() {
  for (let a = 0; a <= h / 2; a++) {
    const sets = inRankOrder(halves(h, a));
    for (const E of sets.filter((half) => labels[half] === half)) {
      const odds = sets.filter((half) => rank(half) <= rank(E));
      const evenLines = spread[2 ** h - 1];
      const isSkipped = (R) =>
        images(R, n).some((image) => rotations(image, n).some((S) => (S & evenLines) === spread[E] && S < R));
      const weight = (R) => new Set(images(R, n).map((image) => necklace(image, n))).size;
      const starts = odds.map((O) => whole(E, O)).filter((R) => !isSkipped(R));
      const groups = starts.map((R) => () => rotations(R, n).map((S) => [S, weight(R)]));
      yield { groups, evens: odds, odds, rankOfRows: rank(E), q: 2 * a };
    }
  }
}

function deal(starts, walk) {
  const p = Math.ceil(starts.length / (n <= 27 ? 16 : 4));
  return upTo(p).map((group) => () => starts.filter((_, i) => i % p === group).flatMap(walk));
}

function oddWalk(R) {
  const walk = [R];
  while (has(walk.at(-1), n - 2) === has(walk.at(-1), n - 1)) walk.push(rotate(rotate(walk.at(-1), n), n));
  const L = reverse(walk.at(-1), n);
  const difference = necklace(oddHalf(R), h) - necklace(oddHalf(L), h) || R - L;
  return walk.map((S) => [S, difference < 0 ? 2 : difference === 0 ? 1 : 0]);
}

function* oddFamilies() {
  for (let a = 1; a <= h + 1; a++) {
    const [evens, sets] = [halves(h + 1, a), inRankOrder(halves(h, a - 1))];
    for (const O of sets.filter((half) => necklace(half, h) <= necklace(reverse(half, h), h))) {
      const starts = evens.map((E) => whole(E, O)).filter((R) => has(R, 0) !== has(R, 1));
      const odds = sets.filter((half) => rank(half) <= rank(O));
      yield { groups: deal(starts, oddWalk), evens, odds, rankOfRows: rank(O), q: 2 * a - 1 };
    }
  }
}

function* constrainedFamilies() {
  const usable = (parity, size, isOpenAt) => {
    const w = parity ? h : n - h;
    const allows = upTo(w).map((k) =>
      [1, 0].map((colour) => upTo(n).some((x) => (parity + x) % 2 === colour && isOpenAt(2 * k + parity, x))),
    );
    return halves(w, size).filter((half) => allows.every((colours, k) => colours[has(half, k)]));
  };
  for (let b = 0; b <= h; b++) {
    const sizes = [b + (n % 2), b];
    const [evenRows, oddRows] = sizes.map((size, parity) => usable(parity, size, isOpen));
    const [evens, odds] = sizes.map((size, parity) => usable(parity, size, (c, r) => isOpen(r, c)));
    for (const O of oddRows) {
      const starts = evenRows.map((E) => whole(E, O));
      yield { groups: deal(starts, (R) => [[R, 1]]), evens, odds, q: sizes[0] + b };
    }
  }
}

function findPiece(number) {
  for (const family of (isConstrained ? constrainedFamilies : isEven ? evenFamilies : oddFamilies)()) {
    const { groups, odds, q } = family;
    const most = Math.max(q, n - q);
    const u = (n === 29 ? 2 : 1) * (most <= 16 ? 1200 : most <= 18 ? 750 : most <= 20 ? 300 : 100);
    const r = n < 29 ? 1 : Math.max(1, Math.ceil(odds.length / u));
    const choices = upTo(r).flatMap((j) => (isEven ? upTo(j + 1).map((i) => [i, j]) : [[j, j]]));
    const choice = choices[Math.floor(number / groups.length)];
    if (choice) return { ...family, r, choice, rowSets: groups[number % groups.length]() };
    number -= groups.length * choices.length;
  }
  fail(`The ${pass} pass of this board has no piece ${pieceText}.`);
}

// For each colour and row, its open squares. Black is 0.
const open = [0, 1].map((colour) =>
  upTo(n).map((row) =>
    setOf(upTo(n).filter((column) => (row + column) % 2 === colour && isOpen(row, column))),
  ),
);

/** The ways to put queens on the open squares of one colour, from this row down, in just these rows and columns. */
function place(squares, rows, columns, row = 0, left = 0, right = 0) {
  if (row === n) return 1;
  if (!has(rows, row)) return place(squares, rows, columns, row + 1, left >>> 1, right << 1);
  let ways = 0;
  for (let free = squares[row] & columns & ~(left | right); free !== 0; free &= free - 1) {
    const queen = free & -free;
    ways += place(squares, rows, columns ^ queen, row + 1, (left | queen) >>> 1, (right | queen) << 1);
  }
  return ways;
}

/** N(R, C). Queens on different colours share no diagonal, so each colour is counted alone. */
function solutions(R, C) {
  const black = place(open[0], R, C);
  return black && black * place(open[1], complement(R, n), complement(C, n));
}

const { rowSets, evens, odds, rankOfRows, r, choice } = findPiece(Number(pieceText));
const lower = (half) => odds.findIndex((other) => rank(other) === rank(half));
const bands = new Map(odds.map((half) => [half, Math.floor((r * lower(half)) / odds.length)]));
let subtotal = 0n;
for (const odd of odds) {
  for (const even of evens) {
    const pair = [bands.get(odd), bands.get(isEven ? even : odd)];
    if (Math.min(...pair) !== choice[0] || Math.max(...pair) !== choice[1]) continue;
    const rankOfColumns = isEven ? Math.max(rank(even), rank(odd)) : rank(odd);
    const factor = !isConstrained && rankOfColumns < rankOfRows ? 2 : 1;
    for (const [R, weight] of rowSets)
      if (weight > 0) subtotal += BigInt(weight * factor * solutions(R, whole(even, odd)));
  }
}
console.log(`${pass},${Number(pieceText)},${Number(pieceText) + 1},${3n * subtotal}`);
