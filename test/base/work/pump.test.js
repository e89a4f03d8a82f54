import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { progressAt } from "../../../src/base/work/progress.ts";
import { pump, pumpToEnd } from "../../../src/base/work/pump.ts";

function* endless(onClose) {
  try {
    for (let step = 0; ; step++) yield step;
  } finally {
    onClose?.();
  }
}

test("work that ends gives its result, with the replies to its waits", async () => {
  function* work() {
    return (yield async () => 40) + 2;
  }
  expect(await pump(work())).toMatchObject({ isFinished: true, result: 42 });
});

test("work that runs out of time is closed", async () => {
  let isClosed = false;
  const pumped = await pump(
    endless(() => {
      isClosed = true;
    }),
    { timeout: 0.01 },
  );
  expect([pumped.isFinished, isClosed, pumped.seconds >= 0.01]).toEqual([false, true, true]);
  await expect(pumpToEnd("The job", endless(), { timeout: 0.01 })).rejects.toMatchObject({
    code: "timeout",
    message: "The job did not finish within 10 ms.",
  });
});

test("other events run meanwhile, so a signal can stop the work", async () => {
  await expect(pump(endless(), { signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
    code: "aborted",
  });
});

test("an untimed break is left out of the seconds", async () => {
  let paused = 0;
  function* work() {
    while (paused === 0) yield;
  }
  const onBreak = async () => {
    const start = performance.now();
    await sleep(50);
    paused = performance.now() - start;
  };
  const start = performance.now();
  const { seconds } = await pump(work(), { untimedBreaks: true, onBreak });
  expect(seconds * 1000).toBeLessThanOrEqual(performance.now() - start - paused);
});

test("the time left follows the pace so far", () => {
  expect([progressAt(0.25, 2).secondsLeft, progressAt(0, 2).secondsLeft]).toEqual([6, Infinity]);
});
