export type { ExperimentProgress } from "./experiments/clock.ts";
export { compare } from "./experiments/compare.ts";
export {
  COUNTER_NAMES as counterNames,
  type Comparison,
  type ComparisonRow,
  type Trial,
} from "./experiments/comparison.ts";
export { comparisonCsv } from "./experiments/comparison-csv.ts";
export { comparisonReport } from "./experiments/comparison-report.ts";
export type { PaperInfo } from "./experiments/papers/paper.ts";
export { readComparison } from "./experiments/read-comparison.ts";
export {
  type Claim,
  papers,
  type ReproduceOptions,
  type Reproduction,
  reproduce,
} from "./experiments/reproduce.ts";
export type { CompareOptions } from "./experiments/settings.ts";
export { parseSizes } from "./experiments/sizes.ts";
