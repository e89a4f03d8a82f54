import { readCheckpoint } from "../checkpoint/lines.ts";
import { isFileAt, readLines } from "../checkpoint/log-file.ts";
import { type OnStretch, restoreTally } from "./saved-count.ts";
import type { SavedCount, Tally } from "./tally.ts";

/** The path of a checkpoint or of a CSV that `merge` wrote, or a saved state. */
export type Source = string | SavedCount;

export interface Reader {
  name: string;
  isFile: boolean;
  /** Gives nothing for a job that has not begun, whose file is absent or ends within its first line. */
  read(onStretch: OnStretch): Promise<Tally | undefined>;
}

/** Any other text is taken for a checkpoint, whose reader says what is wrong with it. */
async function isTable(path: string): Promise<boolean> {
  for await (const line of readLines(path, 1000)) return !/^[^\r]*\{/.test(line) && /[^\0]/.test(line);
  return false;
}

export function readerOf(source: Source, index: number, signal?: AbortSignal): Reader {
  if (typeof source !== "string") {
    const name = `The state at index ${index}`;
    return { name, isFile: false, read: async (onStretch) => restoreTally(source, name, onStretch) };
  }
  async function read(onStretch: OnStretch) {
    const path = source as string;
    if (!(await isFileAt(path))) return undefined;
    if (await isTable(path)) return (await import("./read-csv.ts")).readCsv(path, onStretch, signal);
    return (await readCheckpoint(path, { onStretch, signal })).tally;
  }
  return { name: source, isFile: true, read };
}
