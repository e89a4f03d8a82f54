// Has the CPU recount single cells by plain backtracking. A cell takes it a moment, however large the piece.
import { COLOURS } from "../../solvers/colour-split/cell.ts";
import { cellsFor, confirmCell } from "../../solvers/colour-split/check-cells.ts";
import type { Batch } from "./batch.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { PRODUCT_SUMS } from "./records.ts";
import type { Results } from "./slot.ts";
import type { TileTable } from "./tile-table.ts";

/** The GPU may have to wait during a recount, so they take only this share of the time. */
const CHECKING_SHARE = 0.02;

export type CheckCells = ReturnType<typeof createCellChecks>;

/** Recounts the factors in one cell of as many products as there is time for. Only tests set `share`. */
export function createCellChecks(dispatcher: Dispatcher, share = CHECKING_SHARE) {
  let dueAt = 0;
  return ({ layout, tile }: TileTable, products: Batch["products"], cell: number[], results: Results) => {
    const first = Math.floor(Math.random() * products.length);
    for (let turn = 0; turn < products.length && performance.now() >= dueAt; turn++) {
      const startedAt = performance.now();
      const at = (first + turn) % products.length;
      const { rows, white } = products[at];
      // A product reads both matrices in the way that white's lies.
      const place = white.isTransposed ? cell.toReversed() : cell;
      for (const colour of COLOURS.filter((colour) => cellsFor(rows[colour]) > 0)) {
        const found = results(at, PRODUCT_SUMS.factors + colour);
        confirmCell(layout, tile, { colour, rows: rows[colour], cell: place, found }, dispatcher.name);
      }
      dueAt = startedAt + (performance.now() - startedAt) / share;
    }
  };
}
