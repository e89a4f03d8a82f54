// The counts that the browser keeps between visits, one of each size.
import type { Progress, SavedCount } from "nqueens/internal";
import { isUnstored, recallRecord, rememberRecord } from "../work/storage.ts";

interface Paused {
  saved: SavedCount;
  progress: Progress;
}

export interface Finished {
  total: bigint;
  seconds: number;
}

const FINISHED_VERSION = 1;

const pausedKey = (n: number) => `count.${n}`;
const finishedKey = (n: number) => `total.${n}`;

export function recallPaused(n: number): Paused | undefined {
  const { saved, progress } = recallRecord<Paused>(pausedKey(n));
  // The library checks `saved`, and its version, when it resumes.
  return saved && progress && Number.isFinite(progress.fraction) ? { saved, progress } : undefined;
}

export const keepPaused = (n: number, paused: Paused | undefined) => rememberRecord(pausedKey(n), paused);

export function recallFinished(n: number): Finished | undefined {
  const {
    version,
    total = "",
    seconds,
  } = recallRecord<{ version: number; total: string; seconds: number }>(finishedKey(n));
  const isWhole = version === FINISHED_VERSION && /^\d+$/.test(total) && typeof seconds === "number";
  return isWhole ? { total: BigInt(total), seconds } : undefined;
}

export const keepFinished = (n: number, { total, seconds }: Finished) =>
  rememberRecord(finishedKey(n), { version: FINISHED_VERSION, total: String(total), seconds });

export const isAnyUnstored = (n: number) => isUnstored(pausedKey(n)) || isUnstored(finishedKey(n));
