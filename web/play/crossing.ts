import type { Square } from "nqueens/internal";

/** A place on the board or beside it, in units of one square. */
export type Point = readonly [row: number, column: number];

/** Less than this share of a path only touches a square's corner. */
const TOUCH = 1e-6;

/** The squares under a straight path, in order. A fast pointer is reported only now and then. */
export function squaresCrossed(from: Point, to: Point): Square[] {
  const shares = [0, 1];
  for (const axis of [0, 1]) {
    const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
    for (let line = Math.floor(low) + 1; line < high; line++)
      shares.push((line - from[axis]) / (to[axis] - from[axis]));
  }
  shares.sort((a, b) => a - b);
  return shares.slice(1).flatMap((end, at): Square[] => {
    const indexOn = (axis: number) =>
      Math.floor(from[axis] + ((shares[at] + end) / 2) * (to[axis] - from[axis]));
    return end - shares[at] > TOUCH ? [[indexOn(0), indexOn(1)]] : [];
  });
}
