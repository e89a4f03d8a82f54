import { expect, onTestFinished, test } from "vitest";
import { startThread } from "../../src/platform/workers.ts";
import script from "./fixtures/worker.ts?bundled";

function start() {
  const thread = startThread(script);
  onTestFinished(thread.stop);
  return thread;
}

test("a call returns the worker's result", async () => {
  expect(await start().call((api) => api.double(21n))).toBe(42n);
});

test("an error keeps its code across threads", async () => {
  await expect(start().call((api) => api.refuse())).rejects.toMatchObject({
    name: "NQueensError",
    code: "too-large",
  });
});

test("a call to a worker that dies rejects instead of hanging", async () => {
  const thread = start();
  await expect(thread.call((api) => api.die())).rejects.toMatchObject({ code: "environment" });
  expect(thread.isAlive).toBe(false);
});
