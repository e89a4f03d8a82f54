// Which cells of a problem share a line. The searches, the checker and the CNF know nothing else about the rules.
import { gcd } from "../base/support/bits.ts";
import { type Cell, cellAt, cellCount, type LineKind, type Move, numberOf, type Problem } from "./problem.ts";

/** In `lineOf` and `next`, no line and no square. */
export const NONE = -1;

/** Lines that do not cross. Between them they hold every square but the walls. */
export interface Family {
  readonly kind: LineKind;
  readonly lines: readonly (readonly number[])[];
  readonly lineOf: Int32Array;
}

/** Lines of two squares, which may overlap: each square with its `next`. */
export interface Leap {
  readonly kind: LineKind;
  readonly next: Int32Array;
  readonly previous: Int32Array;
}

/**
 * A line holds at most one queen. So if a family has only as many lines as queens are wanted, each of them
 * holds exactly one.
 */
export interface Lines {
  readonly families: readonly Family[];
  readonly leaps: readonly Leap[];
  /** 1 for a wall. It has an entry for every square. */
  readonly walls: Uint8Array;
}

function leapOf(kind: LineKind, sides: Cell, step: Cell, wraps: boolean, walls: Uint8Array): Leap {
  const [next, previous] = [0, 1].map(() => new Int32Array(walls.length).fill(NONE));
  for (let square = 0; square < walls.length; square++) {
    let target = square;
    for (let axis = sides.length - 1, stride = 1; axis >= 0 && target !== NONE; stride *= sides[axis--]) {
      const side = sides[axis];
      const from = Math.floor(square / stride) % side;
      const to = wraps ? (((from + step[axis]) % side) + side) % side : from + step[axis];
      target = to < 0 || to >= side ? NONE : target + (to - from) * stride;
    }
    if (target === NONE || target === square || walls[square] || walls[target]) continue;
    next[square] = target;
    previous[target] = square;
  }
  return { kind, next, previous };
}

/** Repeats a leap, which gives lines with two ends and, on a torus, rings. */
function slideOf({ kind, next, previous }: Leap, walls: Uint8Array): Family {
  const lineOf = new Int32Array(walls.length).fill(NONE);
  const lines: number[][] = [];
  for (const isRing of [false, true])
    for (let start = 0; start < walls.length; start++) {
      if (walls[start] || lineOf[start] !== NONE || (!isRing && previous[start] !== NONE)) continue;
      const line = [];
      for (let square = start; square !== NONE && lineOf[square] === NONE; square = next[square]) {
        lineOf[square] = lines.length;
        line.push(square);
      }
      lines.push(line);
    }
  return { kind, lines, lineOf };
}

/** `lineOf` numbers the regions from 0. */
export function regionFamily(lineOf: Int32Array): Family {
  const lines: number[][] = [];
  for (let square = 0; square < lineOf.length; square++) {
    const region = lineOf[square];
    while (lines.length <= region) lines.push([]);
    lines[region]?.push(square);
  }
  return { kind: "region", lines, lineOf };
}

function numberRegions(regions: readonly string[], walls: Uint8Array): Int32Array {
  const letters = [...regions.join("")];
  const names = [...new Set(letters)];
  return Int32Array.from(letters, (letter, square) => (walls[square] ? NONE : names.indexOf(letter)));
}

/** A list of solutions asks for one board's lines again and again. */
let latest: { key: string; lines: Lines } | undefined;

export function linesOf(problem: Problem): Lines {
  const { sides, moves, regions } = problem;
  const key = JSON.stringify([sides, moves, problem.walls, regions]);
  if (latest?.key === key) return latest.lines;
  const walls = new Uint8Array(cellCount(problem));
  for (const wall of problem.walls) walls[numberOf(problem, wall)] = 1;
  const leap = ([kind, step]: Move) => leapOf(kind, sides, step, moves.wraps, walls);
  const families = moves.slides.map((slide) => slideOf(leap(slide), walls));
  if (regions) families.push(regionFamily(numberRegions(regions, walls)));
  latest = { key, lines: { families, leaps: moves.leaps.map(leap), walls } };
  return latest.lines;
}

