import { requireWhole } from "../../base/support/arguments.ts";
import { countWhile } from "../../base/support/bisect.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { limits } from "../../base/support/limits.ts";
import { groupDigits } from "../../base/support/text.ts";
import type { StopOptions } from "../../base/work/deadline.ts";
import type { Counters } from "../../methods/method.ts";
import { cubeProblem, type Problem } from "../../problem/problem.ts";

export interface CubeOptions extends StopOptions {
  /** From 2 to 8. Default 3. */
  dimensions?: number;
}

/** Checks a size and a number of dimensions. `job` starts the sentence that refuses a cube that does not fit. */
export function toCube(
  size: unknown,
  given: unknown,
  job: string,
  fits: (cube: Problem) => boolean,
): Problem {
  const dimensions = requireWhole(["The number of dimensions", "dimensions"], given, 2, limits.dimensions);
  const n = requireWhole("The size", size, 1);
  const cube = cubeProblem(n, dimensions);
  if (fits(cube)) return cube;
  const largest = countWhile(n, (below) => fits({ ...cube, sides: cube.sides.map(() => below + 1) }));
  const sizes = `up to ${groupDigits(largest)}, not ${groupDigits(n)}`;
  throw new NQueensError("too-large", `${job} in ${dimensions} dimensions takes sizes ${sizes}.`);
}

/** What the stages of a search share. `best` holds the indices of the largest placement so far. */
export interface SearchState {
  best: number[];
  readonly counters: Counters;
}

/** A stage of a search. It yields every few milliseconds, and may be dropped at any yield. */
export type Stage = Generator<void, void>;
