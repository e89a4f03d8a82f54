// What a picture shows of a board's rules: its regions and its walls.

import type { Rules } from "../problem/problem.ts";
import { BOARD_COLOURS as COLOURS, SQUARE_SIDE as SIDE, squareRect } from "./frame.ts";
import { element } from "./markup.ts";

/** A light colour for a region's letter. Letters that follow each other get very different ones. */
function regionColour(letter: string): string {
  const index = letter.charCodeAt(0) - "A".charCodeAt(0);
  return `hsl(${(index * 137 + 10) % 360}, 68%, ${[78, 86, 70][index % 3]}%)`;
}

/** The borders between regions, as the data of an SVG path. */
function regionBorders(regions: readonly string[]): string {
  const edges = regions.flatMap((letters, row) =>
    Array.from(letters, (letter, column) => {
      const corner = `M${column * SIDE} ${row * SIDE}`;
      const left = column > 0 && letters[column - 1] !== letter ? `${corner}v${SIDE}` : "";
      return left + (row > 0 && regions[row - 1][column] !== letter ? `${corner}h${SIDE}` : "");
    }),
  );
  return edges.join("");
}

export const regionLayer = (regions: readonly string[]): string =>
  regions
    .flatMap((letters, row) =>
      Array.from(letters, (letter, column) => squareRect(row, column, regionColour(letter))),
    )
    .join("");

/** The borders tell the regions apart without colour. */
export function borderLayer({ regions, walls = [] }: Rules, width = 2.5): string {
  const stroke = { stroke: COLOURS.ink, "stroke-width": width, "stroke-linecap": "square" };
  const borders = regions ? element("path", { d: regionBorders(regions), ...stroke }) : "";
  return borders + walls.map(([row, column]) => squareRect(row, column, COLOURS.ink)).join("");
}
