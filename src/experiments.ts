export { compare } from "./studies/compare.ts";
export { COUNTER_NAMES as counterNames } from "./studies/comparison.ts";
export { comparisonCsv } from "./studies/comparison-csv.ts";
export { comparisonReport } from "./studies/comparison-report.ts";
export { readComparison } from "./studies/read-comparison.ts";
export { papers, reproduce } from "./studies/reproduce.ts";
export { parseSizes } from "./studies/sizes.ts";
