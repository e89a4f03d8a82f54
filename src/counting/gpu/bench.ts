// What bench/gpu.js needs from behind the public interface. It is built as dist/gpu-bench.js, and is no export.
export { createRandom } from "../../base/support/random.ts";
export { toBoard } from "../../problem/board.ts";
export { colourSplit } from "../../solvers/colour-split/counter.ts";
export { WHOLE } from "../../solvers/colour-split/fill.ts";
export { startKernel } from "../../solvers/colour-split/kernel.ts";
export { Matrices } from "../../solvers/colour-split/matrices.ts";
export { drawPiece } from "../../solvers/plan.ts";
export { Lanes } from "../lanes.ts";
export { Tally } from "../ledger/tally.ts";
export { connect } from "./connection.ts";
export { openGpuCounter } from "./counter.ts";
export { openGpu } from "./device.ts";
export { Dispatcher } from "./dispatcher.ts";
export { JOB_SUMS, SLOTS } from "./records.ts";
export { Slot } from "./slot.ts";
