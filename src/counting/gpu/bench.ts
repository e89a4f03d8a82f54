// What bench/gpu.js needs from behind the public interface. It is built as dist/gpu-bench.js, and is no export.
export { toBoard } from "../../problem/board.ts";
export { halfJoin } from "../../solvers/half-join/counter.ts";
export { planCount } from "../../solvers/half-join/pieces.ts";
export { Lanes } from "../lanes.ts";
export { Tally } from "../ledger/tally.ts";
export { connect } from "./connection.ts";
export { GpuCounter } from "./counter.ts";
export { RESULT } from "./records.ts";
