// What bench/gpu.js needs from behind the public interface. It is built as dist/gpu-bench.js, and is no export.
export { toBoard } from "../../problem/board.ts";
export { colourSplit } from "../../solvers/colour-split/counter.ts";
export { Lanes } from "../lanes.ts";
export { Tally } from "../ledger/tally.ts";
export { connect } from "./connection.ts";
export { openGpuCounter } from "./counter.ts";
export { openGpu } from "./device.ts";
export { Dispatcher } from "./dispatcher.ts";
export { JOB_SUMS, SLOTS } from "./records.ts";
export { Slot } from "./slot.ts";
