// Counts pieces by colours on the GPU, a tile at a time: it has the matrices of a batch filled, and multiplies them.
import { chooseSeed, createRandom } from "../../base/support/random.ts";
import type { Piece } from "../../solvers/colour-split/pieces.ts";
import { planSteps, type Step } from "../../solvers/colour-split/shapes.ts";
import { drawCell, rememberTiles, type Tile } from "../../solvers/colour-split/tiles.ts";
import type { Layout } from "../../solvers/colour-split/walks.ts";
import { type Batch, batchesOf } from "./batch.ts";
import type { CheckCells } from "./cell-checks.ts";
import { fillMatrices, type Thinning } from "./fill.ts";
import { DIGIT_BITS, MOST, PRODUCT_SUMS, STRIP } from "./records.ts";
import type { Slot } from "./slot.ts";
import { type TileTable, tabulate } from "./tile-table.ts";

export type GpuCounter = ReturnType<typeof openGpuCounter>;

/** In the layout of shaders/product.wgsl. */
function writeProducts(products: Batch["products"], [row, column]: number[]) {
  const words: number[] = [];
  for (const { black, white } of products)
    words.push(black.address, white.address, Number(black.isTransposed !== white.isTransposed), row, column);
  return new Uint32Array(words);
}

/** It takes one call at a time, which rejects with `environment` unless the GPU has done all the work. */
export function openGpuCounter(slot: Slot, layout: Layout, checkCells: CheckCells) {
  const { buffers } = slot;
  // A word has two cells, and there are two colours.
  const mostCells = buffers.mostWords.matrices & ~1;
  const tilesOf = rememberTiles(layout, mostCells);
  const random = createRandom(chooseSeed(undefined));
  let last: TileTable | undefined;

  function tableOf(tile: Tile): TileTable {
    if (last?.tile !== tile) last = tabulate(layout, tile, mostCells);
    return last;
  }

  const stepsOf = (tile: Tile, rowSets: readonly number[]) => planSteps(rowSets, layout.n, tableOf(tile));

  /** For each walk, the sum of its steps' products in this tile. */
  async function multiply(tile: Tile, walks: readonly Step[][], thinning?: Thinning): Promise<bigint[]> {
    const table = tableOf(tile);
    const steps = walks.reduce((count, { length }) => count + length, 0);
    const places = Math.min(steps, Math.floor(mostCells / (2 * table.fillingWords)));
    buffers.reserve("matrices", 2 * places * table.fillingWords);
    buffers.write("tile", table.words);
    const strips = Math.ceil(tile.evens.length / STRIP);
    const load = { tasks: strips, cost: strips * (STRIP + tile.odds.length) };
    const sums = walks.map(() => [0, 0, 0]);
    for (const batch of batchesOf(table, walks, places)) {
      await fillMatrices(slot, table, batch, thinning);
      const { products } = batch;
      const cell = drawCell(tile, random);
      slot.begin(products.length, writeProducts(products, cell));
      await slot.run("product", new Array(products.length).fill(load));
      const results = await slot.read();
      products.forEach(({ walk }, at) => {
        for (let digit = 0; digit < 3; digit++) sums[walk][digit] += results(at, PRODUCT_SUMS.digits + digit);
      });
      // A sample may hold only a share of the hits, and a check would count towards its time.
      if (!thinning) checkCells(table, products, cell, results);
    }
    return sums.map((digits) => digits.reduceRight((sum, digit) => (sum << DIGIT_BITS) + BigInt(digit), 0n));
  }

  /** The solutions in each piece. Neighbours with the same tiles go through the GPU together. */
  async function count(pieces: readonly Piece[]): Promise<bigint[]> {
    const solutions = pieces.map(() => 0n);
    for (let piece = 0; piece < pieces.length; ) {
      const tiles = tilesOf(pieces[piece]);
      const walks = [];
      for (let rowSets = 0; piece < pieces.length && tilesOf(pieces[piece]) === tiles; piece++) {
        for (const walk of pieces[piece].walks) rowSets += walk.rowSets.length;
        if (rowSets > MOST.records && walks.length > 0) break;
        for (const walk of pieces[piece].walks) walks.push({ ...walk, piece });
      }
      for (const tile of tiles) {
        const steps = walks.map(({ rowSets }) => stepsOf(tile, rowSets));
        for (const [at, sum] of (await multiply(tile, steps)).entries())
          solutions[walks[at].piece] += BigInt(walks[at].weight) * sum;
      }
    }
    return solutions;
  }

  return { slot, tilesOf, stepsOf, multiply, count };
}
