// Sets of rows or columns, as bit masks. In a half set, bit k stands for the kth even line, or the kth odd one.
import { bitCount } from "../../base/support/bits.ts";

export const allOf = (width: number): number => (1 << width) - 1;

/** How many even lines, and how many odd ones, a board has. */
export const widthsOf = (n: number): [even: number, odd: number] => [(n + 1) >> 1, n >> 1];

/** Moves the last line to the front. */
export function rotate(set: number, width: number): number {
  return ((set << 1) & ~(1 << width)) | (set >> (width - 1));
}

export function reverse(set: number, width: number): number {
  let reversed = 0;
  for (let line = 0; line < width; line++) reversed = (reversed << 1) | ((set >> line) & 1);
  return reversed;
}

/** The set, and then its other rotations in turn. */
export function rotationsOf(set: number, width: number): number[] {
  const rotations = [set];
  for (let next = rotate(set, width); next !== set; next = rotate(next, width)) rotations.push(next);
  return rotations;
}

export function leastRotation(set: number, width: number): number {
  let least = set;
  for (let next = rotate(set, width); next !== set; next = rotate(next, width)) least = Math.min(least, next);
  return least;
}

/** The lines of a half set, if it is one of even lines. */
function spread(half: number): number {
  let lines = (half | (half << 8)) & 0x00ff00ff;
  lines = (lines | (lines << 4)) & 0x0f0f0f0f;
  lines = (lines | (lines << 2)) & 0x33333333;
  return (lines | (lines << 1)) & 0x55555555;
}

export const interleave = (even: number, odd: number): number => spread(even) | (spread(odd) << 1);

/** The even half of a set of lines, and its odd half. */
export function halvesOf(lines: number): number[] {
  const halves = [0, 0];
  for (let line = 0; lines >> line; line++) halves[line & 1] |= ((lines >> line) & 1) << (line >> 1);
  return halves;
}

export const EVEN_LINES = 0x55555555;

/** For each size, the half sets of that size in rising order. */
export function setsBySize(width: number): number[][] {
  const sets = Array.from({ length: width + 1 }, (): number[] => []);
  for (let set = 0; set <= allOf(width); set++) sets[bitCount(set)].push(set);
  return sets;
}

/** The label of each half set: the least of its rotations and their reversals, and of any complements of its size. */
export function labelSets(width: number, withComplements: boolean): Uint16Array {
  const labels = new Uint16Array(2 ** width);
  for (let set = 1; set <= allOf(width); set++) {
    if (labels[set]) continue;
    const flips = withComplements && 2 * bitCount(set) === width ? [0, allOf(width)] : [0];
    for (const image of [set, reverse(set, width)])
      for (const rotation of rotationsOf(image, width))
        for (const flip of flips) labels[rotation ^ flip] = set;
  }
  return labels;
}
