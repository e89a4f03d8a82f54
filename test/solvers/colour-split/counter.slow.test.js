import { describe, expect, test } from "vitest";
import { createRandom, shuffle } from "../../../src/base/support/random.ts";
import { DEFAULT_MEMORY, leastMemory } from "../../../src/counting/resources.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { countCell } from "../../../src/solvers/colour-split/cell.ts";
import { openCounter } from "../../../src/solvers/colour-split/counter.ts";
import { WHOLE } from "../../../src/solvers/colour-split/fill.ts";
import { startKernel } from "../../../src/solvers/colour-split/kernel.ts";
import { Matrices } from "../../../src/solvers/colour-split/matrices.ts";
import { planPieces } from "../../../src/solvers/colour-split/pieces.ts";
import { interleave } from "../../../src/solvers/colour-split/sets.ts";
import { planFillings } from "../../../src/solvers/colour-split/shapes.ts";
import { cutTile, tileOf } from "../../../src/solvers/colour-split/tiles.ts";
import { walkOf } from "../../../src/solvers/colour-split/walks.ts";
import { DECOMPOSITIONS } from "../../../src/solvers/plan.ts";
import { randomSolution, range, spread, sum } from "../../counting/plans.js";
import { backtrack } from "../half-join/reference.js";
import { referenceSubtotals } from "./reference.js";
import { subtotals } from "./subtotals.js";

describe.each(DECOMPOSITIONS)("the %s decomposition", (decomposition) => {
  test.each([12, 13])("agrees with the reference piece by piece at n = %i", (n) => {
    const plan = planPieces(toBoard(n), decomposition);
    const expected = referenceSubtotals(toBoard(n), decomposition);
    for (const options of [{}, { memory: leastMemory(n) }, { mostCells: 50, longestList: 30 }])
      expect(subtotals(plan, options)).toEqual(expected);
  });
});

test.each([22, 25, 27, 28, 29, 30])("completions at n = %i are counted as backtracking does", (n) => {
  const random = createRandom(n);
  const board = toBoard({ n, queens: shuffle(randomSolution(n, random), random).slice(12) });
  const expected = backtrack(board);
  expect(expected).toBeGreaterThan(0n);
  for (const decomposition of DECOMPOSITIONS)
    expect(sum(subtotals(planPieces(board, decomposition)))).toBe(expected);
});

describe.each([27, 28, 29, 30])("at n = %i", (n) => {
  const plan = planPieces(toBoard(n));
  const middle = (n + 2) >> 2;

  test.each([
    ["middle", middle - Number(n === 30)],
    ["outer", middle - 2 - Number(n === 30)],
  ])("cells of the %s stratum equal plain backtracking", (_, queens) => {
    const random = createRandom(n, queens);
    const inStratum = (piece) =>
      plan.locate(piece).family.stratum.queens[0] === queens && plan.locate(piece).walks[0];
    const { family, bands, walks } = plan.locate(spread(plan, 400).findLast(inStratum));
    const tiles = cutTile(tileOf(plan.layout, family, bands), 2500);
    const tile = tiles[random.below(tiles.length)];
    const matrices = new Matrices(plan.layout, startKernel(plan.layout, leastMemory(n)), tile, {});
    for (const colour of [0, 1]) {
      const own = (lines) => lines ^ (colour * (2 ** n - 1));
      const rows = own(walks[0].rowSets[0]);
      matrices.fill(colour, [rows], WHOLE);
      const cellAt = matrices.cellsOf(colour, rows);
      const cells = range(200).map(() => [random.below(tile.evens.length), random.below(tile.odds.length)]);
      // The fullest come first, since a crowded colour's cells are mostly 0.
      cells.sort((a, b) => cellAt(...b) - cellAt(...a));
      for (const [row, column] of [cells[0], cells[1], cells[100]]) {
        const columns = own(interleave(tile.evens[row], tile.odds[column]));
        expect(cellAt(row, column)).toBe(countCell(plan.layout.open, colour, rows, columns));
      }
      expect(cellAt(...cells[0])).toBeGreaterThan(0);
    }
  });

  test("the least memory is kept", () => {
    const counter = openCounter(plan, leastMemory(n));
    for (const piece of spread(plan, 2)) counter.sample(piece, createRandom(1));
    expect(counter.memoryBytes()).toBeLessThanOrEqual(leastMemory(n));
  });
});

test.each([28, 30])("cells of twins equal plain backtracking at n = %i", (n) => {
  const { layout } = planPieces(toBoard(n));
  const random = createRandom(n);
  // The tenth label of the middle stratum has few sets, and still makes a closed tile.
  const family = layout.families.filter(({ stratum }) => stratum.queens[0] === 7)[10];
  const tile = tileOf(layout, family, [0]);
  const matrices = new Matrices(layout, startKernel(layout, DEFAULT_MEMORY), tile, {});
  const { rowSets } = walkOf(layout, family, family.others.at(-1));
  for (const colour of [0, 1]) {
    const own = (lines) => lines ^ (colour * (2 ** n - 1));
    const twins = planFillings(rowSets.map(own), n, tile, matrices.layers)[n / 2].rowSets;
    expect(twins).toHaveLength(2);
    matrices.fill(colour, twins, WHOLE);
    for (const rows of twins) {
      const cells = range(4).map(() => [random.below(tile.evens.length), random.below(tile.odds.length)]);
      const expected = cells.map(([row, column]) =>
        countCell(layout.open, colour, rows, own(interleave(tile.evens[row], tile.odds[column]))),
      );
      expect(cells.map((cell) => matrices.cellsOf(colour, rows)(...cell))).toEqual(expected);
      expect(Math.max(...expected)).toBeGreaterThan(0);
    }
  }
});

test("the least memory gives the same subtotals on a board whose matrices it must cut", () => {
  const plan = planPieces(toBoard(24));
  const [piece] = spread(plan, 1);
  expect(startKernel(plan.layout, leastMemory(24)).mostCells).toBeLessThan(792 ** 2);
  expect(subtotals(plan, { memory: leastMemory(24) }, [piece])).toEqual(
    subtotals(plan, { memory: DEFAULT_MEMORY }, [piece]),
  );
});
