// A heat map of how many solutions use each square.

import { refuseValue } from "../base/support/arguments.ts";
import { groupDigits } from "../base/support/text.ts";
import type { Square } from "../problem/board.ts";
import { squareName } from "../problem/board.ts";
import { BOARD_COLOURS as COLOURS, SQUARE_SIDE as SIDE, squareRect } from "./frame.ts";
import { element } from "./markup.ts";

export type Heat = readonly (readonly (number | bigint)[])[];

/** A square has room for a number of this many digits. */
const MAX_DIGITS = 5;

/** White is kept for 0. */
const SCALE = COLOURS.heat.slice(1);

/** The colour at a fraction of the way along the scale. */
function shadeAt(fraction: number): string {
  const place = fraction * (SCALE.length - 1);
  const [low, high] = [SCALE[Math.floor(place)], SCALE[Math.ceil(place)]];
  const channel = (at: number) => {
    const [from, to] = [low, high].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * (place % 1));
  };
  return `rgb(${[1, 3, 5].map(channel)})`;
}

export function requireHeat(heat: Heat, n: number, columns: number): void {
  const isCount = (value: unknown) =>
    (typeof value === "bigint" || Number.isInteger(value)) && Number(value) >= 0;
  const hasSize = (list: unknown, size = n) => Array.isArray(list) && list.length === size;
  if (!hasSize(heat) || !heat.every((row) => hasSize(row, columns) && row.every(isCount)))
    refuseValue(["`heat`", "heat"], `${n} rows of ${columns} counts`, heat);
}

/**
 * Shades and labels the squares, from the least used to the most. Where counts are too long to print, each
 * square shows its share of all solutions.
 */
export function heatLayer(
  heat: Heat,
  all: readonly Square[],
  queens: readonly Square[],
  base: number,
  wanted: number,
): string {
  // A fixed queen is in every solution, and would squeeze all other squares into one shade.
  const fixed = new Set(queens.map(String));
  const squares = all.filter((square) => !fixed.has(String(square)));
  const used = squares.map(([row, column]) => Number(heat[row][column])).filter((count) => count > 0);
  const [least, most] = [Math.min(...used), Math.max(0, ...used)];
  const digits = String(Math.round(most)).length;
  const solutions = heat.flat().reduce((sum: number, count) => sum + Number(count), 0) / wanted;
  const cells = squares.map(([row, column]) => {
    const count = Number(heat[row][column]);
    const [x, y] = [column * SIDE, row * SIDE];
    const fill = count === 0 ? COLOURS.heat[0] : shadeAt((count - least) / (most - least || 1));
    const label = digits <= MAX_DIGITS || count === 0 ? count : `${((100 * count) / solutions).toFixed(1)}%`;
    return element(
      "g",
      {},
      element("title", {}, `${squareName([row, column], base)}: ${groupDigits(heat[row][column])}`) +
        squareRect(row, column, fill) +
        element("text", { x: x + SIDE / 2, y: y + SIDE / 2, dy: "0.35em" }, String(label)),
    );
  });
  return element("g", { "font-size": digits <= 3 ? 16 : 11 }, cells.join(""));
}
