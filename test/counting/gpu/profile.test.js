import { expect, test } from "vitest";
import { profile } from "../../../src/counting/gpu/profile.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { planCount } from "../../../src/solvers/half-join/pieces.ts";

test("the benchmark's estimate of the whole count holds when its time runs out early", async () => {
  const plan = planCount(toBoard(20));
  // A thousand million solutions in each estimated second.
  const count = async (_, pieces) => pieces.map(({ estimate }) => BigInt(Math.round(1e9 * estimate.seconds)));
  const session = { plan, dispatcher: { seconds: {} }, counters: [{ work: {}, count }] };
  const { runs, whole } = await profile(session, { seed: 1, runs: 50, seconds: -1, work: 0.5, stride: 1 });
  expect(runs).toBe(1);
  expect(whole.solutions / 1e9 / plan.work).toBeCloseTo(1, 4);
});
