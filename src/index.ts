export { attackCounts } from "./board/attack-counts.ts";
export type { Attack } from "./board/attacks.ts";
export type { Board, BoardInput, Diagonal, Square } from "./board/board.ts";
export { type CheckOptions, check, type RuledVerdict, type Verdict, type Violation } from "./board/check.ts";
export type { Placement, PlacementInput } from "./board/placement.ts";
export { checkPrices, type LinePrices, type PriceVerdict } from "./board/prices.ts";
export type { Cell, Rules } from "./board/problem.ts";
export type { RuledBoardInput } from "./board/rules.ts";
export { SYMMETRIES as symmetries } from "./board/symmetry.ts";
export { type SolutionsBySquare, solutionsBySquare } from "./completion/by-square.ts";
export {
  type GeneratedBoard,
  type GenerateOptions,
  type GeneratorKind,
  generate,
} from "./completion/generators/generate.ts";
export {
  type GeneratePuzzlesOptions,
  generatePuzzles,
  type Puzzle,
  type PuzzleSet,
} from "./completion/generators/puzzle-set.ts";
export { countPart, type PartResult } from "./counting/count.ts";
export type { CounterName } from "./counting/counter.ts";
export { counterNames } from "./counting/counters.ts";
export type { EngineShare } from "./counting/engine.ts";
export { type Forecast, type ForecastInterval, type ForecastOptions, forecast } from "./counting/forecast.ts";
export type { SavedCount } from "./counting/ledger/tally.ts";
export type { CountResult } from "./counting/ledger/totals.ts";
export { type CheckCubeOptions, type CubeVerdict, checkCube } from "./cubes/check.ts";
export { type CubeCount, countCube } from "./cubes/count.ts";
export type { CubeOptions } from "./cubes/cube.ts";
export { type CubeSolution, type SolveCubeOptions, solveCube } from "./cubes/solve.ts";
export {
  type Estimate,
  type EstimateOptions,
  type EstimateProgress,
  estimate,
} from "./estimation/estimate.ts";
export { checkAll, type ListVerdict } from "./grading/check-all.ts";
export { type CheckTextOptions, checkEach, checkText } from "./grading/check-text.ts";
export type { EntryVerdict, TextVerdict } from "./grading/verdicts.ts";
export type {
  Capabilities,
  Counters,
  Ending,
  Mark,
  Method,
  MethodContext,
  MethodEvent,
  MethodOption,
  MethodRun,
  Outcome,
  OwnMethod,
  Reason,
  Step,
} from "./methods/method.ts";
export type { Entry, Note, Statement } from "./notation/entry.ts";
export {
  type FormatInfo,
  type FormatName,
  type FormatOptions,
  formatBoard,
  formatChunks,
  formatMany,
  formats,
  requireFormat,
} from "./notation/format.ts";
export { notations } from "./notation/notations.ts";
export type { ReadOptions } from "./notation/options.ts";
export { type BoardsRead, boardOfEntry, readBoards, readEntries } from "./notation/read.ts";
export { type CountOptions, type CountReport, count, countAndReport } from "./run/count.ts";
export { type ListOptions, listChunks } from "./run/list.ts";
export type { RunSettings } from "./run/open-method.ts";
export { type MethodInfo, methods } from "./run/registry.ts";
export { classSize, type SolutionsOptions, solutions } from "./run/solutions.ts";
export { type RuledSolveResult, type SolveOptions, type SolveResult, solve } from "./run/solve.ts";
export { type TraceEvent, trace } from "./run/trace.ts";
export { type Tree, type TreeNode, type TreeOptions, tree } from "./run/tree.ts";
export { treeOfSteps } from "./run/tree-builder.ts";
export { type ErrorCode, NQueensError } from "./support/errors.ts";
export { limits } from "./support/limits.ts";
export type { Random } from "./support/random.ts";
export type { Progress, Progress as CountProgress } from "./work/progress.ts";
