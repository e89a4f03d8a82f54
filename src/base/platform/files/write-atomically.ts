import { constants, rmSync, writeFileSync } from "node:fs";
import { open, rename, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { draftIn, followLinks } from "./destinations.ts";
import { fileError } from "./file-errors.ts";

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Gets the real path and the finished draft's, and gives the path to keep the draft under, in the same folder. */
type ChoosePath = (path: string, draft: string) => string;

async function replace(target: string, pieces: Pieces, mode: number | undefined, choosePath: ChoosePath) {
  const draft = draftIn(dirname(target));
  const discard = () => rmSync(draft, { force: true });
  process.once("exit", discard);
  try {
    // Made at once, so that it cannot appear after the exit hook has looked for it.
    writeFileSync(draft, "", { flag: "wx", mode });
    const file = await open(draft, constants.O_WRONLY);
    await writeFile(file, pieces)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(draft, choosePath(target, draft));
  } finally {
    discard();
    process.off("exit", discard);
  }
}

/**
 * Streams into a draft beside the file, then renames it, so that a failure leaves the old file whole.
 * (write-file-atomic needs the whole content in memory, and a list of solutions can be any length.)
 */
export async function writeAtomically(
  path: string,
  pieces: Pieces,
  choosePath: ChoosePath = (target) => target,
): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/null, must be written to and never replaced.
    if (existing && !existing.isFile()) return await writeFile(path, pieces);
    await replace(await followLinks(path), pieces, existing?.mode, choosePath);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
