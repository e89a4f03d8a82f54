// Has the CPU recount single cells by plain backtracking. A cell takes it a moment, however large the piece.
import { COLOURS, countCell } from "../../solvers/colour-split/cell.ts";
import { interleave } from "../../solvers/colour-split/sets.ts";
import type { Batch } from "./batch.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { PRODUCT_SUMS } from "./records.ts";
import type { Results } from "./slot.ts";
import type { TileTable } from "./tile-table.ts";

/** The GPU may have to wait during a recount, so they take only this share of the time. */
const CHECKING_SHARE = 0.02;

export type CheckCells = ReturnType<typeof createCellChecks>;

/** Recounts both factors in one cell of as many products as there is time for. Only tests set `share`. */
export function createCellChecks(dispatcher: Dispatcher, share = CHECKING_SHARE) {
  let dueAt = 0;
  return ({ layout, columns }: TileTable, products: Batch["products"], cell: number[], results: Results) => {
    const first = Math.floor(Math.random() * products.length);
    for (let turn = 0; turn < products.length && performance.now() >= dueAt; turn++) {
      const startedAt = performance.now();
      const at = (first + turn) % products.length;
      const { rows, white } = products[at];
      // A product reads both matrices in the way that white's lies.
      const place = white.isTransposed ? cell.toReversed() : cell;
      for (const colour of COLOURS) {
        const [even, odd] = columns[colour].map(({ sets }, side) => sets[place[side]]);
        const actual = countCell(layout.open, colour, rows[colour], interleave(even, odd));
        const claimed = results(at, PRODUCT_SUMS.factors + colour);
        if (claimed !== actual)
          throw dispatcher.miscount(`${claimed} in a cell, but the CPU finds ${actual}`);
      }
      dueAt = startedAt + (performance.now() - startedAt) / share;
    }
  };
}
