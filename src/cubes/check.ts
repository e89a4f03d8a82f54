import { type Cell, cellCount, numberOf, type Problem, roomBehind, upperBoundOf } from "../board/problem.ts";
import { requireWhole } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { checkOptions } from "../support/options.ts";
import { quote } from "../support/text.ts";
import { toCube } from "./cube.ts";

export interface CheckCubeOptions {
  /** The board's size, where the placement does not reach its edge. */
  size?: number;
  /** The most attacks to name. Default 100. */
  limit?: number;
}

export interface CubeVerdict {
  readonly n: number;
  readonly dimensions: number;
  /** No queen attacks another. Whether more would fit is not judged. */
  readonly valid: boolean;
  readonly placed: number;
  /** n^(dimensions − 1). No valid placement has more queens, and on most boards none has as many. */
  readonly upperBound: number;
  /** All pairs that share a line, whether or not another queen stands between them, or share a cell. */
  readonly attackingPairs: number;
  readonly attacks: readonly { readonly cells: readonly [Cell, Cell] }[];
}

function cubeAround(cells: readonly Cell[], size: number | undefined): Problem {
  if (!Array.isArray(cells) || !Array.isArray(cells[0]))
    throw new NQueensError(
      "invalid-argument",
      `The cells must be a list of one or more lists, not ${quote(cells)}.`,
    );
  const dimensions = cells[0].length;
  const edge = size === undefined ? Number.POSITIVE_INFINITY : requireWhole(["The size", "size"], size, 1);
  let reach = 1;
  for (const [at, cell] of cells.entries()) {
    const isInside = (coordinate: number) =>
      Number.isInteger(coordinate) && coordinate >= 0 && coordinate < edge;
    if (!Array.isArray(cell) || cell.length !== dimensions || !cell.every(isInside)) {
      const wanted = `${dimensions} whole numbers ${size === undefined ? "of 0 or more" : `from 0 to ${size - 1}`}`;
      throw new NQueensError("invalid-argument", `cells[${at}] must be ${wanted}, not [${quote(cell)}].`);
    }
    for (const coordinate of cell) reach = Math.max(reach, coordinate + 1);
  }
  return toCube(size ?? reach, dimensions, "Checking", (cube) => cellCount(cube) <= Number.MAX_SAFE_INTEGER);
}

function* pairsOf(queens: readonly Cell[]): Generator<[Cell, Cell]> {
  for (let later = 1; later < queens.length; later++)
    for (let earlier = 0; earlier < later; earlier++) yield [queens[earlier], queens[later]];
}

/** Judges queens on a board of any number of dimensions, with one sort for each direction. */
export function checkCube(cells: readonly Cell[], options: CheckCubeOptions = {}): CubeVerdict {
  checkOptions("checkCube", options);
  const cube = cubeAround(cells, options.size);
  const limit = requireWhole(["The limit", "limit"], options.limit ?? 100, 1);
  const indices = Float64Array.from(cells, (cell) => numberOf(cube, cell));
  const attacks: { cells: [Cell, Cell] }[] = [];

  /** Counts the pairs of queens with equal keys, and names those that are `wanted`. */
  function pairsSharing(keys: Float64Array, wanted: (one: Cell, other: Cell) => boolean): number {
    const sorted = keys.toSorted();
    let pairs = 0;
    for (let at = 1, earlier = 0; at < sorted.length; at++) {
      earlier = sorted[at] === sorted[at - 1] ? earlier + 1 : 0;
      pairs += earlier;
      if (earlier !== 1 || attacks.length === limit) continue;
      for (const pair of pairsOf(cells.filter((_, queen) => keys[queen] === sorted[at])))
        if (wanted(...pair) && attacks.push({ cells: pair }) === limit) break;
    }
    return pairs;
  }

  // Two queens on one cell share every line, but are one pair.
  const onOneCell = pairsSharing(indices, () => true);
  let attackingPairs = onOneCell;
  for (const direction of cube.moves.slides.map(([, step]) => step)) {
    // A line is named by the index of its first cell.
    const stride = numberOf(cube, direction);
    const lines = indices.map((index, at) => index - stride * roomBehind(cube, cells[at], direction));
    attackingPairs += pairsSharing(lines, (one, other) => String(one) !== String(other)) - onOneCell;
  }
  const valid = attackingPairs === 0;
  return {
    n: cube.sides[0],
    dimensions: cube.sides.length,
    valid,
    placed: cells.length,
    upperBound: upperBoundOf(cube),
    attackingPairs,
    attacks,
  };
}
