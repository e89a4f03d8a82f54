import { expect, test } from "vitest";
import {
  fitLine,
  mean,
  median,
  quantiles,
  standardDeviation,
  studentQuantile,
  wilsonInterval,
} from "../../src/support/statistics.ts";

test("quantiles sort by value and interpolate between ranks", () => {
  expect(quantiles([10, 9, 100, 1], [0, 0.25, 0.5, 0.75, 1])).toEqual([1, 7, 9.5, 32.5, 100]);
  expect(median([3])).toBe(3);
  expect(median([])).toBeNaN();
});

test("the standard deviation is the sample's", () => {
  expect(mean([2, 4, 4, 4, 5, 5, 7, 9])).toBe(5);
  expect(standardDeviation([2, 4, 4, 4, 5, 5, 7, 9])).toBeCloseTo(Math.sqrt(32 / 7), 12);
  expect(standardDeviation([2])).toBeNaN();
});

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

test("the line through Anscombe's first set has his values", () => {
  const line = fitLine(
    [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5],
    [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68],
  );
  expect(line.slope).toBeCloseTo(0.5, 3);
  expect(line.intercept).toBeCloseTo(3, 3);
  expect(line.slopeError).toBeCloseTo(0.118, 3);
  expect(line.correlation).toBeCloseTo(0.816, 3);
});
