import { mean, sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { finishNow } from "../../../src/base/work/pump.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { countBySearch, prepareCount } from "../../../src/solvers/completion/count.ts";
import { sampleSearch } from "../../../src/solvers/completion/sample.ts";

test("random paths into a search average to its count", () => {
  const board = toBoard({ n: 15, queens: [[3, 4]], blocked: [[0, 0]] });
  const open = prepareCount(board);
  const draws = Array.from(
    { length: 100 },
    (_, draw) => sampleSearch(open, createRandom(1, draw), 1).solutions,
  );
  const error = sampleStandardDeviation(draws) / 10;
  const truth = Number(finishNow(countBySearch(board)));
  expect(Math.abs(mean(draws) - truth)).toBeLessThan(4 * error);
  expect(error).toBeLessThan(0.1 * truth);
});
