// What every board comes down to: its sides, how a queen moves on it, and how many queens are wanted.
// Cells are numbered in reading order, with the last axis running fastest.

/** Counted from 0, with row 0 at the top. */
export type Square = readonly [row: number, column: number];

/** The squares where row + column (`sum`) or row − column + n − 1 (`difference`) equals `index`. */
export interface Diagonal {
  readonly kind: "sum" | "difference";
  readonly index: number;
}

/** A size, with any fixed queens, blocked squares and excluded diagonals. Its queens may attack each other. */
export interface Board {
  readonly n: number;
  readonly queens: readonly Square[];
  readonly blocked: readonly Square[];
  readonly diagonals: readonly Diagonal[];
  /** Absent for the ordinary rules. With them, n is the number of rows. */
  readonly rules?: Rules;
}

/** One coordinate for each axis, counted from 0. On a flat board it is a square. */
export type Cell = readonly number[];

/** `sum` and `difference` are the two kinds of flat diagonal, and `line` is any line of a cube. */
export type LineKind = "row" | "column" | "sum" | "difference" | "line" | "region" | "knight" | "touch";

/** A kind of move, with how far it goes along each axis. It attacks both ways, so its opposite is not listed. */
export type Move = readonly [kind: LineKind, step: Cell];

/** How a queen attacks. A slide goes on to an edge or a wall, and a leap is one jump over anything. */
interface Moves {
  readonly wraps: boolean;
  readonly slides: readonly Move[];
  readonly leaps: readonly Move[];
}

export interface Problem {
  readonly sides: readonly number[];
  readonly moves: Moves;
  readonly walls: readonly Square[];
  readonly regions?: readonly string[];
  readonly fixed: readonly Square[];
  readonly closed: readonly Square[];
  readonly closedLines: readonly Diagonal[];
  readonly wanted: number | "most";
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

const withLeaps = (moves: Moves, kind: LineKind, ...steps: Cell[]): Moves => ({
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
  readonly walls?: readonly Square[];
  /** For each row, one letter a square. The squares of one letter are a region. */
  readonly regions?: readonly string[];
}

/** Marks a board on which no row can hold two queens. */
export type WithoutWalls = { readonly rules?: Omit<Rules, "walls"> & { readonly walls?: undefined } };

/** All of a flat board that decides its lines. */
export type Shape = Pick<Board, "n" | "rules">;

export const columnsOf = ({ n, rules }: Shape): number => rules?.columns ?? n;

export const wantedOf = (shape: Shape): number => shape.rules?.place ?? Math.min(shape.n, columnsOf(shape));

export function problemOf(board: Shape & Partial<Board>): Problem {
  const { n, rules = {}, queens = [], blocked = [], diagonals = [] } = board;
  const { names = [], walls = [], regions } = rules;
  return {
    sides: [n, columnsOf(board)],
    moves: names.reduce((moves, name) => NAMED_RULES[name](moves), regions ? amongRegions(QUEEN) : QUEEN),
    walls,
    regions,
    fixed: queens,
    closed: blocked,
    closedLines: diagonals,
    wanted: wantedOf(board),
  };
}

/**
 * As many queens as fit on n^dimensions cells. A queen steps −1, 0 or 1 along each axis. Of two opposite steps,
 * the one that raises a cell's number is listed, which makes 4 on a square and 13 in a cube.
 */
export function cubeProblem(n: number, dimensions: number): Problem {
  const steps = { sides: new Array<number>(dimensions).fill(3) };
  const standingStill = (cellCount(steps) - 1) / 2;
  const slides = Array.from(
    { length: standingStill },
    (_, at): Move => ["line", cellAt(steps, standingStill + 1 + at).map((step) => step - 1)],
  );
  return {
    ...problemOf({ n }),
    sides: steps.sides.map(() => n),
    moves: { ...QUEEN, slides },
    wanted: "most",
  };
}

/** Whether queens move as in chess, on any sides and in any dimensions, with nothing in their way. */
export const hasQueenLines = ({ moves, walls, wanted }: Problem): boolean =>
  wanted === "most" || (moves === QUEEN && walls.length === 0);

type Sides = Pick<Problem, "sides">;

export const cellCount = ({ sides }: Sides): number => sides.reduce((product, side) => product * side, 1);

/** The lines parallel to one axis of a cube. Each holds at most one queen, so no placement has more. */
export const upperBoundOf = ({ sides }: Sides): number => cellCount({ sides: sides.slice(1) });

export function numberOf({ sides }: Sides, cell: Cell): number {
  let number = 0;
  for (let axis = 0; axis < sides.length; axis++) number = number * sides[axis] + cell[axis];
  return number;
}

/** A loop can pass the same `cell` again and again, to be filled. */
export function cellAt({ sides }: Sides, number: number, cell = new Array<number>(sides.length)): number[] {
  for (let axis = sides.length - 1; axis >= 0; axis--) {
    cell[axis] = number % sides[axis];
    number = (number - cell[axis]) / sides[axis];
  }
  return cell;
}

/** How many times a step can be taken back from a cell before it meets the edge. */
export function roomBehind({ sides }: Sides, cell: Cell, step: Cell): number {
  let room = sides[0];
  for (let axis = 0; axis < sides.length; axis++)
    if (step[axis] !== 0) room = Math.min(room, step[axis] > 0 ? cell[axis] : sides[axis] - 1 - cell[axis]);
  return room;
}
