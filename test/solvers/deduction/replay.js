// Replays an explanation from each step's stated reason, with no search and none of the library's code.
import assert from "node:assert/strict";
import { attack, isClosed, squaresOf, wanted } from "../lines/reference.js";

const DIRECTIONS = { row: [0, 1], column: [1, 0], sum: [1, -1], difference: [1, 1] };

const among = (squares) => (square) =>
  squares.some(([row, column]) => row === square[0] && column === square[1]);
const sorted = (squares) => squares.map(String).sort().join(" ");

/** The line of one kind through a square. */
function lineThrough(board, kind, start) {
  const { n, rules: { columns = n, names = [], walls = [], regions } = {} } = board;
  const open = squaresOf(board).filter((square) => !among(walls)(square));
  if (kind === "region")
    return open.filter(([row, column]) => regions[row][column] === regions[start[0]][start[1]]);
  const line = [start];
  for (const [row, column] of line)
    for (const way of [1, -1]) {
      let next = [row + way * DIRECTIONS[kind][0], column + way * DIRECTIONS[kind][1]];
      if (names.includes("torus")) next = [(next[0] + n) % n, (next[1] + columns) % columns];
      if (among(open)(next) && !among(line)(next)) line.push(next);
    }
  return line;
}

function kindsOf({ rules: { names = [], regions } = {} }) {
  if (regions) return ["row", "column", "region"];
  return Object.keys(DIRECTIONS).filter((kind) => kind !== "sum" || !names.includes("semiqueen"));
}

/** How many more lines of a kind have a free square than queens are needed. */
function spareLines(board, kind, { free, needed }) {
  let live = 0;
  for (let rest = free; rest.length > 0; live++) {
    const line = lineThrough(board, kind, rest[0]);
    rest = rest.filter((square) => !among(line)(square));
  }
  return live - needed;
}

export function startOf(board) {
  const { n, queens, diagonals } = board;
  const isExcluded = ([row, column]) =>
    diagonals.some(({ kind, index }) => index === (kind === "sum" ? row + column : row - column + n - 1));
  const open = squaresOf(board).filter((square) => !isClosed(board, square) && !isExcluded(square));
  const isBroken =
    queens.length > wanted(board) ||
    queens.some(
      (one) => !among(open)(one) || queens.some((other) => other !== one && attack(board, one, other)),
    );
  const free = open.filter((square) => !queens.some((queen) => attack(board, queen, square)));
  return { free, needed: wanted(board) - queens.length, isBroken };
}

function place(board, { free, needed }, queen, removes) {
  assert(among(free)(queen));
  assert.equal(sorted([queen, ...removes]), sorted(free.filter((square) => attack(board, queen, square))));
  return { free: free.filter((square) => !attack(board, queen, square)), needed: needed - 1 };
}

function replayCases(board, position, { rule, cases, removes }) {
  assert.equal(sorted(removes), sorted(cases.map(({ queen }) => queen)));
  for (const { queen, removes, steps } of cases) {
    replay(board, steps, place(board, position, queen, removes));
    assert.equal(steps.at(-1).rule, "contradiction");
    if (rule === "chain")
      assert(steps.length <= 3 && steps.slice(0, -1).every(({ rule }) => rule === "single"));
  }
}

function replayStep(board, position, step) {
  const { rule, text, lines, places, removes } = step;
  const freeIn = (some) => position.free.filter(among(some.flatMap(({ squares }) => squares)));
  const spare = (kind) => spareLines(board, kind, position);
  for (const { kind, squares } of lines)
    if (squares.length > 0) assert.equal(sorted(squares), sorted(lineThrough(board, kind, squares[0])));
  for (const [row, column] of rule === "single" ? places : removes)
    assert(text.includes(`(${row + 1},${column + 1})`));
  if (rule === "contradiction") {
    const kinds = lines.length > 0 ? [lines[0].kind] : kindsOf(board);
    assert(position.isBroken || (freeIn(lines).length === 0 && kinds.some((kind) => spare(kind) < 0)));
  } else if (rule === "chain" || rule === "cases") replayCases(board, position, step);
  else if (rule === "single" || rule === "attack" || rule === "confined") {
    const [due, within] = [
      lines.slice(0, Math.ceil(lines.length / 2)),
      lines.slice(Math.ceil(lines.length / 2)),
    ];
    assert(
      spare(due[0].kind) <= 0 && due.every((line) => line.kind === due[0].kind && freeIn([line]).length > 0),
    );
    assert.equal(new Set(lines.map(({ name }) => name)).size, lines.length);
    const own = freeIn(due);
    if (rule === "single") {
      assert.deepEqual(places, own);
      assert.equal(own.length, 1);
      return place(board, position, places[0], removes);
    }
    assert(removes.length > 0 && !removes.some(among(own)));
    if (rule === "attack") assert(removes.every((one) => own.every((other) => attack(board, one, other))));
    else assert(within.length === due.length && [...own, ...removes].every(among(freeIn(within))));
  } else assert.deepEqual(removes, []);
  assert(places.length === 0 && removes.every(among(position.free)));
  return { ...position, free: position.free.filter((square) => !among(removes)(square)) };
}

/** Throws at the first step that does not follow, and otherwise gives what is left. */
export const replay = (board, steps, start = startOf(board)) =>
  steps.reduce((position, step) => replayStep(board, position, step), start);
