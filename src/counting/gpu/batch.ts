// Cuts the steps of some walks into batches whose matrices fit the GPU's memory together.
import { COLOURS, type Colour } from "../../solvers/colour-split/cell.ts";
import {
  type Filling,
  liesTransposed,
  placeRows,
  type Step,
  shapeOf,
} from "../../solvers/colour-split/shapes.ts";
import { MOST } from "./records.ts";
import type { TileTable } from "./tile-table.ts";

/** A filling, with the place of its first cell. */
export type Matrix = ReturnType<typeof placeRows> & { readonly colour: Colour; readonly address: number };

/** One matrix of a filling. */
interface Layer {
  readonly address: number;
  readonly isTransposed: boolean;
}

export interface Batch {
  /** Those to fill, and their words. A product may also use the last of each colour from the batch before. */
  readonly matrices: Matrix[];
  readonly spans: [from: number, to: number][];
  readonly products: { walk: number; rows: Step["rows"]; black: Layer; white: Layer }[];
}

/** One colour's places for fillings, which it takes in a circle. */
function createRing(table: TileTable, colour: Colour, places: number) {
  const { layout, tile, layerCells, fillingWords } = table;
  let held: { filling: Filling; matrix: Matrix } | undefined;
  let place = -1;
  /** The places that the batch uses. */
  let used = 0;
  return {
    hasRoom: (filling: Filling) => used < places || filling === held?.filling,
    layerOf(filling: Filling, rows: number, batch: Batch): Layer {
      used = batch.products.length === 0 ? 1 : used + Number(filling !== held?.filling);
      if (filling !== held?.filling) {
        place = (place + 1) % places;
        const word = (colour * places + place) * fillingWords;
        const placed = placeRows(filling.rowSets, colour, layout.n, table);
        held = { filling, matrix: Object.assign(placed, { colour, address: 2 * word }) };
        batch.matrices.push(held.matrix);
        const span = batch.spans.find(([, to]) => to === word);
        if (span) span[1] += fillingWords;
        else batch.spans.push([word, word + fillingWords]);
      }
      const { joined, parities, address } = held.matrix;
      const layer = Number(shapeOf(joined[0], tile) !== shapeOf(rows, tile));
      const isTransposed = liesTransposed(parities[layer], rows, tile);
      return { address: address + layer * layerCells, isTransposed };
    },
  };
}

export function batchesOf(table: TileTable, walks: readonly Step[][], places: number): Batch[] {
  const [blacks, whites] = COLOURS.map((colour) => createRing(table, colour, places));
  const batches: Batch[] = [];
  walks.forEach((steps, walk) => {
    for (const { rows, fillings } of steps) {
      const hasRoom = blacks.hasRoom(fillings[0]) && whites.hasRoom(fillings[1]);
      if (!hasRoom || (batches.at(-1)?.products.length ?? MOST.records) === MOST.records)
        batches.push({ matrices: [], spans: [], products: [] });
      const batch = batches[batches.length - 1];
      const black = blacks.layerOf(fillings[0], rows[0], batch);
      batch.products.push({ walk, rows, black, white: whites.layerOf(fillings[1], rows[1], batch) });
    }
  });
  return batches;
}
