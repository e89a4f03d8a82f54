// The rules as data: which squares share a line, and how many queens are wanted. The search, the checker and
// the CNF know nothing else about them. Squares are numbered in reading order.

/** How far a move goes along each axis. */
type Step = readonly number[];

/** `knight` and `touch` are lines of two squares. */
export type LineKind = "row" | "column" | "sum" | "difference" | "region" | "knight" | "touch";

/** How a queen attacks. A slide goes on to an edge or a wall, and a leap is one jump over anything. */
interface Moves {
  readonly wraps: boolean;
  readonly slides: readonly (readonly [LineKind, Step])[];
  readonly leaps: readonly (readonly [LineKind, Step])[];
}

const QUEEN: Moves = {
  wraps: false,
  slides: [
    ["row", [0, 1]],
    ["column", [1, 0]],
    ["sum", [1, -1]],
    ["difference", [1, 1]],
  ],
  leaps: [],
};

const withoutSlides = (moves: Moves, ...kinds: LineKind[]): Moves => ({
  ...moves,
  slides: moves.slides.filter(([kind]) => !kinds.includes(kind)),
});

/** A leap attacks both ways, so its opposite need not be listed. */
const withLeaps = (moves: Moves, kind: LineKind, ...steps: Step[]): Moves => ({
  ...moves,
  leaps: [...moves.leaps, ...steps.map((step) => [kind, step] as const)],
});

/** Each named rule changes the moves. */
const NAMED_RULES = {
  torus: (moves: Moves): Moves => ({ ...moves, wraps: true }),
  superqueen: (moves: Moves): Moves => withLeaps(moves, "knight", [1, 2], [1, -2], [2, 1], [2, -1]),
  semiqueen: (moves: Moves): Moves => withoutSlides(moves, "sum"),
};

/** Among regions, a diagonal reaches only the next square. */
const amongRegions = (moves: Moves) =>
  withLeaps(withoutSlides(moves, "sum", "difference"), "touch", [1, 1], [1, -1]);

export type RuleName = keyof typeof NAMED_RULES;

export const RULE_NAMES = /* @__PURE__ */ Object.keys(NAMED_RULES) as RuleName[];

/** How a board of n rows differs from the ordinary one. Whatever is left out is ordinary. */
export interface Rules {
  readonly names?: readonly RuleName[];
  /** Makes the board a rectangle. */
  readonly columns?: number;
  /** How many queens are wanted. Default: as many as the shorter side. */
  readonly place?: number;
  /** Squares that hold no queen, and that stop attacks. */
  readonly walls?: readonly (readonly [row: number, column: number])[];
  /** For each row, one letter a square. The squares of one letter are a region. */
  readonly regions?: readonly string[];
}

/** All of a board that decides its lines. */
export interface Shape {
  readonly n: number;
  readonly rules?: Rules;
}

export const columnsOf = ({ n, rules }: Shape): number => rules?.columns ?? n;

export const wantedOf = (shape: Shape): number => shape.rules?.place ?? Math.min(shape.n, columnsOf(shape));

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

function leapOf(kind: LineKind, sides: Step, step: Step, wraps: boolean, walls: Uint8Array): Leap {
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

/** The lines of some moves, on a board with any number of axes. */
export function linesOfMoves(sides: Step, { wraps, slides, leaps }: Moves, walls: Uint8Array): Lines {
  const leap = ([kind, step]: Moves["leaps"][number]) => leapOf(kind, sides, step, wraps, walls);
  return { families: slides.map((slide) => slideOf(leap(slide), walls)), leaps: leaps.map(leap), walls };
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

export function linesOf(shape: Shape): Lines {
  const { n, rules = {} } = shape;
  const key = JSON.stringify([n, rules]);
  if (latest?.key === key) return latest.lines;
  const { names = [], regions } = rules;
  const columns = columnsOf(shape);
  const walls = new Uint8Array(n * columns);
  for (const [row, column] of rules.walls ?? []) walls[row * columns + column] = 1;
  const moves = names.reduce((all, name) => NAMED_RULES[name](all), regions ? amongRegions(QUEEN) : QUEEN);
  let lines = linesOfMoves([n, columns], moves, walls);
  if (regions)
    lines = { ...lines, families: [...lines.families, regionFamily(numberRegions(regions, walls))] };
  latest = { key, lines };
  return lines;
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
