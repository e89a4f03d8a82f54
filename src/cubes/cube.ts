import { forEachAttacked, type Lines, linesOfMoves } from "../board/lines.ts";
import { requireWhole } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { limits } from "../support/limits.ts";
import { groupDigits } from "../support/text.ts";
import type { StopOptions } from "../work/deadline.ts";

export interface CubeOptions extends StopOptions {
  /** From 2 to 8. Default 3. */
  dimensions?: number;
}

/** One coordinate for each dimension, counted from 0. */
export type Cell = readonly number[];

/** A board of n^dimensions cells. A cell's index is its coordinates read as the digits of a number in base n. */
export interface Cube {
  readonly n: number;
  readonly dimensions: number;
}

/** `base ** exponent` need not be exact in JavaScript, even where the result fits. */
export function power(base: number, exponent: number): number {
  return exponent === 0 ? 1 : base * power(base, exponent - 1);
}

export const cellCount = ({ n, dimensions }: Cube) => power(n, dimensions);

/** The lines parallel to one axis. Each holds at most one queen, so no placement has more. */
export const lineCount = ({ n, dimensions }: Cube) => power(n, dimensions - 1);

/** Checks a size and a number of dimensions. `job` starts the sentence that refuses a cube that does not fit. */
export function toCube(size: unknown, given: unknown, job: string, fits: (cube: Cube) => boolean): Cube {
  const dimensions = requireWhole(["The number of dimensions", "dimensions"], given, 2, limits.dimensions);
  const n = requireWhole("The size", size, 1);
  if (fits({ n, dimensions })) return { n, dimensions };
  let largest = 1;
  for (let step = 2 ** 30; step >= 1; step /= 2) if (fits({ n: largest + step, dimensions })) largest += step;
  const sizes = `up to ${groupDigits(largest)}, not ${groupDigits(n)}`;
  throw new NQueensError("too-large", `${job} in ${dimensions} dimensions takes sizes ${sizes}.`);
}

export function cellAt({ n, dimensions }: Cube, index: number): number[] {
  const cell = new Array<number>(dimensions);
  for (let axis = dimensions - 1; axis >= 0; axis--) {
    cell[axis] = index % n;
    index = (index - cell[axis]) / n;
  }
  return cell;
}

export function indexOf({ n }: Cube, cell: Cell): number {
  let index = 0;
  for (const coordinate of cell) index = index * n + coordinate;
  return index;
}

/**
 * A queen's lines: a step of −1, 0 or 1 along each axis. Of two opposite directions only the one that
 * raises the index is listed, which makes 4 lines on a square and 13 in a cube.
 */
export function directions(dimensions: number): Cell[] {
  const steps = { n: 3, dimensions };
  const standingStill = (cellCount(steps) - 1) / 2;
  return Array.from({ length: standingStill }, (_, at) =>
    cellAt(steps, standingStill + 1 + at).map((step) => step - 1),
  );
}

/** How many steps a queen can take against a direction before she meets the edge. */
export function roomBehind({ n, dimensions }: Cube, cell: Cell, direction: Cell): number {
  let room = n;
  for (let axis = 0; axis < dimensions; axis++)
    if (direction[axis] !== 0) room = Math.min(room, direction[axis] > 0 ? cell[axis] : n - 1 - cell[axis]);
  return room;
}

/** A small cube's lines, in the model that all rules use. Their kinds are never shown. */
function linesOfCube(cube: Cube): Lines {
  const slides = directions(cube.dimensions).map((step) => ["row", step] as const);
  const sides = new Array<number>(cube.dimensions).fill(cube.n);
  return linesOfMoves(sides, { wraps: false, slides, leaps: [] }, new Uint8Array(cellCount(cube)));
}

/** For each cell of a small cube, the other cells that share a line with it. */
export function attacksOfCube(cube: Cube): Set<number>[] {
  const lines = linesOfCube(cube);
  return Array.from(lines.walls, (_, cell) => {
    const attacked = new Set<number>();
    forEachAttacked(lines, cell, (target) => attacked.add(target));
    attacked.delete(cell);
    return attacked;
  });
}

/** Two different cells share a line if they are equally far apart along every axis on which they differ. */
export function shareLine(first: Cell, second: Cell): boolean {
  const gaps = first.map((coordinate, axis) => Math.abs(coordinate - second[axis])).filter((gap) => gap > 0);
  return gaps.length > 0 && gaps.every((gap) => gap === gaps[0]);
}

/** The work of a search in more dimensions. The names mean what they mean for ordinary boards. */
export interface CubeCounters {
  /** Queens put on a safe cell by the construction or the exact search. */
  placements: number;
  /** Queens put down by the local search, each in place of any that attack her. */
  moves: number;
}

/** What the stages of a search share. `best` holds the indices of the largest placement so far. */
export interface SearchState {
  best: number[];
  readonly counters: CubeCounters;
}

/** A stage of a search. It yields every few milliseconds, and may be dropped at any yield. */
export type Stage = Generator<void, void>;
