import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkCube, countCube, solveCube } from "../../../src/index.ts";
import { solutions } from "../../../src/run/solutions.ts";
import { attack, attackingPairs } from "./reference.js";

const allCells = (n, dimensions) =>
  dimensions === 0
    ? [[]]
    : allCells(n, dimensions - 1).flatMap((cell) => Array.from({ length: n }, (_, at) => [...cell, at]));

/** Walks every peaceful placement, with no bound and no symmetry. */
function referenceCount(n, dimensions) {
  const bySize = [];
  (function extend(cells, size) {
    bySize[size] = (bySize[size] ?? 0) + 1;
    for (const [at, cell] of cells.entries())
      extend(
        cells.slice(at + 1).filter((other) => !attack(cell, other)),
        size + 1,
      );
  })(allCells(n, dimensions), 0);
  return { maximum: bySize.length - 1, count: BigInt(bySize.at(-1)) };
}

describe("checkCube", () => {
  test("finds and names the pairs that a plain comparison finds", () => {
    const placements = fc
      .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 3, max: 5 }))
      .chain(([n, length]) => {
        const cell = fc.array(fc.nat(n - 1), { minLength: length, maxLength: length });
        return fc.uniqueArray(cell, { minLength: 1, maxLength: Math.min(12, n * n), selector: String });
      });
    fc.assert(
      fc.property(placements, (cells) => {
        const pairs = attackingPairs(cells);
        const verdict = checkCube(cells);
        expect(verdict).toMatchObject({ valid: pairs === 0, attackingPairs: pairs, placed: cells.length });
        expect(
          new Set(verdict.attacks.filter(({ cells }) => attack(...cells)).map(JSON.stringify)).size,
        ).toBe(pairs);
      }),
    );
  });

  test("counts every pair on a long diagonal, and names only as many as asked", () => {
    const verdict = checkCube(
      Array.from({ length: 10_000 }, (_, at) => [at, at, at]),
      { limit: 3 },
    );
    expect([verdict.attackingPairs, verdict.attacks.length]).toEqual([49_995_000, 3]);
  });

  test.each([
    ["[[0,0,0],[1,2]]", {}, /placement\[1\] must be 3 whole numbers/],
    ["[[0,0,4]]", { size: 4 }, /placement\[0\] .* from 0 to 3/],
    ["[[0,0.5,-1]]", {}, /placement\[0\]/],
    ["[[0]]", {}, /dimensions must be .* from 2 to 8/],
    ["[[0,0,9e7]]", {}, /takes sizes up to 208,063/],
  ])("refuses %s", (cells, options, message) => {
    expect(() => checkCube(JSON.parse(cells), options)).toThrow(message);
  });
});

describe("countCube", () => {
  test.each([
    [1, 3],
    [2, 2],
    [3, 2],
    [6, 2],
    [2, 3],
    [3, 3],
    [4, 3],
    [2, 6],
  ])("agrees with plain enumeration at %i^%i", async (n, dimensions) =>
    expect(await countCube(n, { dimensions })).toMatchObject(referenceCount(n, dimensions)),
  );

  test("counts the ordinary solutions in two dimensions", async () => {
    for (let n = 4; n <= 11; n++)
      expect(await countCube(n, { dimensions: 2 })).toMatchObject({
        maximum: n,
        count: BigInt([...solutions(n)].length),
      });
  });

  test("refuses a large cube at once, and stops when told", async () => {
    await expect(countCube(7)).rejects.toThrow("Counting in 3 dimensions takes sizes up to 6, not 7.");
    await expect(countCube(6, { timeout: 0.001 })).rejects.toMatchObject({ code: "timeout" });
    await expect(countCube(6, { signal: AbortSignal.timeout(1) })).rejects.toMatchObject({ code: "aborted" });
  });
});

describe("solveCube", () => {
  test.each([
    [1, 5],
    [8, 2],
    [1000, 2],
    [11, 3],
    [13, 3],
    [121, 3],
    [17, 4],
  ])("fills every line at %i^%i", async (n, dimensions) => {
    const { cells, provedMaximal } = await solveCube(n, { dimensions });
    expect(checkCube(cells, { size: n })).toMatchObject({ valid: true, placed: n ** (dimensions - 1) });
    expect(provedMaximal).toBe(true);
  });

  test("gives a peaceful placement of any shape, however short the time", async () => {
    const shapes = fc
      .integer({ min: 2, max: 8 })
      .chain((dimensions) =>
        fc.tuple(
          fc.integer({ min: 1, max: Math.floor(20_000 ** (1 / dimensions)) }),
          fc.constant(dimensions),
        ),
      );
    await fc.assert(
      fc.asyncProperty(shapes, fc.nat(), async ([n, dimensions], seed) => {
        const { cells, upperBound } = await solveCube(n, { dimensions, seed, timeout: 0.001 });
        // A flat board is judged as any other, and so wants a queen in every row.
        const verdict = dimensions === 2 ? { valid: cells.length === n } : { valid: true, dimensions };
        expect(checkCube(cells, { size: n })).toMatchObject({
          ...verdict,
          attacks: [],
          placed: cells.length,
        });
        expect(attackingPairs(cells.slice(0, 100))).toBe(0);
        expect(upperBound).toBeGreaterThanOrEqual(cells.length);
      }),
      { numRuns: 40 },
    );
  });

  test("claims no proof that the timeout cut short", async () => {
    expect(await solveCube(6, { timeout: 0.001 })).toMatchObject({ provedMaximal: false, upperBound: 36 });
  });

  test("refuses a huge cube at once, and stops on abort", async () => {
    await expect(solveCube(1025)).rejects.toThrow("takes sizes up to 1,024");
    await expect(solveCube(9, { timeout: 1e6, signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
      code: "aborted",
    });
  });
});
