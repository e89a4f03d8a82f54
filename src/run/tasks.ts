import { Pool } from "../base/work/pool.ts";
import type { TaskWorker } from "./task-worker.ts";
import script from "./task-worker.ts?bundled";

/** A file of its own, so that the workers' script is loaded only by a run that has tasks. */
export const taskPool = (threads: number) => new Pool<TaskWorker>(script, { threads });
