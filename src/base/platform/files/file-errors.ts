import { messageOf, NQueensError } from "../../support/errors.ts";

/** Failures that a different path would mend, which makes them the input's fault. */
const BAD_PATHS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
};

const FAILURES: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would pass the size limit",
};

/** Turns a system error into a sentence that names the file. */
export function fileError(action: "read" | "write", path: string, cause: unknown): NQueensError {
  if (cause instanceof NQueensError) return cause;
  const code = String((cause as { code?: unknown } | undefined)?.code);
  const why = BAD_PATHS[code] ?? FAILURES[code] ?? messageOf(cause);
  const kind = code in BAD_PATHS ? "invalid-argument" : "environment";
  return new NQueensError(kind, `Cannot ${action} ${path}: ${why}.`, { cause });
}
