// What the files of an unfinished count tell of the jobs that write them.
import { stat } from "node:fs/promises";
import { isClaimed } from "../checkpoint/lock.ts";
import type { Combined, ReadSource } from "./combine.ts";
import { formatPart, type Part, rangesOfPart } from "./parts.ts";
import { PASSES, type Pass, workOfAll } from "./passes.ts";
import type { Tally } from "./tally.ts";

export interface JobStatus {
  file: string;
  /** Null for a whole count. */
  part: string | null;
  /** The share of its own work that is done. */
  progress: number;
  secondsSinceSave: number;
}

export interface Watch {
  /** The share of the estimated work that is done, from 0 to 1, in the passes that were asked for. */
  progress: number;
  /** The share that the running jobs count in a second, and the time left at that rate. Null if none has a rate. */
  rate: number | null;
  secondsLeft: number | null;
  /** The unfinished checkpoints that a process is writing, and the unfinished parts that none is. */
  running: JobStatus[];
  stalled: JobStatus[];
  /** The parts that hold the gaps, such as "3/16", if all parts given are of one split. */
  missingParts: string[];
}

/** A running count saves every 8 s. The rest allows for slow disks, and for machines whose clocks differ. */
const SILENT_SECONDS = 60;

function workOf(tally: Tally, passes: readonly Pass[], part: Part | null) {
  const work = { all: 0, left: 0, hasGap: false };
  for (const pass of passes) {
    const plan = tally.plan(pass);
    const ranges = rangesOfPart(plan.pieces, part);
    const gaps = tally.ledgers[pass].gaps(ranges);
    work.all += workOfAll(plan, ranges);
    work.left += workOfAll(plan, gaps);
    work.hasGap ||= gaps.length > 0;
  }
  return { ...work, progress: work.hasGap ? Number((1 - work.left / work.all).toFixed(12)) : 1 };
}

/** The work in a second, over all of the job's lives. */
function paceOf(tally: Tally): number {
  const begun = PASSES.filter((pass) => tally.ledgers[pass].entries.length > 0);
  const work = begun.reduce((sum, pass) => sum + workOfAll(tally.plan(pass), tally.ledgers[pass].entries), 0);
  return tally.seconds > 0 ? work / tally.seconds : 0;
}

async function jobOf({ name, tally: own }: ReadSource, merged: Tally, passes: readonly Pass[]) {
  if (!workOf(merged, passes, own.part).hasGap) return [];
  const { progress, left } = workOf(own, passes, own.part);
  const savedAt = await stat(name).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );
  const secondsSinceSave = Math.max(0, Date.now() - savedAt) / 1000;
  const isRunning = secondsSinceSave < SILENT_SECONDS && (await isClaimed(name));
  const status = { file: name, part: formatPart(own.part), progress, secondsSinceSave };
  return [{ status, isRunning, left, pace: paceOf(own) }];
}

function missingPartsOf({ tally, sources }: Combined, passes: readonly Pass[]): string[] {
  const splits = new Set(sources.flatMap((source) => source.tally.part?.total ?? []));
  if (splits.size !== 1) return [];
  const [total] = splits;
  return Array.from({ length: total }, (_, at) => ({ index: at + 1, total }))
    .filter((part) => workOf(tally, passes, part).hasGap)
    .map((part) => `${formatPart(part)}`);
}

export async function watch(combined: Combined, passes: readonly Pass[]): Promise<Watch> {
  const { tally } = combined;
  const { all, left, hasGap, progress } = workOf(tally, passes, null);
  const files = hasGap ? combined.sources.filter(({ isFile }) => isFile) : [];
  const jobs = (await Promise.all(files.map((file) => jobOf(file, tally, passes)))).flat();
  jobs.sort((a, b) => Number.parseInt(`${a.status.part}`, 10) - Number.parseInt(`${b.status.part}`, 10));
  const paced = jobs.filter(({ isRunning, pace }) => isRunning && pace > 0);
  const pace = paced.reduce((sum, job) => sum + job.pace, 0);
  // Jobs that wait can take over the machines of those that end, but no machine can help the slowest.
  const slowest = paced.reduce((most, job) => Math.max(most, job.left / job.pace), 0);
  return {
    progress,
    rate: pace > 0 ? pace / all : null,
    secondsLeft: pace > 0 ? Math.max(left / pace, slowest) : null,
    running: jobs.filter(({ isRunning }) => isRunning).map(({ status }) => status),
    stalled: jobs.filter(({ isRunning, status }) => !isRunning && status.part).map(({ status }) => status),
    missingParts: hasGap ? missingPartsOf(combined, passes) : [],
  };
}
