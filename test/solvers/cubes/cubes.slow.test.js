import { describe, expect, test } from "vitest";
import { countCube, solveCube } from "../../../src/index.ts";
import { attackingPairs } from "./reference.js";

test("solveCube repeats a seed's run", async () => {
  const [first, second] = await Promise.all([1, 1].map((seed) => solveCube(5, { dimensions: 4, seed })));
  expect(second).toEqual({ ...first, provedMaximal: false, seconds: second.seconds });
  expect(first.cells).toHaveLength(38);
});

describe("the OEIS's values for three dimensions", () => {
  // A068940 and A375103, from size 1.
  const maximum = (n) => [1, 1, 4, 7, 13, 21, 32, 48, 67, 91, 121, 133, 169][n - 1];
  const count = (n) => BigInt([1, 8, 16, 1344, 1056, 912][n - 1]);

  test.each([1, 2, 3, 4, 5, 6])("n = %i is counted by search", async (n) => {
    expect(await countCube(n)).toMatchObject({ maximum: maximum(n), count: count(n) });
  });

  test.each([1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13])("n = %i reaches the maximum", async (n) => {
    // The lattice alone reaches the other maxima, so the timeout only ends a search that cannot improve on it.
    const isProvable = n <= 5 || n === 11 || n === 13;
    const { cells, provedMaximal } = await solveCube(n, { seed: 1, timeout: isProvable ? undefined : 0.01 });
    expect([cells.length, attackingPairs(cells), provedMaximal]).toEqual([maximum(n), 0, isProvable]);
  });
});
