import { counted, listAll } from "../../base/support/text.ts";
import { squareName } from "../../problem/board.ts";
import { columnsOf, type LineKind, type Shape } from "../../problem/problem.ts";
import { cellsOf } from "../../problem/rules.ts";
import type { Line } from "./grid.ts";

const SLANTS: Partial<Record<LineKind, string>> = { sum: "/", difference: "\\" };

export const isDiagonal = (kind: LineKind): boolean => kind in SLANTS;

/** What people call a board's lines. */
export class LineNames {
  readonly #shape: Shape;
  readonly #base: number;

  constructor(shape: Shape, base: number) {
    this.#shape = shape;
    this.#base = base;
  }

  /** A wall cuts a line into segments. */
  #nounOf(kind: LineKind): string {
    const noun = isDiagonal(kind) ? `${SLANTS[kind]} diagonal` : kind;
    return this.#shape.rules?.walls && kind !== "region" ? `${noun} segment` : noun;
  }

  /** "3 rows", or "4 diagonals (/)", since "4 / diagonals" looks like a fraction. */
  counted(count: number, kind: LineKind): string {
    return counted(count, this.#nounOf(kind)).replace(/ ([/\\])( .+)/, "$2 ($1)");
  }

  /** The number or letter of a region, or of a row or column that no wall cuts in two. */
  #label({ kind, onBoard }: Line): string | undefined {
    const { n, rules: { regions, walls = [] } = {} } = this.#shape;
    const [first] = cellsOf(this.#shape, onBoard);
    if (kind === "region") return first && regions?.[first[0]][first[1]];
    if (isDiagonal(kind)) return undefined;
    const [axis, length] = kind === "row" ? [0, columnsOf(this.#shape)] : [1, n];
    const isWhole = onBoard.length + walls.filter((wall) => wall[axis] === first[axis]).length === length;
    return isWhole ? String(first[axis] + this.#base) : undefined;
  }

  /** "row 3", "region B", or "the / diagonal through (1,4)". */
  of(line: Line): string {
    const { kind, onBoard } = line;
    const label = this.#label(line);
    if (label) return `${kind} ${label}`;
    if (onBoard.length === 0) return "a region of walls";
    const [first] = cellsOf(this.#shape, onBoard);
    return `the ${this.#nounOf(kind)} through ${squareName(first, this.#base)}`;
  }

  /** Lines of one family: "rows 1, 2 and 5". */
  ofAll(lines: readonly Line[]): string {
    const labels = lines.flatMap((line) => this.#label(line) ?? []);
    if (lines.length > 1 && labels.length === lines.length) return `${lines[0].kind}s ${listAll(labels)}`;
    return listAll(lines.map((line) => this.of(line)));
  }
}
