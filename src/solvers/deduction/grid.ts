// A problem's lines as the deductions see them. Here a square is numbered by its place among those that start free.
import { forEachAttacked, NONE } from "../../problem/lines.ts";
import type { LineKind } from "../../problem/problem.ts";
import type { OpenProblem } from "../lines/problem.ts";
import { both, countShared, has, type SquareSet, setOf, without } from "./square-set.ts";

export interface Line {
  readonly kind: LineKind;
  readonly family: number;
  /** The board's own numbers of all its squares. */
  readonly onBoard: readonly number[];
  readonly set: SquareSet;
}

/** What is known at one moment. */
export interface Position {
  readonly free: SquareSet;
  readonly needed: number;
  /** The lines that must still get a queen. */
  readonly due: readonly Line[];
  /** A family whose lines with a free square are fewer than the queens needed. */
  readonly shortFamily?: number;
}

export class Grid {
  /** The board's own number of each square. */
  readonly onBoard: readonly number[];
  readonly families: readonly (readonly Line[])[];
  /** No family has one line for each queen, so a line is due only once its family has no line to spare. */
  readonly goesByCount: boolean;
  readonly start: Position;
  readonly none: SquareSet;
  readonly #problem: OpenProblem;
  readonly #squareOf: Int32Array;
  readonly #attacked: SquareSet[];

  constructor(problem: OpenProblem) {
    const { lines, free, needed, fixed } = problem;
    this.#problem = problem;
    this.#squareOf = new Int32Array(lines.walls.length).fill(NONE);
    for (let square = 0; square < free.length; square++) this.#squareOf[free[square]] = square;
    this.#attacked = new Array(free.length);
    this.onBoard = free;
    this.none = this.setOf([]);
    this.families = lines.families.map(({ kind, lines }, family) =>
      lines.map((onBoard) => ({ kind, family, onBoard, set: this.setOfBoard(onBoard) })),
    );
    const wanted = needed + fixed.length;
    this.goesByCount = Math.min(...this.families.map(({ length }) => length)) !== wanted;
    const taken = lines.families.map(({ lineOf }) => new Set(fixed.map((queen) => lineOf[queen])));
    const due = this.families.flatMap((family, at) =>
      family.length === wanted ? family.filter((_, line) => !taken[at].has(line)) : [],
    );
    this.start = this.#position(this.setOf(free.keys()), needed, due);
  }

  setOf(squares: Iterable<number>): SquareSet {
    return setOf(this.onBoard.length, squares);
  }

  /** Takes the board's own numbers. */
  setOfBoard(squares: readonly number[]): SquareSet {
    return this.setOf(squares.map((square) => this.#squareOf[square]));
  }

  /** The place in its family of the line through a square. */
  lineOf(square: number, family: number): number {
    return this.#problem.lines.families[family].lineOf[this.onBoard[square]];
  }

  /** The square itself, and all that a queen on it attacks. */
  attacked(square: number): SquareSet {
    if (!this.#attacked[square]) {
      const targets: number[] = [];
      forEachAttacked(this.#problem.lines, this.onBoard[square], (target) => targets.push(target));
      this.#attacked[square] = this.setOfBoard(targets);
    }
    return this.#attacked[square];
  }

  /** Those of `among` that attack each of the squares. */
  attackingAll(squares: readonly number[], among: SquareSet): SquareSet {
    return squares.reduce((rest, square) => both(rest, this.attacked(square)), among);
  }

  /** The lines of a family that have a free square. */
  liveLines(family: number, free: SquareSet): Line[] {
    return this.families[family].filter(({ set }) => countShared(set, free) > 0);
  }

  place({ free, needed, due }: Position, queen: number): Position {
    const rest = due.filter(({ set }) => !has(set, queen));
    return this.#position(without(free, this.attacked(queen)), needed - 1, rest);
  }

  remove({ free, needed, due }: Position, squares: SquareSet): Position {
    return this.#position(without(free, squares), needed, due);
  }

  #position(free: SquareSet, needed: number, due: readonly Line[]): Position {
    if (!this.goesByCount) return { free, needed, due, shortFamily: undefined };
    const live = this.families.map((_, family) => this.liveLines(family, free));
    const short = live.findIndex(({ length }) => length < needed);
    due = live.filter(({ length }) => length === needed).flat();
    return { free, needed, due, shortFamily: short < 0 ? undefined : short };
  }
}