/** The first line that two squares share. */
export function sharedLine({ families, leaps }: Lines, one: number, other: number): LineKind | undefined {
  for (const { kind, lineOf } of families)
    if (lineOf[one] === lineOf[other] && lineOf[one] !== NONE) return kind;
  for (const { kind, next } of leaps) if (next[one] === other || next[other] === one) return kind;
  return undefined;
}

/** Visits a square and all that share a line with it, some of them more than once. */
export function forEachAttacked(lines: Lines, square: number, visit: (target: number) => void): void {
  visit(square);
  for (const family of lines.families) {
    const line = family.lines[family.lineOf[square]] ?? [];
    for (let at = 0; at < line.length; at++) visit(line[at]);
  }
  for (const { next, previous } of lines.leaps) {
    if (next[square] !== NONE) visit(next[square]);
    if (previous[square] !== NONE) visit(previous[square]);
  }
}

/** A family of lines as a function, so that a board of any size needs no table. `lineOf` is below `count`. */
export interface Partition {
  readonly kind: LineKind;
  readonly count: number;
  lineOf(cell: Cell): number;
}

function slidePartition({ sides, moves }: Problem, [kind, step]: Move): Partition {
  // A line is named by the place where it would cross the 0 of the last axis along which it moves.
  const pivot = step.findLastIndex((move) => move !== 0);
  const weights = step.map(() => 0);
  let [count, offset] = [1, 0];
  for (const axis of step.keys()) {
    if (axis === pivot) continue;
    const slope = step[axis] * step[pivot];
    weights[axis] = count;
    weights[pivot] -= slope * count;
    if (slope > 0) offset += (sides[pivot] - 1) * count;
    count *= sides[axis] && sides[axis] + Math.abs(slope) * (sides[pivot] - 1);
  }
  const [down, across] = weights;
  const lineOf: Partition["lineOf"] =
    sides.length === 2
      ? (cell) => offset + down * cell[0] + across * cell[1]
      : (cell) => cell.reduce((line, index, axis) => line + weights[axis] * index, offset);
  if (!moves.wraps || step.includes(0)) return { kind, count, lineOf };
  const rings = gcd(sides[0], sides[1]);
  return { kind, count: rings, lineOf: (cell) => lineOf(cell) % rings };
}

/** A list of placements asks for one board's partitions again and again. */
let latestSlides: (Pick<Problem, "sides" | "moves"> & { partitions: Partition[] }) | undefined;

/** Only walls and regions need the tables. */
export function partitionsOf(problem: Problem): Partition[] {
  const { sides, moves } = problem;
  if (problem.walls.length === 0 && !problem.regions) {
    const isKnown = latestSlides?.moves.slides === moves.slides && latestSlides.moves.wraps === moves.wraps;
    if (!isKnown || !latestSlides?.sides.every((side, axis) => side === sides[axis]))
      latestSlides = {
        sides,
        moves,
        partitions: moves.slides.map((slide) => slidePartition(problem, slide)),
      };
    return latestSlides.partitions;
  }
  return linesOf(problem).families.map(({ kind, lines, lineOf }) => ({
    kind,
    count: lines.length,
    lineOf: (cell) => lineOf[numberOf(problem, cell)],
  }));
}

export const partitionBetween = (partitions: readonly Partition[], one: Cell, other: Cell) =>
  partitions.find(({ lineOf }) => lineOf(one) === lineOf(other) && lineOf(one) !== NONE);

/** Each leap in each direction. `target` gives the square that it alone reaches from another, or NONE. */
export function leapsOf(problem: Problem): { kind: LineKind; target(square: number): number }[] {
  if (problem.moves.leaps.length === 0) return [];
  const [partitions, from, to] = [partitionsOf(problem), [0, 0], [0, 0]];
  const ways = linesOf(problem).leaps.flatMap(({ kind, next, previous }) =>
    [next, previous].map((targets) => ({ kind, targets })),
  );
  return ways.map(({ kind, targets }, way) => ({
    kind,
    target(square) {
      const target = targets[square];
      // On a small torus, two leaps may land on one square.
      if (target === NONE || ways.findIndex((each) => each.targets[square] === target) < way) return NONE;
      return partitionBetween(partitions, cellAt(problem, square, from), cellAt(problem, target, to))
        ? NONE
        : target;
    },
  }));
}
