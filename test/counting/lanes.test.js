import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Lanes } from "../../src/counting/lanes.ts";
import { NQueensError } from "../../src/index.ts";

/** Piece p holds p solutions. The lane finishes `reach` pieces of a batch, and fails at its `failsAt`-th. */
function fakeLane({
  name = "A lane",
  slots = 1,
  firstBatch = 4,
  reach = Infinity,
  failsAt,
  code = "environment",
}) {
  const batches = [];
  const lane = { name, slots, firstBatch, batches, isClosed: false };
  return Object.assign(lane, {
    async count(pieces) {
      const number = batches.push([...pieces]);
      await nextTurn();
      if (number === failsAt) throw new NQueensError(code, "It broke.");
      return pieces.slice(0, reach).map(BigInt);
    },
    close() {
      lane.isClosed = true;
    },
  });
}

const pieces = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const ignore = () => {};

test("every piece is reported once, whatever the lanes are like and whenever one is lost", async () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const shape = { slots: upTo(3), firstBatch: upTo(200), reach: upTo(50) };
  const frail = fc.array(fc.record({ ...shape, failsAt: upTo(6) }), { maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.record(shape), frail, async (sound, others) => {
      const ranges = [
        { from: 3, to: 40 },
        { from: 50, to: 120 },
      ];
      const reported = [];
      await new Lanes([...others, sound].map(fakeLane)).spread(ranges, ({ from, to }, solutions) => {
        expect(solutions.map(Number)).toEqual(pieces(from, to));
        reported.push(...pieces(from, to));
      });
      expect(reported.sort((a, b) => a - b)).toEqual([...pieces(3, 40), ...pieces(50, 120)]);
    }),
  );
});

test("a lane gets the first batch that it asks for, and is closed and named when it is lost", async () => {
  const lost = fakeLane({ name: "The big lane", firstBatch: 500, failsAt: 1 });
  const notices = [];
  await new Lanes([lost, fakeLane({})], (text) => notices.push(text)).spread([{ from: 0, to: 3000 }], ignore);
  expect([lost.batches, lost.isClosed]).toEqual([[pieces(0, 500)], true]);
  expect(notices).toEqual(["The big lane failed, and the count goes on elsewhere. It broke."]);
});

test("the loss of the last lane, or a failed self-check on any, stops the count", async () => {
  const spread = (...lanes) => new Lanes(lanes.map(fakeLane)).spread([{ from: 0, to: 100 }], ignore);
  await expect(spread({ failsAt: 1 }, { failsAt: 2 })).rejects.toMatchObject({ code: "environment" });
  await expect(spread({ failsAt: 1, code: "self-check" }, {})).rejects.toMatchObject({ code: "self-check" });
});

test("ranges take a free slot each, and move on from a lane that is lost", async () => {
  const [first, second] = [fakeLane({ failsAt: 1 }), fakeLane({})];
  const lanes = new Lanes([first, second]);
  const totals = [0, 10].map((from) => lanes.countInOneSlot({ from, to: from + 5 }));
  expect(await Promise.all(totals)).toEqual([10n, 60n]);
  expect(second.batches).toEqual([pieces(10, 15), pieces(0, 5)]);
});

test("closed lanes give no subtotal", async () => {
  const lanes = new Lanes([fakeLane({})]);
  const total = lanes.countInOneSlot({ from: 0, to: 5 });
  lanes.close();
  await expect(total).rejects.toMatchObject({ code: "aborted" });
});

test("a lane that has run out of pieces does not wait for a slow one", async () => {
  const stuck = { ...fakeLane({ slots: 2 }), count: () => new Promise(ignore) };
  const reported = [];
  await new Lanes([stuck, fakeLane({ reach: 3 })]).spread([{ from: 0, to: 60 }], ({ from, to }) => {
    reported.push(...pieces(from, to));
  });
  expect(reported.sort((a, b) => a - b)).toEqual(pieces(0, 60));
});
