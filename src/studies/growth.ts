import { linearRegression, sampleCorrelation, variance } from "simple-statistics";
import { studentQuantile } from "../base/support/statistics.ts";
import type { ComparedMethod, ComparisonRow, Fit, Measure } from "./comparison.ts";
import { rowsOf, secondsPastStartUp, usedCounters } from "./rows.ts";

export interface Sample {
  n: number;
  x: number;
  y: number;
}

export type Curve = Omit<Fit, "method" | "measure" | "against">;

const FEWEST_SAMPLES = 3;
const ENOUGH_SAMPLES = 5;

/** A smaller base is a fixed cost followed by slow growth, not an exponential. */
const SMALLEST_BASE = 1.02;

/** Fixed costs hide the growth at small sizes, so the fit takes the larger half, less any flat start. */
function largerSizes(samples: Sample[]): Sample[] {
  const usable = samples.filter(({ x, y }) => x > 0 && y > 0);
  const larger = usable.slice(-Math.max(ENOUGH_SAMPLES, Math.ceil(usable.length / 2)));
  const floor = usable.reduce((least, { y }) => Math.min(least, y), Infinity);
  const lastFlat = larger.findLastIndex(({ y }) => y < 1.5 * floor);
  return larger.slice(Math.max(0, Math.min(lastFlat, larger.length - FEWEST_SAMPLES)));
}

/** Least squares on log y. Samples come in order of size. Null where they are too few or do not vary. */
export function fitCurve(samples: Sample[], model: Fit["model"]): Curve | null {
  const used = largerSizes(samples);
  if (used.length < FEWEST_SAMPLES || used.every(({ y }) => y === used[0].y)) return null;
  const xs = used.map(({ x }) => (model === "power" ? Math.log(x) : x));
  const ys = used.map(({ y }) => Math.log(y));
  const { m: slope, b: intercept } = linearRegression(xs.map((x, at) => [x, ys[at]]));
  const r2 = Math.min(1, sampleCorrelation(xs, ys) ** 2);
  const slopeError = Math.sqrt(((1 - r2) * variance(ys)) / variance(xs) / (used.length - 2));
  const margin = studentQuantile(0.975, used.length - 2) * slopeError;
  const [low, rate, high] = [slope - margin, slope, slope + margin].map((value) =>
    model === "power" ? value : Math.exp(value),
  );
  const factor = Math.exp(intercept);
  if (![r2, factor, high].every(Number.isFinite)) return null;
  return { model, factor, rate, rateInterval: { low, high }, r2, sizes: used.map(({ n }) => n) };
}

export function bestCurve(samples: Sample[]): Curve | null {
  const [power, exponential] = [fitCurve(samples, "power"), fitCurve(samples, "exponential")];
  const isExponential = exponential && exponential.rate >= SMALLEST_BASE && exponential.r2 > (power?.r2 ?? 0);
  return isExponential ? exponential : power;
}

function fitsOf(entrant: ComparedMethod, rows: ComparisonRow[]): Fit[] {
  const method = entrant.label;
  const median = (row: ComparisonRow, measure: Measure) =>
    entrant.startUp ? secondsPastStartUp(row, entrant) : row.successful[measure]?.median;
  const samples = (measure: Measure, against: Fit["against"]) =>
    rows.map((row) => ({ n: row.n, x: row[against] ?? 0, y: median(row, measure) ?? 0 }));
  const atLargest = (measure: Measure) => rows.at(-1)?.successful[measure]?.median ?? 0;
  const busiestCounter = usedCounters(rows)
    .sort((a, b) => atLargest(b) - atLargest(a))
    .slice(0, 1);
  const fits = (["seconds", ...busiestCounter] as const).flatMap((measure): Fit[] => {
    const curve = bestCurve(samples(measure, "n"));
    return curve ? [{ method, measure, against: "n", ...curve }] : [];
  });
  const bySolutions = fitCurve(samples("seconds", "solutions"), "power");
  return bySolutions ? [...fits, { method, measure: "seconds", against: "solutions", ...bySolutions }] : fits;
}

/** Where most runs fail, the successful ones are the lucky ones, and say little about growth. */
export const isTypical = (row: ComparisonRow) => (row.successRate ?? 0) > 0.5;

/** How each method's time and busiest counter grow with n, and its time with the number of solutions. */
export function fitGrowth(methods: ComparedMethod[], rows: ComparisonRow[]): Fit[] {
  const sized = rows.filter((row) => row.board === null && isTypical(row));
  return methods.flatMap((method) => fitsOf(method, rowsOf(sized, method)));
}
