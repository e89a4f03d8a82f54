// The plain reference for the kernel. It works on whole-board coordinates, tries every pair of halves,
// and weighs each solution by the rules as docs/counting.md states them.
import { allowedSquares } from "../../../src/problem/constraints.ts";

/** The number of solutions of a board, by backtracking. */
export function backtrack(board) {
  const { n } = board;
  const isAllowed = allowedSquares(board);
  const lines = Array.from({ length: n }, (_, index) => index);
  const rows = lines.map((row) => lines.filter((column) => isAllowed(row, column)).map((c) => [row, c]));
  let count = 0n;
  placeRows(
    rows.sort((a, b) => a.length - b.length),
    () => count++,
  );
  return count;
}

/** Visits every attack-free choice of one square from each list. */
function placeRows(rows, visit) {
  const taken = new Uint8Array(200);
  const queens = [];
  const place = (depth) => {
    if (depth === rows.length) return visit(queens);
    for (const square of rows[depth]) {
      const column = square[1];
      const sum = 30 + square[0] + column;
      const difference = 150 + square[0] - column;
      if (taken[column] || taken[sum] || taken[difference]) continue;
      taken[column] = taken[sum] = taken[difference] = 1;
      queens[depth] = square;
      place(depth + 1);
      taken[column] = taken[sum] = taken[difference] = 0;
    }
  };
  place(0);
}

/** The lines through a square: the diagonals v = 0, 1, −1, 2, ..., each sum before its difference. */
function linesThrough([row, column], n) {
  const number = (v) => 2 * (v > 0 ? 2 * v - 1 : -2 * v);
  return [number(column - row), number(column + row - (n - 1)) + 1];
}

/** How far a row or column is from the centre, from 0; −1 for the middle one. */
const outwards = (index, n) => Math.ceil(Math.abs(index - (n - 1) / 2)) - 1;

function squaresOfHalf(plan, { unit, slice }, isTop) {
  const { n } = plan.board;
  const { kind, reflection } = unit.view;
  const middle = (n - 1) / 2;
  const isAllowed = allowedSquares(plan.board);
  const isOpen = (row, column) => {
    const [y, x] = [reflection & 2 ? n - 1 - row : row, reflection & 1 ? n - 1 - column : column];
    return plan.decomposition === "primary" ? isAllowed(y, x) : isAllowed(x, y);
  };
  const belongs = (row, column) => {
    if (kind === "centre" && (row === middle || column === middle)) return row === column;
    if (column === middle) return row < middle;
    if (row === middle && column > middle) return false;
    return Boolean(((column < middle ? unit.left : unit.right) >> outwards(column, n)) & 1) === isTop;
  };
  const held = isTop ? slice.top : slice.bottom;
  const isAvoided = (line) => line >= 2 && line < 2 + slice.depth && !((held >> line) & 1);
  const lines = Array.from({ length: n }, (_, index) => index);
  return lines
    .filter((row) => row < middle === isTop)
    .map((row) =>
      lines
        .map((column) => [row, column])
        .filter(
          (square) => belongs(...square) && isOpen(...square) && !linesThrough(square, n).some(isAvoided),
        ),
    );
}

function listHalves(plan, piece, isTop) {
  const { n } = plan.board;
  const held = isTop ? piece.slice.top : piece.slice.bottom;
  const halves = [];
  placeRows(squaresOfHalf(plan, piece, isTop), (queens) => {
    const words = [0, 0, 0, 0];
    for (const square of queens) for (const line of linesThrough(square, n)) words[line >> 5] |= 1 << line;
    if ((words[0] & held) === held) halves.push({ queens: [...queens], words });
  });
  return halves;
}

/** The solutions that one board stands for. */
function weightOf(queens, { n, isSymmetric, order }, { view, left, right }) {
  if (!isSymmetric) return 1;
  const middle = (n - 1) / 2;
  const quadrant = (isTop) => {
    const own = queens
      .filter(([row, column]) => column < middle && row !== middle && row < middle === isTop)
      .map((square) => square.map((index) => outwards(index, n)));
    const [rows, columns] = [0, 1].map((axis) => own.reduce((set, square) => set | (1 << square[axis]), 0));
    const [outermost] = own.filter(([i, j]) => i !== j).sort(([a, b], [c, d]) => c + d - a - b);
    const leans = outermost && outermost[0] < outermost[1];
    const wins = rows === columns ? leans : order.rank[rows] < order.rank[columns];
    return { rows, wins, size: own.length };
  };
  const top = quadrant(true);
  if (view.kind === "cross") return top.rows === left && top.size < 2 ? 4 : top.wins ? 8 : 0;

  const bottom = quadrant(false);
  const label = (set) => order.rank[set] >> 1;
  if (label(top.rows) > label(left) || label(bottom.rows) > label(left)) return 0;
  const ties = [top.rows, bottom.rows].filter((rows) => label(rows) === label(left)).length;
  if (label(right) === label(left)) return ties === 2 ? 2 : 4;
  if (ties === 2) return 0;
  if (top.size < 2) return ties === 1 ? 4 : 8;
  return top.wins && bottom.wins ? 8 : 0;
}

/** A piece's subtotal. */
export function referenceSubtotal(plan, index) {
  const piece = plan.locate(index);
  const bottoms = listHalves(plan, piece, false);
  let solutions = 0;
  for (const { queens, words } of listHalves(plan, piece, true)) {
    for (const bottom of bottoms) {
      const other = bottom.words;
      if ((words[0] & other[0]) | (words[1] & other[1]) | (words[2] & other[2]) | (words[3] & other[3]))
        continue;
      solutions += weightOf([...queens, ...bottom.queens], plan.layout, piece.unit);
    }
  }
  return BigInt(solutions);
}
