export { cancel, exportCheckpoint, remove, type SubmitOptions, submit } from "./cluster/manage.ts";
export type { ServerOptions } from "./cluster/options.ts";
export { type RunStatus, status, type WaitOptions, type WorkerStatus, wait } from "./cluster/status.ts";
export { type WorkOptions, work } from "./cluster/work.ts";
