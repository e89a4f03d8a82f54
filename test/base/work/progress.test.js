import { afterEach, expect, test, vi } from "vitest";
import { ProgressMeter } from "../../../src/base/work/progress.ts";

afterEach(() => vi.restoreAllMocks());

test("without an expected pace, the time left is unknown at first, and then leaves out the start-up", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const left = [];
  const meter = new ProgressMeter({ total: 100 }, ({ secondsLeft }) => left.push(secondsLeft));
  // One unit a second, after four seconds of start-up.
  for (const [seconds, work] of [
    [5, 1],
    [6, 1],
    [11, 5],
    [20, 9],
  ]) {
    now.mockReturnValue(1000 * seconds);
    meter.advance(work);
  }
  meter.finish();
  expect(left).toEqual([Infinity, Infinity, Infinity, 93, 84, 0]);
});
