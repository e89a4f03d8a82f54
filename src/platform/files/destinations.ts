import { access, constants, mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError } from "./file-errors.ts";

/** Finds a bad path before a long run, whose results would otherwise have nowhere to go. */
export async function requireWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch((error) =>
      error.code === "ENOENT" ? undefined : Promise.reject(error),
    );
    if (existing?.isDirectory()) throw { code: "EISDIR" };
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

export async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
    await access(path, constants.W_OK);
  } catch (error) {
    throw fileError(
      "write",
      path,
      (error as { code?: string }).code === "EEXIST" ? { code: "ENOTDIR" } : error,
    );
  }
}
