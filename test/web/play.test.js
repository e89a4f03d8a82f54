import fc from "fast-check";
import { expect, test } from "vitest";
import { distinct, includes } from "../../web/board/squares.ts";
import { squaresCrossed } from "../../web/play/crossing.ts";
import { fewestToTakeBack } from "../../web/play/take-back.ts";
import { plainSolutions } from "./queens.js";

const n = 6;
const solutions = plainSolutions(n).map((columns) => columns.map((column, row) => [row, column - 1]));
const squares = (maxLength) => fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength }).map(distinct);

test("a hint takes back as few queens as the nearest solution needs", () =>
  fc.assert(
    fc.asyncProperty(squares(7), squares(2), fc.nat(1), async (queens, closed, fixedCount) => {
      const blocked = closed.filter((square) => !includes(queens, square));
      const [fixed, moves] = [queens.slice(0, fixedCount), queens.slice(fixedCount)];
      const needed = solutions
        .filter((all) => fixed.every((queen) => includes(all, queen)))
        .filter((all) => !blocked.some((square) => includes(all, square)))
        .map((all) => moves.filter((queen) => !includes(all, queen)))
        .sort((a, b) => a.length - b.length);
      const found = await fewestToTakeBack({ n, queens, blocked }, moves, Infinity);
      expect(found.queens?.length).toBe(needed[0]?.length);
      if (found.queens)
        expect(needed.map((one) => String(one.toSorted()))).toContain(String(found.queens.toSorted()));
    }),
    { numRuns: 40 },
  ));

test("a hint without time for its proof does not claim to be the fewest", async () => {
  const queens = [
    [0, 0],
    [5, 5],
  ];
  expect(await fewestToTakeBack({ n, queens, blocked: [] }, queens, 0)).toEqual({ queens, isFewest: false });
});

test("a path crosses the squares under it, and not those whose corner it touches", () => {
  expect(squaresCrossed([0.5, 0.5], [2.5, 2.5]).join(" ")).toBe("0,0 1,1 2,2");
  expect(squaresCrossed([1.2, 3.5], [0.2, 0.5]).join(" ")).toBe("1,3 1,2 0,2 0,1 0,0");
});
