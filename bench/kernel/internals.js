// What kernel-phases.js needs from behind the public interface. It is bundled before it runs.
export { toBoard } from "../../src/board/board.ts";
export { DEFAULT_MEMORY } from "../../src/counting/half-join/counter.ts";
export { createJoiner } from "../../src/counting/half-join/join.ts";
export { planCount } from "../../src/counting/half-join/pieces.ts";
export { termsOf } from "../../src/counting/half-join/terms.ts";
export { compileKernel } from "../../src/platform/wasm.ts";
export { createRandom } from "../../src/support/random.ts";
export { default as loadsKernel } from "./loads.ts?assembled";
