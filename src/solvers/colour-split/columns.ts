// One colour's own columns in a tile: how widely they are spread, and which of their cells need a join.
import type { Colour } from "./cell.ts";
import { type Copies, findCopies } from "./reflections.ts";
import { allOf, interleave, widthsOf } from "./sets.ts";
import { leastMoment, momentOf } from "./spread.ts";
import type { Span, Tile } from "./tiles.ts";

/** The sets of even columns, or of odd ones. */
export interface Columns {
  readonly sets: readonly number[];
  readonly moments: readonly number[];
  readonly widest: number;
}

export interface ColourColumns {
  readonly columns: readonly Columns[];
  readonly copies: Copies;
  /** The tile's areas, less the columns that are copies. */
  readonly joined: readonly (readonly Span[])[];
}

export function columnsOf(n: number, tile: Tile, colour: Colour): ColourColumns {
  const widths = widthsOf(n);
  const columns = [tile.evens, tile.odds].map((black, parity): Columns => {
    const sets = black.map((set) => set ^ (colour * allOf(widths[parity])));
    const moments = sets.map((set) => momentOf(interleave(set, 0) << parity, n, 2));
    return { sets, moments, widest: Math.max(...moments) };
  });
  const [even, odd] = columns;
  const copies = tile.isClosed ? findCopies(even.sets, odd.sets, widths[0]) : { rows: [], columns: [] };
  const targets = copies.columns.filter((_, at) => at % 2 === 0);
  const joined = tile.areas.map(([rows, [from, to]]): Span[] => {
    // In each band, black's copied columns come first, and white's last.
    const { length } = targets.filter((column) => column >= from && column < to);
    return [rows, colour ? [from, to - length] : [from + length, to]];
  });
  return { columns, copies, joined };
}

/** False if these rows lie too close together for any cell of the tile. */
export function isHopeful([even, odd]: readonly Columns[], rows: number, n: number): boolean {
  return even.widest + odd.widest >= leastMoment(rows, n);
}
