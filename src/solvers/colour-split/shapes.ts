// A matrix depends on the gaps between its rows, which are their shape. In an even board's walk, each step moves the
// last row to the front. That changes the shape of one colour, and only on one side, so two shapes can share a join.
import { lowestBit } from "../../base/support/bits.ts";
import { COLOURS, type Colour } from "./cell.ts";
import { type Columns, isHopeful } from "./columns.ts";
import { allOf, EVEN_LINES } from "./sets.ts";
import { leastMoment } from "./spread.ts";
import type { Tile } from "./tiles.ts";

/** Rows with one shape have one matrix. A move by one row transposes it, which only a closed tile allows. */
export function shapeOf(rows: number, { isClosed }: Tile): number {
  return rows && rows >> (lowestBit(rows) & (isClosed ? ~0 : ~1));
}

/** Whether a matrix that is right for a first row of this parity must be transposed for these rows. */
export const liesTransposed = (parity: number, rows: number, { isClosed }: Tile): boolean =>
  isClosed && ((parity ^ lowestBit(rows)) & 1) === 1;

/** The rows that had this shape's first row at their end, which is row n. The two are twins. */
const earlierTwinOf = (shape: number, n: number): number => (shape ^ 1) | (1 << n);

/** Twins need a closed tile, and room for two matrices. */
export const layersOf = ({ isClosed, odds }: Tile, mostCells: number): number =>
  isClosed && 2 * odds.length ** 2 <= mostCells ? 2 : 1;

/** One colour's matrix, or those of twins, and how many steps of a walk use them. */
export interface Filling {
  readonly rowSets: number[];
  steps: number;
}

/** Gives each step its filling. `steps` has one colour's rows, and a filling has up to `layers` shapes. */
export function planFillings(steps: readonly number[], n: number, tile: Tile, layers: number): Filling[] {
  let filling: Filling = { rowSets: [], steps: 0 };
  let last = -1;
  return steps.map((rows) => {
    const shape = shapeOf(rows, tile);
    if (shape !== last) {
      const isTwin = filling.rowSets.length < layers && shapeOf(earlierTwinOf(shape, n), tile) === last;
      if (!isTwin) filling = { rowSets: [], steps: 0 };
      filling.rowSets.push(rows);
    }
    last = shape;
    filling.steps++;
    return filling;
  });
}

/** The matrices of one tile, with each colour's columns. */
export interface TileMatrices {
  readonly tile: Tile;
  readonly layers: number;
  readonly columns: readonly (readonly Columns[])[];
}

/** Each colour's rows, and the filling that makes its matrix. */
export interface Step {
  readonly rows: readonly number[];
  readonly fillings: readonly Filling[];
}

/** The steps of a walk that can have solutions. */
export function planSteps(
  rowSets: readonly number[],
  n: number,
  { tile, layers, columns }: TileMatrices,
): Step[] {
  // A walk in a circle ends with the shape that one colour began with. That should be black, which has fewer queens.
  const first = tile.isClosed
    ? Math.max(
        0,
        rowSets.findIndex((black) => (black & 1) === 0),
      )
    : 0;
  const hopeful = [...rowSets.slice(first), ...rowSets.slice(0, first)]
    .map((black) => [black, black ^ allOf(n)])
    .filter((rows) => COLOURS.every((colour) => isHopeful(columns[colour], rows[colour], n)));
  const [black, white] = COLOURS.map((colour) =>
    planFillings(
      hopeful.map((rows) => rows[colour]),
      n,
      tile,
      layers,
    ),
  );
  return hopeful.map((rows, step) => ({ rows, fillings: [black[step], white[step]] }));
}

/**
 * The rows that a filling's join takes for each layer, and those of them that meet the even and the odd columns.
 * `parities` has the parity of the first row that each layer's cells are right for. `leastMoments` has what a set
 * needs to be part of a hit: a set of even columns in each layer, and then one of odd columns.
 */
export function placeRows(
  rowSets: readonly number[],
  colour: Colour,
  n: number,
  { tile, columns }: TileMatrices,
) {
  // Twins are joined as black squares, moved so that the rows in which they differ are 0 and n.
  const later = shapeOf(rowSets[rowSets.length - 1], tile);
  const [joined, parity] = rowSets.length > 1 ? [[earlierTwinOf(later, n), later], 0] : [rowSets, colour];
  const evenRows = joined.map((rows) => rows & (EVEN_LINES << parity));
  const parities = joined.map((rows) => (lowestBit(rows) ^ parity ^ colour) & 1);
  const [even, odd] = columns[colour];
  const needed = joined.map((rows) => leastMoment(rows, n));
  const leastMoments = [needed.map((moment) => moment - odd.widest), [Math.min(...needed) - even.widest]];
  return { joined, evenRows, oddRows: joined[0] ^ evenRows[0], parities, leastMoments };
}
