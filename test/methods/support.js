import fc from "fast-check";
import { createRandom, shuffle } from "../../src/base/support/random.ts";
import { CONSTRAINTS, toBoard } from "../../src/problem/board.ts";
import { findMethod } from "../../src/run/registry.ts";
import { Run } from "../../src/run/run.ts";

export const EXHAUSTIVE = [
  "brute-force",
  "permutations",
  "backtracking",
  "bitmask",
  "forward-checking",
  "branch-and-bound",
  "breadth-first",
  "dynamic-programming",
];
export const LOCAL = [
  "hill-climbing",
  "annealing",
  "beam",
  "genetic",
  "min-conflicts",
  "cuckoo",
  "ant-colony",
  "particle-swarm",
  "las-vegas",
];
export const TEXTBOOK_METHODS = [...EXHAUSTIVE, "kesri", "rakhya", ...LOCAL].map((name) => findMethod(name));

/** Runs a method on this thread without the driver's breaks. */
export function run(name, board, { traced = false, ...settings } = {}) {
  const running = new Run(findMethod(name), toBoard(board), { seed: 1, traced, ...settings });
  const result = { solutions: [], steps: [], counters: running.counters };
  for (let value = running.next(); value; value = running.next()) {
    if (value.type === "tasks" || value.type === "tick") continue;
    const event = value.queens ? { ...value, queens: Array.from(value.queens) } : value;
    if (event.type === "solution") result.solutions.push(event.queens);
    if (traced) result.steps.push(event);
  }
  const isListed = running.outcome === "solved" && settings.goal === "all" && findMethod(name).can.exhaustive;
  const exhausted = running.outcome === "impossible" || isListed === true;
  return { ...result, exhausted, reason: running.reason ?? undefined };
}

export function attackingPairs(queens) {
  let pairs = 0;
  for (let later = 1; later < queens.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const across = Math.abs(queens[later] - queens[earlier]);
      if (queens[later] >= 0 && queens[earlier] >= 0 && (across === 0 || across === later - earlier)) pairs++;
    }
  }
  return pairs;
}

/** Every solution in lexicographic order, straight from the definition. */
export function referenceSolutions({ n, queens = [], blocked = [], diagonals = [] }, prefix = []) {
  if (attackingPairs(prefix) > 0) return [];
  const row = prefix.length;
  if (row === n) return [prefix];
  const isAllowed = (column) =>
    queens.every(([r, c]) => r !== row || c === column) &&
    blocked.every(([r, c]) => r !== row || c !== column) &&
    diagonals.every(({ kind, index }) => index !== (kind === "sum" ? row + column : row - column + n - 1));
  return Array.from({ length: n }, (_, column) => column)
    .filter(isAllowed)
    .flatMap((column) => referenceSolutions({ n, queens, blocked, diagonals }, [...prefix, column]));
}

/** Boards up to this size, with a few constraints of these kinds. */
export function constrainedBoards(largest, kinds = CONSTRAINTS) {
  return fc.integer({ min: 1, max: largest }).chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    const diagonal = fc.record({ kind: fc.constantFrom("sum", "difference"), index: fc.nat(2 * n - 2) });
    const some = (kind, item, most) => fc.array(item, { maxLength: kinds.includes(kind) ? most : 0 });
    return fc.record({
      n: fc.constant(n),
      queens: some("queens", square, 2),
      blocked: some("blocked", square, n),
      diagonals: some("diagonals", diagonal, 2),
    });
  });
}

/** A size with one fixed queen, and a tenth of its squares blocked at random. */
export function sparselyBlocked(n, seed) {
  const squares = shuffle(
    Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]),
    createRandom(seed),
  );
  return { n, queens: squares.slice(0, 1), blocked: squares.slice(1, 1 + (n * n) / 10) };
}

/** A table of papers.json as objects. */
export const records = (columns, rows) =>
  rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));

/** The share of seeds that solve a size. */
export function successRate(name, n, runs, options) {
  let solved = 0;
  for (let seed = 0; seed < runs; seed++) solved += run(name, n, { seed, options }).solutions.length;
  return solved / runs;
}
