import { rmSync } from "node:fs";
import { open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileError } from "./file-errors.ts";

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

async function replace(target: string, pieces: Pieces, mode: number | undefined): Promise<void> {
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.part`);
  const discard = () => rmSync(draft, { force: true });
  const file = await open(draft, "w", mode);
  process.once("exit", discard);
  try {
    await writeFile(file, pieces);
    await file.sync();
    await file.close();
    await rename(draft, target);
  } finally {
    await file.close();
    discard();
    process.off("exit", discard);
  }
}

/**
 * Streams into a draft beside the file, then renames it, so that a failure leaves the old file whole.
 * (write-file-atomic needs the whole content in memory, and a list of solutions can be any length.)
 */
export async function writeAtomically(path: string, pieces: Pieces): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/null, must be written to and never replaced.
    if (existing && !existing.isFile()) return await writeFile(path, pieces);
    await replace(existing ? await realpath(path) : path, pieces, existing?.mode);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
