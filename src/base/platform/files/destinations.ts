import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { access, constants, mkdir, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { fileError } from "./file-errors.ts";

/** The one path of a file, through all symbolic links. Unlike `realpath`, it takes a file that is not there yet. */
export async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || /(^|[/\\])$/.test(path)) throw error;
  }
  const folder = await realpath(dirname(path));
  const target = await readlink(path).catch(() => undefined);
  if (target === undefined) return join(folder, basename(path));
  // `join` would cancel a ".." against a name that may itself be a link.
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

/** A new name for a file in the making. It is short, since the final name may be as long as names can be. */
export const draftIn = (folder: string) => join(folder, `.nqueens-${randomUUID()}.part`);

/** Only a trial is sure: `access` knows nothing of quotas, of Windows' permissions or of folders such as /proc. */
function tryWritingIn(folder: string): void {
  const draft = draftIn(folder);
  // Without a pause, in which Ctrl-C could leave the draft behind.
  writeFileSync(draft, "");
  rmSync(draft);
}

/** Finds a bad path before a long run, whose results would otherwise have nowhere to go. */
export async function requireWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isDirectory()) throw { code: "EISDIR" };
    if (existing) await access(path, constants.W_OK);
    // A file is replaced by its draft, so its folder must be writable too.
    if (!existing || existing.isFile()) tryWritingIn(dirname(await followLinks(path)));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

export async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
    tryWritingIn(path);
  } catch (error) {
    throw fileError(
      "write",
      path,
      (error as { code?: string }).code === "EEXIST" ? { code: "ENOTDIR" } : error,
    );
  }
}
