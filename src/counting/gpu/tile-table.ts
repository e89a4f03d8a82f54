// What the host and the GPU know of one tile, in the layout of shaders/tasks.wgsl.
import { COLOURS } from "../../solvers/colour-split/cell.ts";
import { type ColourColumns, columnsOf } from "../../solvers/colour-split/columns.ts";
import { createPlacementModel } from "../../solvers/colour-split/cost.ts";
import { allOf, halvesOf } from "../../solvers/colour-split/sets.ts";
import { layersOf, type TileMatrices } from "../../solvers/colour-split/shapes.ts";
import type { Tile } from "../../solvers/colour-split/tiles.ts";
import type { Layout } from "../../solvers/colour-split/walks.ts";

export interface TileTable extends TileMatrices {
  readonly layout: Layout;
  readonly joined: readonly ColourColumns["joined"][];
  /** For each colour and side, its sets' moments in rising order. */
  readonly moments: readonly Uint32Array[][];
  readonly placementsOf: (queens: number) => number;
  /** Twins' layers lie one after the other. */
  readonly layerCells: number;
  readonly fillingWords: number;
  readonly words: Uint32Array<ArrayBuffer>;
}

const HEAD_WORDS = 4 + 2 * 32;
const WEIGHT_BITS = 4;

export function tabulate(layout: Layout, tile: Tile, mostCells: number): TileTable {
  const { n, open } = layout;
  const [height, width] = [tile.evens.length, tile.odds.length];
  const layers = layersOf(tile, mostCells);
  // Twins use one row past the board.
  const words = [n, height, width, 0, ...[...open, allOf(n)].flatMap(halvesOf)];
  while (words.length < HEAD_WORDS) words.push(0);

  const kinds = [...new Set(tile.evens.map(tile.weightsOf))];
  const weights = [
    tile.evens.map((even) => WEIGHT_BITS * kinds.indexOf(tile.weightsOf(even))),
    tile.odds.map((_, column) => kinds.reduceRight((all, kind) => (all << WEIGHT_BITS) | kind[column], 0)),
  ];
  const colours = COLOURS.map((colour) => columnsOf(n, tile, colour));
  for (const { columns, copies } of colours) {
    for (const [side, { sets, moments }] of columns.entries()) {
      const sources = [...sets.keys()];
      const pairs = side ? copies.columns : copies.rows;
      for (let pair = 0; pair < pairs.length; pair += 2) sources[pairs[pair]] = pairs[pair + 1];
      sets.forEach((set, at) => void words.push(set, moments[at], sources[at], weights[side][at]));
    }
  }
  return {
    layout,
    tile,
    layers,
    columns: colours.map(({ columns }) => columns),
    joined: colours.map(({ joined }) => joined),
    moments: colours.map(({ columns }) => columns.map(({ moments }) => Uint32Array.from(moments).sort())),
    placementsOf: createPlacementModel(layout),
    layerCells: height * width,
    fillingWords: Math.ceil((layers * height * width) / 2),
    words: new Uint32Array(words),
  };
}
