export { type MachineLimits, machineLimits } from "./base/platform/threads.ts";
export { Pool } from "./base/work/pool.ts";
export { pump } from "./base/work/pump.ts";
export { serve } from "./base/work/serve.ts";
