import { requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { checkOptions } from "../base/support/options.ts";
import { counted, groupDigits } from "../base/support/text.ts";
import { attackCountsOf } from "../problem/attack-counts.ts";
import { findAttacks } from "../problem/attacks.ts";
import { requireOrdinary, type Square, toAnyBoard } from "../problem/board.ts";
import { closedSquares } from "../problem/constraints.ts";
import {
  type Placement,
  type PlacementInput,
  queenCount,
  squaresOf,
  toPlacement,
} from "../problem/placement.ts";
import { columnsOf, wantedOf } from "../problem/problem.ts";
import { squareOfNumber } from "../problem/rules.ts";
import { type Heat, heatLayer, requireHeat } from "./board-heat.ts";
import { borderLayer, regionLayer } from "./board-rules.ts";
import { drawScatter } from "./board-scatter.ts";
import { drawLayers } from "./cube.ts";
import { boardSvg, BOARD_COLOURS as COLOURS, LABEL_MARGIN, SQUARE_SIDE as SIDE } from "./frame.ts";
import { element } from "./markup.ts";

export interface DrawBoardOptions {
  /** Shade each square by its attack count, and print the count. */
  attacks?: boolean;
  /** The queens that a puzzle gave. Any other queen is drawn as an outline. */
  given?: readonly Square[];
  /** Shade each square by its number of solutions, as `squares` of a count gives them. */
  heat?: Heat;
  /** The number of the first row and column. Default 1. */
  base?: number;
  /** The board's size, where the placement does not reach its edge. */
  size?: number;
  /** The picture's name, for tooltips and screen readers. */
  title?: string;
}

/** A larger board is drawn as a scatter plot. */
const MAX_CHEQUERED_SIZE = 100;
const MAX_ATTACK_LINES = 200;

export const CROWN = "m10 33h20v-3h-20zm0-5h20l4-15-7 7-2-10-5 9-5-9-2 10-7-7z";

const corner = ([row, column]: Square) => `M${column * SIDE} ${row * SIDE}`;
const centre = ([row, column]: Square) => `${(column + 0.5) * SIDE} ${(row + 0.5) * SIDE}`;

/** One path that repeats a relative outline from the corner of each square. */
export function stamp(
  squares: readonly Square[],
  outline: string,
  attributes: Record<string, string | number>,
): string {
  if (squares.length === 0) return "";
  return element("path", { d: squares.map((square) => corner(square) + outline).join(""), ...attributes });
}

export const fill = (squares: readonly Square[], colour: string) =>
  stamp(squares, `h${SIDE}v${SIDE}h-${SIDE}z`, { fill: colour });

function attackLayer(placement: Placement, squares: readonly Square[]): string {
  const counts = attackCountsOf(placement);
  const shade = ([row, column]: Square) => Math.min(counts[row][column], COLOURS.heat.length - 1);
  const shades = COLOURS.heat.map((colour, level) =>
    fill(
      squares.filter((square) => shade(square) === level),
      colour,
    ),
  );
  const queens = new Set(squaresOf(placement).map(String));
  const numbers = squares.map(([row, column]) => {
    const place = queens.has(`${row},${column}`)
      ? { x: column * SIDE + 35, y: row * SIDE + 10, "font-size": 10 }
      : { x: column * SIDE + 20, y: row * SIDE + 26 };
    return element("text", place, String(counts[row][column]));
  });
  return shades.join("") + element("g", { "font-size": 16 }, numbers.join(""));
}

export function labels(rows: number, columns: number, base: number): string {
  const n = Math.max(rows, columns);
  const step = n > 50 ? 5 : 1;
  const texts = Array.from({ length: n }, (_, at) => {
    if ((at + base) % step !== 0) return "";
    const [middle, label] = [(at + 0.5) * SIDE, String(at + base)];
    return (
      (at < columns ? element("text", { x: middle, y: -8 }, label) : "") +
      (at < rows ? element("text", { x: -LABEL_MARGIN / 2, y: middle + 5 }, label) : "")
    );
  });
  return element("g", { "font-size": n > 20 ? 20 : 14, fill: COLOURS.label }, texts.join(""));
}

function attackLines(placement: Placement): string {
  const { attacks } = findAttacks(placement, MAX_ATTACK_LINES);
  if (attacks.length === 0) return "";
  const d = attacks.map(({ squares: [from, to] }) => `M${centre(from)}L${centre(to)}`).join("");
  return element("path", { d, stroke: COLOURS.attack, "stroke-width": 3, "stroke-linecap": "round" });
}

/** A found queen differs in shape as well as colour, so that a printer without colour keeps the difference. */
export function crowns(queens: readonly Square[], given: readonly Square[]): string {
  const givenNames = new Set(given.map(String));
  const those = (isGiven: boolean) => queens.filter((queen) => givenNames.has(String(queen)) === isGiven);
  const outline = { fill: "#fff", stroke: COLOURS.found, "stroke-width": 1.5, "stroke-linejoin": "round" };
  return stamp(those(true), CROWN, { fill: COLOURS.ink }) + stamp(those(false), CROWN, outline);
}

function drawChequered(placement: Placement, title: string, base: number, options: DrawBoardOptions): string {
  const { n, rules } = placement;
  const columns = columnsOf(placement);
  const { attacks, heat } = options;
  const queens = squaresOf(placement);
  const given = options.given ? toAnyBoard({ n, rules, queens: options.given }).queens : queens;
  if (heat) requireHeat(heat, n, columns);
  const squares = Array.from({ length: n * columns }, (_, at) => squareOfNumber(placement, at));
  const isClosed = closedSquares(placement);
  const closed = squares.filter(([row, column]) => isClosed(row, column));
  const area = { width: columns * SIDE, height: n * SIDE };
  const layers = [
    element("rect", { ...area, fill: COLOURS.light }),
    attacks
      ? attackLayer(placement, squares)
      : fill(
          squares.filter(([row, column]) => (row + column) % 2),
          COLOURS.dark,
        ),
    rules?.regions && !attacks ? regionLayer(rules.regions) : "",
    heat ? heatLayer(heat, squares, queens, base, wantedOf(placement)) : "",
    attacks ? "" : fill(closed, COLOURS.closed),
    stamp(closed, "m10 10l20 20m0-20l-20 20", {
      stroke: attacks ? COLOURS.closed : COLOURS.light,
      "stroke-width": 2,
    }),
    rules ? borderLayer(rules) : "",
    attackLines(placement),
    crowns(queens, given),
    element("rect", { ...area, fill: "none", stroke: COLOURS.label }),
    labels(n, columns, base),
  ];
  return boardSvg(title, area, layers);
}

/** A standalone SVG. A flat board has a red line between each two queens that attack, and a cube is drawn in layers. */
export function drawBoard(input: PlacementInput, options: DrawBoardOptions = {}): string {
  checkOptions("drawBoard", options);
  const placement = toPlacement(input, options.size);
  const { n } = placement;
  const base = requireWhole(["The base", "base"], options.base ?? 1, 0, 1);
  if (placement.layers) return drawLayers(placement, base, options.title);
  const count = queenCount(placement);
  const title =
    options.title ??
    `A board of size ${groupDigits(n)}${placement.rules?.columns ? ` × ${placement.rules.columns}` : ""} with ${counted(count, "queen")}`;
  if (Math.max(n, columnsOf(placement)) <= MAX_CHEQUERED_SIZE)
    return drawChequered(placement, title, base, options);
  requireOrdinary(placement, `A picture of more than ${MAX_CHEQUERED_SIZE} rows or columns`);
  if (!options.attacks && !options.heat) return drawScatter(placement, title, base);
  throw new NQueensError(
    "too-large",
    `A heat map takes sizes up to ${MAX_CHEQUERED_SIZE}, not ${groupDigits(n)}.`,
  );
}
