// Counts the pieces of a plan: walks through their row sets, and multiplies the two colours' matrices at each step.
import type { Random } from "../../base/support/random.ts";
import type { Counter, PieceCounter, PieceSample } from "../counter.ts";
import { COLOURS } from "./cell.ts";
import { checkCells } from "./check-cells.ts";
import { WHOLE } from "./fill.ts";
import { startKernel } from "./kernel.ts";
import { Matrices } from "./matrices.ts";
import { type ColourPlan, planPieces } from "./pieces.ts";
import { RandomShare } from "./random-share.ts";
import { type Filling, planSteps } from "./shapes.ts";
import { rememberTiles, type Tile } from "./tiles.ts";
import type { Tuning } from "./tuning.ts";

export function openCounter(plan: ColourPlan, memory: number, tuning: Tuning = {}): PieceCounter {
  const { layout } = plan;
  const workspace = startKernel(layout, memory);
  const tilesOf = rememberTiles(layout, tuning.mostCells ?? workspace.mostCells);
  let current: Matrices | undefined;

  function matricesOf(tile: Tile): Matrices {
    if (current?.tile !== tile) current = new Matrices(layout, workspace, tile, tuning);
    return current;
  }

  function countWalk(matrices: Matrices, rowSets: readonly number[]): bigint {
    let solutions = 0n;
    let held: readonly Filling[] = [];
    for (const { rows, fillings } of planSteps(rowSets, layout.n, matrices)) {
      for (const colour of COLOURS)
        if (fillings[colour] !== held[colour]) matrices.fill(colour, fillings[colour].rowSets, WHOLE);
      held = fillings;
      solutions += matrices.multiply(rows);
    }
    return solutions;
  }

  /** Counts a random share of one random row set in one random tile. */
  function sample(number: number, random: Random): PieceSample {
    const piece = plan.locate(number);
    const steps = piece.walks.flatMap((walk) => walk.rowSets.map((black) => ({ walk, black })));
    const tiles = tilesOf(piece);
    if (steps.length === 0 || tiles.length === 0) return { solutions: 0, seconds: 0 };
    const { walk, black } = steps[random.below(steps.length)];
    const matrices = matricesOf(tiles[random.below(tiles.length)]);
    const step = planSteps(walk.rowSets, layout.n, matrices).find(({ rows }) => rows[0] === black);
    if (!step) return { solutions: 0, seconds: 0 };
    const share = new RandomShare(random, tuning.sampledSeconds);
    let [shares, seconds, product] = [1, 0, 0n];
    for (const colour of COLOURS) {
      const { rowSets, steps: users } = step.fillings[colour];
      seconds += share.time(() => (shares *= matrices.fill(colour, rowSets, share))) / users;
    }
    seconds += share.time(() => (product = matrices.multiply(step.rows)));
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
    checkCells(number, random) {
      const piece = plan.locate(number);
      const tiles = tilesOf(piece);
      if (tiles.length === 0) return 0;
      const matrices = matricesOf(tiles[random.below(tiles.length)]);
      const steps = piece.walks.flatMap(({ rowSets }) => planSteps(rowSets, layout.n, matrices));
      if (steps.length === 0) return 0;
      const { rows, fillings } = steps[random.below(steps.length)];
      return COLOURS.reduce<number>((cells, colour) => {
        matrices.fill(colour, fillings[colour].rowSets, WHOLE);
        return cells + checkCells(layout, matrices, colour, rows[colour], random);
      }, 0);
    },
    memoryBytes: () => workspace.kernel.memory.buffer.byteLength,
  };
}

export const colourSplit: Counter = {
  name: "colour-split",
  pieceFormat: 2,
  largestSize: 30,
  runsOnGpu: true,
  plan: planPieces,
  open: (board, decomposition, memory) => openCounter(planPieces(board, decomposition), memory),
  // The lists triple with each size, until they are cut.
  mostBytes: (n) => 2 ** 20 * Math.min(8 + 32 * 3 ** (n - 24), 384),
};
