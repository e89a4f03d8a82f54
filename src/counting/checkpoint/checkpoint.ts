import { appendFile } from "node:fs/promises";
import { fileError } from "../../base/platform/files/file-errors.ts";
import { writeAtomically } from "../../base/platform/files/write-atomically.ts";
import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { quote } from "../../base/support/text.ts";
import { type StopOptions, withDeadline } from "../../base/work/deadline.ts";
import type { BoardInput } from "../../problem/board.ts";
import { beginTally } from "../count.ts";
import type { CounterOptions } from "../counters.ts";
import { type FinishOptions, finishTally } from "../ledger/finish.ts";
import { compareWithEstimate } from "../ledger/likely-total.ts";
import { PASSES, passesFor } from "../ledger/passes.ts";
import { restoreTally } from "../ledger/saved-count.ts";
import { type SavedCount, type Stretch, saveStretch, type Tally } from "../ledger/tally.ts";
import { type CountResult, resultOf } from "../ledger/totals.ts";
import { chooseResources } from "../resources.ts";
import { type CheckpointContent, LineWriter, readCheckpoint } from "./lines.ts";
import { type FileLock, lockFile, lockHardLinks } from "./lock.ts";
import { isFileAt, LogFile } from "./log-file.ts";

export interface CheckpointOptions extends FinishOptions, CounterOptions, StopOptions {
  /** Counts only one of several parts of even cost, such as "3/16". */
  part?: string;
}

const SUBTOTALS_PER_LINE = 1000;

async function requireFileName(path: string): Promise<void> {
  if (typeof path !== "string" || path === "" || path === "-") {
    throw new NQueensError("invalid-argument", `A checkpoint needs a file's name, not ${quote(path)}.`);
  }
  await isFileAt(path);
}

/** Reads what the path holds, which must be nothing yet or the same count as `fresh`. */
async function readSameCount(
  path: string,
  fresh: Tally,
  { signal, method }: CheckpointOptions,
): Promise<CheckpointContent> {
  const content = (await isFileAt(path)) ? await readCheckpoint(path, { signal }) : { length: 0, crc: 0 };
  if (content.tally) fresh.requireSame(content.tally, path, { method });
  return content;
}

async function whileLocked<Result>(
  path: string,
  { signal, create }: { signal?: AbortSignal; create?: boolean },
  use: (lock: FileLock) => Promise<Result>,
): Promise<Result> {
  const refuse = (error: unknown) => Promise.reject(fileError("write", path, error));
  const lock = await lockFile(path, signal).catch(refuse);
  try {
    if (create) await appendFile(path, "").catch(refuse);
    const linksLock = await lockHardLinks(path, signal);
    return await use(lock).finally(linksLock?.release);
  } finally {
    lock.release();
  }
}

async function checkedResult(tally: Tally, options: CheckpointOptions): Promise<CountResult> {
  const result = resultOf(tally, options);
  if (options.onNotice && !tally.part) await compareWithEstimate(tally.board, result.thirds / 3n, options);
  return result;
}

async function finishInFile(
  path: string,
  fresh: Tally,
  lock: FileLock,
  options: CheckpointOptions,
): Promise<CountResult> {
  const content = await readSameCount(path, fresh, options);
  const tally = content.tally ?? fresh;
  const file = new LogFile(path, content.length);
  const writer = new LineWriter(content);
  const save = (runs: Stretch[]) => {
    if (!lock.isHeld()) throw new NQueensError("environment", `Cannot write ${path}: its lock was taken.`);
    return file.append(writer.line({ seconds: tally.seconds, runs: runs.map(saveStretch) }));
  };
  try {
    if (!content.tally) await file.append(writer.line(tally.header));
    const report = await finishTally(tally, options, save);
    return { ...(await checkedResult(tally, options)), ...report };
  } finally {
    await file.close();
  }
}

/** Counts with the ledger on disk. Calling it again with the same board and file resumes the count. */
export async function countWithCheckpoint(
  board: BoardInput,
  path: string,
  options: CheckpointOptions = {},
): Promise<CountResult> {
  checkOptions("countWithCheckpoint", options);
  return withDeadline("The count", options, async (signal) => {
    const fresh = await beginTally(board, options);
    // Bad options are refused before a file is made.
    chooseResources(fresh.load, options);
    await requireFileName(path);
    let isLocked = false;
    return whileLocked(path, { signal, create: true }, (lock) => {
      isLocked = true;
      return finishInFile(path, fresh, lock, { ...options, signal });
    }).catch(async (error) => {
      // Of the failures to lock, only the file system's own have a cause.
      if (isLocked || !(error as Error).cause || hasCode(error, "aborted")) throw error;
      // A finished count needs no writing, so its file or folder may be read-only.
      const { tally } = await readSameCount(path, fresh, { ...options, signal });
      if (!tally || passesFor(options).some((pass) => tally.missing(pass).length > 0)) throw error;
      return checkedResult(tally, options);
    });
  });
}

function* linesOf(tally: Tally, stretches: Iterable<Stretch<string>>): Generator<string> {
  const writer = new LineWriter();
  yield writer.line(tally.header);
  const runs: Stretch<string>[] = [];
  const line = () => writer.line({ seconds: tally.seconds, runs: runs.splice(0) });
  let subtotals = 0;
  for (const stretch of stretches) {
    runs.push(stretch);
    subtotals += stretch.thirds.length;
    if (subtotals < SUBTOTALS_PER_LINE) continue;
    yield line();
    subtotals = 0;
  }
  if (runs.length > 0) yield line();
}

/** Writes a saved count as a checkpoint. It replaces only a checkpoint of the same count that has no more. */
export async function writeCheckpoint(path: string, saved: SavedCount): Promise<void> {
  await writeTally(path, restoreTally(saved, "The count to write"), saved.runs);
}

/** As `writeCheckpoint`, for a tally and the stretches that it adds up. */
export async function writeTally(
  path: string,
  tally: Tally,
  stretches: Iterable<Stretch<string>>,
): Promise<void> {
  await requireFileName(path);
  await whileLocked(path, {}, async () => {
    const { tally: old } = await readSameCount(path, tally, { method: tally.counter.name });
    if (old && PASSES.some((pass) => tally.ledgers[pass].gaps(old.ledgers[pass].entries).length > 0)) {
      throw new NQueensError("invalid-argument", `${path} holds work that would be lost. Name a new file.`);
    }
    await writeAtomically(path, linesOf(tally, stretches));
  });
}
