export { type MachineLimits, machineLimits } from "./platform/threads.ts";
export { Pool } from "./work/pool.ts";
export { pump } from "./work/pump.ts";
export { serve } from "./work/serve.ts";
