import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Launcher, PLAIN_OUTPUT } from "./job.ts";

/** No isolation: the user's own rights and environment. A run still starts from a fresh copy. */
export const unconfined: Launcher = (job, scratch) => {
  mkdirSync(scratch);
  const dir = job.isBuild ? job.folder : join(scratch, "program");
  if (!job.isBuild) cpSync(job.folder, dir, { recursive: true, verbatimSymlinks: true });
  const env = { ...process.env, ...job.env, ...PLAIN_OUTPUT, FORCE_COLOR: undefined };
  return { command: job.command(dir), cwd: dir, env, dir };
};
