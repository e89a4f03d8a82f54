// What this command reads and what it will write. Whichever is named second is checked against the other.
import { fstatSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { NQueensError } from "../index.ts";

const inputs = new Set<string>();
const outputs = new Map<string, string>();
const written = new Set<string | undefined>();

/** The same for all names of one file. A device or a pipe has none, since writing to it replaces nothing. */
function identityOf(path: string): string | undefined {
  try {
    const found = path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    if (!found.isFile() && !found.isDirectory()) return undefined;
    // Some network drives number no files.
    return found.ino ? `${found.dev}:${found.ino}` : resolve(path);
  } catch {
    return resolve(path);
  }
}

export const isInput = (path: string) => inputs.has(identityOf(path) ?? "");

/** Two outputs may turn out to be one file, through a link or on a disk that ignores case. */
export const noteWritten = (path: string) => void written.add(identityOf(path));
export const isWritten = (path: string) => written.has(identityOf(path));

function refuseClash(identity: string): void {
  if (!inputs.has(identity) || !outputs.has(identity)) return;
  throw new NQueensError(
    "invalid-argument",
    `${outputs.get(identity)} is an input, which the output would replace. Name another file.`,
  );
}

/** Keeps the output from replacing these files, or those in these folders. `-` is standard input. */
export function protectInputs(paths: readonly string[]): void {
  for (const identity of paths.map(identityOf)) {
    if (!identity) continue;
    inputs.add(identity);
    refuseClash(identity);
  }
}

export function claimOutput(path: string): void {
  const identity = identityOf(path);
  if (!identity) return;
  outputs.set(identity, path);
  refuseClash(identity);
}
