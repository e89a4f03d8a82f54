// Cuts a search into numbered pieces: piece format 3, which docs/checkpoint-format.md specifies.

import { countWhile } from "../../base/support/bisect.ts";
import { scramble } from "../../base/support/random.ts";
import type { Board } from "../../problem/board.ts";
import { type Lines, sharedLine } from "../../problem/lines.ts";
import { columnsOf, problemOf } from "../../problem/problem.ts";
import { type Symmetry, shifted, symmetriesOf } from "../../problem/symmetry.ts";
import { type OpenProblem, type Remainder, tightSquares } from "./problem.ts";
import { isBareTorus } from "./torus.ts";

/** Each of its solutions stands for `weight` of the board's. */
export interface Branch extends Remainder {
  /** Those that the branching has placed. */
  readonly queens: readonly number[];
  readonly weight: number;
  readonly symmetries: readonly Symmetry[];
}

/** A branch is made only when it is wanted, since a large board has thousands. */
export type LazyBranch = () => Branch;

const HANDS = 8;
const LEAST_DEALT = 16;
const WALKS = 16;

/**
 * The largest come first, since a queen on one of them leaves no symmetry unused. Of those, the ones nearest the
 * middle row come first, since a queen there closes the most squares.
 */
function orbitsOf(board: Board, { free, symmetries }: Branch, isReversed: boolean): number[][] {
  const columns = columnsOf(board);
  const distanceOf = (orbit: number[]) =>
    Math.min(...orbit.map((square) => Math.abs(2 * Math.floor(square / columns) + 1 - board.n)));
  const orbits = free
    .filter((square) => symmetries.every((image) => image[square] >= square))
    .map((square) => [...new Set(symmetries.map((image) => image[square]))].sort((a, b) => a - b));
  if (isReversed) orbits.reverse();
  return orbits.sort((one, other) => other.length - one.length || distanceOf(one) - distanceOf(other));
}

export class Branching {
  readonly root: Branch;
  readonly #board: Board;
  readonly #lines: Lines;
  readonly #isReversed: boolean;
  #size: number | undefined;
  /** Neighbouring pieces share all but their last deals. */
  readonly #latest: { number: number; branches: LazyBranch[] }[] = [];

  constructor(board: Board, { lines, free, needed }: OpenProblem, isReversed = false) {
    this.#board = board;
    this.#lines = lines;
    this.#isReversed = isReversed;
    this.root = { free, needed, queens: [], weight: 1, symmetries: symmetriesOf(problemOf(board)) };
  }

  /** Estimates how many branches there are in all. */
  get size(): number {
    this.#size ??= this.#estimateSize();
    return this.#size;
  }

  get #deals(): number {
    return 2 + countWhile(10, (more) => this.size > 2 ** (28 + 5 * more));
  }

  get pieces(): number {
    return HANDS ** this.#deals;
  }

  branchesOf(piece: number, deals = this.#deals): LazyBranch[] {
    if (deals === 0) return [() => this.root];
    const number = Math.floor(piece / HANDS);
    if (this.#latest[deals]?.number !== number)
      this.#latest[deals] = { number, branches: this.widen(this.branchesOf(number, deals - 1)) };
    return this.#latest[deals].branches.filter((_, at) => at % HANDS === piece % HANDS);
  }

  /** Splits them all until there are enough to deal. */
  widen(branches: LazyBranch[]): LazyBranch[] {
    if (branches.length >= LEAST_DEALT || branches.every((make) => make().needed < 2)) return branches;
    return this.widen(branches.flatMap((make) => (make().needed < 2 ? make : this.split(make()))));
  }

  /** Takes sets of squares in turn. Each child has queens on one set, and none on the earlier ones. */
  split(branch: Branch): LazyBranch[] {
    if (branch === this.root && isBareTorus(this.#board)) return this.#splitTorus();
    const { free, needed, symmetries } = branch;
    const isSymmetric = symmetries.length > 1;
    const sets = isSymmetric
      ? orbitsOf(this.#board, branch, this.#isReversed)
      : tightSquares(this.#lines, branch, this.#isReversed).map((square) => [square]);
    const placeOf = new Map(sets.flatMap((set, at) => set.map((square) => [square, at])));
    const from = (at: number) => free.filter((square) => (placeOf.get(square) ?? at) >= at);
    const isHopeful = (at: number) => tightSquares(this.#lines, { free: from(at), needed }).length > 0;
    return sets.slice(0, isSymmetric ? countWhile(sets.length, isHopeful) : undefined).flatMap((set, at) =>
      this.#peacefulSubsets(set, needed).flatMap((queens) => {
        const maskOf = (image: Symmetry) =>
          queens.reduce((mask, at) => mask | (1 << set.indexOf(image[at])), 0);
        const masks = symmetries.map(maskOf);
        if (masks.some((mask) => mask < masks[0])) return [];
        const kept = symmetries.filter((_, at) => masks[at] === masks[0]);
        return this.#child(branch, queens, () => from(at + 1), symmetries.length / kept.length, kept);
      }),
    );
  }

  /** By rising mask, without the empty one. */
  #peacefulSubsets(set: readonly number[], most: number): number[][] {
    const subsets: number[][] = [[]];
    for (const square of set)
      for (const queens of [...subsets])
        if (queens.length < most && this.#isSafe(square, queens)) subsets.push([...queens, square]);
    return subsets.slice(1);
  }

  #isSafe(square: number, queens: readonly number[]): boolean {
    return !queens.some((queen) => sharedLine(this.#lines, queen, square));
  }

  #child(
    parent: Branch,
    queens: number[],
    left: () => number[],
    factor: number,
    kept: Symmetry[],
  ): LazyBranch {
    let child: Branch | undefined;
    return () =>
      (child ??= {
        free: left().filter((square) => this.#isSafe(square, queens)),
        needed: parent.needed - queens.length,
        queens: [...parent.queens, ...queens],
        weight: parent.weight * factor,
        symmetries: kept,
      });
  }

  /** The first queen stands for all her row. The board's symmetries then turn about her. */
  #splitTorus(): LazyBranch[] {
    const { root } = this;
    const [rows, columns] = [this.#board.n, columnsOf(this.#board)];
    const rowOf = (square: number) => Math.floor(square / columns);
    return Array.from({ length: Math.max(0, rows - root.needed + 1) }, (_, row) => () => {
      const queen = row * columns;
      const left = root.free.filter((square) => rowOf(square) > row);
      const about = (image: Symmetry) =>
        image.map((to) => (shifted(this.#board, to, image[queen]) + queen) % (rows * columns));
      const kept = root.symmetries
        .map(about)
        .filter((image) => left.every((square) => image[square] >= queen));
      return this.#child(root, [queen], () => left, columns, kept)();
    });
  }

  /** From fixed walks down the tree (Knuth, "Estimating the efficiency of backtrack programs"). */
  #estimateSize(): number {
    const top = this.root.needed > 1 ? this.split(this.root) : [];
    let size = 0;
    for (let walk = 0; walk < WALKS; walk++)
      for (let children = top, width = 1, step = 0; children.length > 0 && width < 2 ** 80; step++) {
        width *= children.length;
        size += width / WALKS;
        const branch = children[(scramble(WALKS * step + walk) >>> 0) % children.length]();
        children = branch.needed > 1 ? this.split(branch) : [];
      }
    return size;
  }
}
