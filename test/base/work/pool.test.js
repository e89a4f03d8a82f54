import { expect, onTestFinished, test } from "vitest";
import { NQueensError } from "../../../src/index.ts";
import { Pool } from "../../../src/work.ts";
import script from "./fixtures/pool-worker.ts?bundled";

function open(options) {
  const pool = new Pool(script, options);
  onTestFinished(pool.stop);
  return pool;
}

const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

test("a map gives its results in the inputs' order", async () => {
  const inputs = Array.from({ length: 50 }, (_, at) => BigInt(at));
  expect(await open({ threads: 3 }).map(inputs, (api, input) => api.double(input))).toEqual(
    inputs.map((input) => 2n * input),
  );
});

test("calls beyond the number of threads wait their turn", async () => {
  const pool = open({ threads: 1 });
  expect(await Promise.all([1, 2, 3].map(() => pool.call((api) => api.countCalls())))).toEqual([1, 2, 3]);
});

test.each([0, 2])("an error keeps its class and fields across %i more threads", async (depth) => {
  const pool = open();
  const ours = await failureOf(pool.call((api) => api.fail("ours", script, depth)));
  expect(ours).toBeInstanceOf(NQueensError);
  expect(ours).toMatchObject({ code: "too-large", message: "Too large.", option: "size", line: 3 });
  expect(ours.cause).toBeInstanceOf(TypeError);
  const standard = await failureOf(pool.call((api) => api.fail("standard", script, depth)));
  expect(standard).toBeInstanceOf(RangeError);
  expect(standard).toMatchObject({ code: "ERR_RANGE", message: "Out of range." });
});

test("a worker that dies is replaced and set up anew, as often as allowed", async () => {
  let started = 0;
  const pool = open({ attempts: 3, setUp: async () => started++ });
  await expect(pool.call((api) => api.die())).rejects.toMatchObject({ code: "environment" });
  expect(started).toBe(3);
  expect(await pool.call((api) => api.double(21n))).toBe(42n);
});

test("a deadline ends a worker that never answers, and the pool goes on", async () => {
  const pool = open({ threads: 1 });
  await expect(pool.call((api) => api.spin(), { timeout: 0.05 })).rejects.toMatchObject({ code: "timeout" });
  expect(await pool.call((api) => api.countCalls())).toBe(1);
});

test("an abort rejects the calls under way and those that wait", async () => {
  const controller = new AbortController();
  const pool = open({ threads: 1, signal: controller.signal });
  const calls = [1, 2].map(() => failureOf(pool.call((api) => api.spin())));
  controller.abort();
  expect((await Promise.all(calls)).map(({ code }) => code)).toEqual(["aborted", "aborted"]);
});
