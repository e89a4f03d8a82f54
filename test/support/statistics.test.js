import { expect, test } from "vitest";
import { studentQuantile, wilsonInterval } from "../../src/base/support/statistics.ts";
import { fitCurve } from "../../src/studies/growth.ts";

test.each([
  [0.975, 1, 12.706],
  [0.975, 2, 4.303],
  [0.975, 3, 3.182],
  [0.975, 9, 2.262],
  [0.975, 30, 2.042],
  [0.975, 1e9, 1.96],
  [0.995, 10, 3.169],
  [0.05, 5, -2.015],
])("Student's quantile %f with %i degrees is the tabled %f", (probability, degrees, tabled) => {
  expect(studentQuantile(probability, degrees)).toBeCloseTo(tabled, 3);
});

test("each end of Wilson's interval lies 1.96 of its own standard errors from the rate", () => {
  for (const end of Object.values(wilsonInterval(81, 263))) {
    expect(Math.abs(81 / 263 - end) / Math.sqrt((end * (1 - end)) / 263)).toBeCloseTo(1.96, 3);
  }
  expect(wilsonInterval(0, 20)).toEqual({ low: 0, high: expect.closeTo(0.1611, 4) });
  expect(wilsonInterval(20, 20)).toEqual({ low: expect.closeTo(0.8389, 4), high: 1 });
});

test("a fit has the slope, error and R² of the line through its logarithms", () => {
  // By hand: the slope is 8/10, the residuals' squares sum to 3.6 of 10, and t is 3.182.
  const samples = [1, 3, 2, 5, 4].map((log, at) => ({ n: at + 1, x: at + 1, y: Math.exp(log) }));
  const { rate, rateInterval, factor, r2 } = fitCurve(samples, "exponential");
  expect([Math.log(rate), Math.log(factor), r2]).toEqual(
    [0.8, 0.6, 0.64].map((one) => expect.closeTo(one, 9)),
  );
  expect(Math.log(rateInterval.high)).toBeCloseTo(0.8 + 3.182 * Math.sqrt(3.6 / 3 / 10), 3);
});
