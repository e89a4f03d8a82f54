import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { NQueensError } from "../../../src/base/support/errors.ts";
import { withChecks } from "../../../src/counting/gpu/checked-lane.ts";
import { Lanes } from "../../../src/counting/lanes.ts";

function laneOf(solutionsIn, asked = []) {
  const count = async (pieces) => {
    asked.push(...pieces);
    await nextTurn();
    return pieces.slice(0, 20).map(solutionsIn);
  };
  return { name: "The GPU (test)", slots: 1, firstBatch: 20, count, close() {} };
}

async function countChecked(pieces, solutionsIn, recounted) {
  const lanes = new Lanes([withChecks(laneOf(solutionsIn), laneOf(BigInt, recounted), "main")]);
  await lanes.spread([{ from: 0, to: pieces }], () => {});
  await lanes.confirm();
}

test("the CPU recounts a small share of the pieces, from all over the count", async () => {
  const recounted = [];
  await countChecked(40_000, BigInt, recounted);
  expect(recounted.length).toBeLessThan(800);
  expect(new Set(recounted.map((piece) => Math.floor(piece / 10_000))).size).toBe(4);
});

test("the share is the same for a card that counts a thousand pieces at a time", async () => {
  const recounted = [];
  const pieces = Array.from({ length: 1000 }, (_, at) => at);
  const card = { ...laneOf(BigInt), count: async () => pieces.map(BigInt) };
  const lane = withChecks(card, laneOf(BigInt, recounted), "main");
  await lane.count(pieces);
  await lane.confirm();
  expect(recounted).toHaveLength(10);
});

test("a wrong subtotal in the last batch fails the count, and the work in doubt is named", async () => {
  await expect(countChecked(1, () => 7n)).rejects.toMatchObject({
    code: "self-check",
    message: expect.stringMatching(
      /finds 7 solutions in piece 0 of the main pass, but the CPU finds 0\..*in doubt: 1 piece /,
    ),
  });
});

test("a wrong cell names the work in doubt too", async () => {
  const wrongCell = new NQueensError("self-check", "The GPU (test) finds 9 in a cell.");
  const counting = countChecked(100, (piece) => {
    if (piece >= 40) throw wrongCell;
    return BigInt(piece);
  });
  await expect(counting).rejects.toThrow(
    /9 in a cell\. All that it has counted is in doubt: 40 pieces .*within/,
  );
});

test("a GPU that goes wrong midway is stopped before the end", async () => {
  const recounted = [];
  const counting = countChecked(40_000, (piece) => BigInt(piece + Number(piece >= 10_000)), recounted);
  await expect(counting).rejects.toMatchObject({ code: "self-check" });
  expect(recounted.filter((piece) => piece >= 10_000)).toHaveLength(1);
});
