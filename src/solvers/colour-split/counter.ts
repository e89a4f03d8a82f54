// Counts the pieces of a plan: walks through their row sets, and keeps a colour's matrix while its rows only shift.
import { lowestBit } from "../../base/support/bits.ts";
import type { Random } from "../../base/support/random.ts";
import type { Counter, PieceCounter, PieceSample } from "../counter.ts";
import { reachOf } from "./bands.ts";
import type { Colour } from "./cell.ts";
import { WHOLE } from "./fill.ts";
import { startKernel } from "./kernel.ts";
import { Matrices } from "./matrices.ts";
import { type ColourPlan, type Piece, planPieces } from "./pieces.ts";
import { RandomShare } from "./random-share.ts";
import { allOf } from "./sets.ts";
import { cutTile, type Tile, tileOf } from "./tiles.ts";
import type { Tuning } from "./tuning.ts";

const COLOURS: readonly Colour[] = [0, 1];

/** Rows with one shape have one matrix. A move by one row transposes it, which only a closed tile allows. */
function shapeOf(rows: number, { isClosed }: Tile): number {
  return rows && rows >> (lowestBit(rows) & (isClosed ? ~0 : ~1));
}

export function openCounter(plan: ColourPlan, memory: number, tuning: Tuning = {}): PieceCounter {
  const { layout } = plan;
  const workspace = startKernel(layout, memory);
  const rowsOf = (black: number) => [black, black ^ allOf(layout.n)];
  let tiled: { key: string; tiles: Tile[] } | undefined;
  let current: Matrices | undefined;

  function tilesOf({ family, bands }: Piece): Tile[] {
    const key = [family.stratum.queens, reachOf(layout, family), bands].join();
    const mostCells = tuning.mostCells ?? workspace.mostCells;
    if (tiled?.key !== key) tiled = { key, tiles: cutTile(tileOf(layout, family, bands), mostCells) };
    return tiled.tiles;
  }

  function matricesOf(tile: Tile): Matrices {
    if (current?.tile !== tile) current = new Matrices(layout, workspace, tile, tuning);
    return current;
  }

  const isHopeful = (matrices: Matrices, rows: readonly number[]) =>
    COLOURS.every((colour) => matrices.isHopeful(colour, rows[colour]));

  function countWalk(matrices: Matrices, rowSets: readonly number[]): bigint {
    /** The rows that each matrix is for. */
    const held: number[] = [];
    let solutions = 0n;
    for (const rows of rowSets.map(rowsOf)) {
      if (!isHopeful(matrices, rows)) continue;
      const isTurned = COLOURS.map((colour) => {
        if (
          !(colour in held) ||
          shapeOf(held[colour], matrices.tile) !== shapeOf(rows[colour], matrices.tile)
        ) {
          matrices.fill(colour, rows[colour], WHOLE);
          held[colour] = rows[colour];
        }
        return (lowestBit(held[colour]) ^ lowestBit(rows[colour])) & 1;
      });
      // A closed tile's weights are symmetric, so transposing both matrices would change nothing.
      if (isTurned[0] !== isTurned[1]) {
        const colour = isTurned[0] ? 0 : 1;
        matrices.transpose(colour);
        held[colour] = rows[colour];
      }
      solutions += matrices.multiply() ?? matrices.multiplyPlainly(held);
    }
    return solutions;
  }

  /** Counts a random share of one random row set in one random tile. */
  function sample(number: number, random: Random): PieceSample {
    const piece = plan.locate(number);
    const steps = piece.walks.flatMap((walk) => walk.rowSets.map((black) => ({ walk, rows: rowsOf(black) })));
    const tiles = tilesOf(piece);
    if (steps.length === 0 || tiles.length === 0) return { solutions: 0, seconds: 0 };
    const { walk, rows } = steps[random.below(steps.length)];
    const matrices = matricesOf(tiles[random.below(tiles.length)]);
    if (!isHopeful(matrices, rows)) return { solutions: 0, seconds: 0 };
    const counted = walk.rowSets.map(rowsOf).filter((each) => isHopeful(matrices, each));
    const share = new RandomShare(random, tuning.sampledSeconds);
    let [shares, seconds] = [1, 0];
    for (const colour of COLOURS) {
      const shape = shapeOf(rows[colour], matrices.tile);
      const users = counted.filter((each) => shapeOf(each[colour], matrices.tile) === shape).length;
      seconds += share.time(() => (shares *= matrices.fill(colour, rows[colour], share))) / users;
    }
    let product = 0n;
    seconds += share.time(() => (product = matrices.multiply() ?? matrices.multiplyPlainly(rows)));
    if (matrices.tile.isClosed) seconds += share.time(() => matrices.transpose(0));
    const scale = steps.length * tiles.length;
    return { solutions: Number(product) * walk.weight * shares * scale, seconds: seconds * scale };
  }

  return {
    plan,
    count(number) {
      const piece = plan.locate(number);
      let solutions = 0n;
      for (const tile of tilesOf(piece))
        for (const { weight, rowSets } of piece.walks)
          solutions += BigInt(weight) * countWalk(matricesOf(tile), rowSets);
      return solutions;
    },
    sample,
    memoryBytes: () => workspace.kernel.memory.buffer.byteLength,
  };
}

export const colourSplit: Counter = {
  name: "colour-split",
  pieceFormat: 2,
  largestSize: 30,
  runsOnGpu: false,
  plan: planPieces,
  open: (board, decomposition, memory) => openCounter(planPieces(board, decomposition), memory),
  // The lists triple with each size, until they are cut.
  mostBytes: (n) => 2 ** 20 * Math.min(8 + 32 * 3 ** (n - 24), 384),
};
