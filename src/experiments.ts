export { compare } from "./experiments/compare.ts";
export { COUNTER_NAMES as counterNames } from "./experiments/comparison.ts";
export { comparisonCsv } from "./experiments/comparison-csv.ts";
export { comparisonReport } from "./experiments/comparison-report.ts";
export { readComparison } from "./experiments/read-comparison.ts";
export { papers, reproduce } from "./experiments/reproduce.ts";
export { parseSizes } from "./experiments/sizes.ts";
