import type { BoardInput } from "../../board/board.ts";
import { fileError } from "../../platform/files/file-errors.ts";
import { writeAtomically } from "../../platform/files/write-atomically.ts";
import { NQueensError } from "../../support/errors.ts";
import { checkOptions } from "../../support/options.ts";
import { quote } from "../../support/text.ts";
import { type StopOptions, withDeadline } from "../../work/deadline.ts";
import { beginTally } from "../count.ts";
import { type FinishOptions, finishTally } from "../ledger/finish.ts";
import { PASSES } from "../ledger/passes.ts";
import { restoreTally } from "../ledger/saved-count.ts";
import { type SavedCount, type Stretch, saveStretch, type Tally } from "../ledger/tally.ts";
import { type CountResult, resultOf } from "../ledger/totals.ts";
import { chooseResources } from "../resources.ts";
import { type CheckpointContent, LineWriter, readCheckpoint } from "./lines.ts";
import { type FileLock, lockFile } from "./lock.ts";
import { isFileAt, LogFile } from "./log-file.ts";

export interface CheckpointOptions extends FinishOptions, StopOptions {
  /** Counts only one of several parts of even cost, such as "3/16". */
  part?: string;
}

const STRETCHES_PER_LINE = 1000;

/** Locks the path and reads what it holds, which must be nothing yet or the same count as `fresh`. */
async function withCheckpoint<Result>(
  path: string,
  fresh: Tally,
  signal: AbortSignal | undefined,
  use: (content: CheckpointContent, lock: FileLock) => Promise<Result>,
): Promise<Result> {
  if (typeof path !== "string" || path === "" || path === "-") {
    throw new NQueensError("invalid-argument", `A checkpoint needs a file's name, not ${quote(path)}.`);
  }
  await isFileAt(path);
  const lock = await lockFile(path, signal).catch((error) => {
    throw fileError("write", path, error);
  });
  try {
    const content = (await isFileAt(path)) ? await readCheckpoint(path, { signal }) : { length: 0, crc: 0 };
    if (content.tally) fresh.requireSame(content.tally, path);
    return await use(content, lock);
  } finally {
    lock.release();
  }
}

/** Counts with the ledger on disk. Calling it again with the same board and file resumes the count. */
export async function countWithCheckpoint(
  board: BoardInput,
  path: string,
  options: CheckpointOptions = {},
): Promise<CountResult> {
  checkOptions("countWithCheckpoint", options);
  const fresh = beginTally(board, options);
  // Bad options are refused before a file is made.
  chooseResources(fresh.board.n, options);
  return withDeadline("The count", options, (signal) =>
    withCheckpoint(path, fresh, signal, async (content, lock) => {
      const tally = content.tally ?? fresh;
      const file = new LogFile(path, content.length);
      const writer = new LineWriter(content);
      const save = (runs: Stretch[]) => {
        if (!lock.isHeld())
          throw new NQueensError("environment", `Cannot write ${path}: its lock was taken.`);
        return file.append(writer.line({ seconds: tally.seconds, runs: runs.map(saveStretch) }));
      };
      try {
        if (!content.tally) await file.append(writer.line(tally.header));
        await finishTally(tally, { ...options, signal }, save);
      } finally {
        await file.close();
      }
      return resultOf(tally, options);
    }),
  );
}

function* linesOf(tally: Tally, { seconds, runs }: SavedCount): Generator<string> {
  const writer = new LineWriter();
  yield writer.line(tally.header);
  for (let at = 0; at < runs.length; at += STRETCHES_PER_LINE) {
    yield writer.line({ seconds, runs: runs.slice(at, at + STRETCHES_PER_LINE) });
  }
}

/** Writes a saved count as a checkpoint. It replaces only a checkpoint of the same count that has no more. */
export async function writeCheckpoint(path: string, saved: SavedCount): Promise<void> {
  const tally = restoreTally(saved, "The count to write");
  await withCheckpoint(path, tally, undefined, async ({ tally: old }) => {
    if (old && PASSES.some((pass) => tally.ledgers[pass].gaps(old.ledgers[pass].entries).length > 0)) {
      throw new NQueensError("invalid-argument", `${path} holds work that would be lost. Name a new file.`);
    }
    await writeAtomically(path, linesOf(tally, saved));
  });
}
