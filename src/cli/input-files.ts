import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { NQueensError, orNothing } from "../internal.ts";
import { protectInputs } from "./protected-files.ts";
import { markUnfinished } from "./status.ts";

export const nameOfInput = (path: string) => (path === "-" ? "standard input" : path);

export const isFolder = (path: string) => orNothing(() => statSync(path).isDirectory()) === true;

/** The same error, with the file's name in front. */
export function inFile(path: string, error: unknown): unknown {
  if (!(error instanceof NQueensError) || error.message.startsWith("Cannot read ")) return error;
  const message = error.message.replace(/^Line /, "line ");
  const joint = message === error.message ? ": " : ", ";
  return new NQueensError(error.code, nameOfInput(path) + joint + message, { cause: error });
}

/**
 * The shells of Windows leave `*.txt` to the program. A word that matches nothing stands for itself.
 * All but sizes count as inputs, which the output may not replace.
 */
export async function expandPatterns(words: readonly string[]): Promise<string[]> {
  const paths = words.map(async (word) => {
    if (!/[*?]/.test(word) || existsSync(word)) return word;
    const { escapePath, glob } = await import("tinyglobby");
    // Only * and ? are special, since a folder may well be named "class (2)".
    const pattern = word.replaceAll("\\", "/").replace(/[^*?]+/g, escapePath);
    const matches = await glob(pattern, { expandDirectories: false, absolute: isAbsolute(word) });
    return matches.length > 0 ? matches.sort() : word;
  });
  const expanded = (await Promise.all(paths)).flat();
  protectInputs(expanded.filter((word) => !/^\d+$/.test(word)));
  return expanded;
}

/**
 * The files in a folder and its subfolders, but for hidden ones and `except`. Any other path stands for
 * itself, and so does a folder without files, so that a student who handed in nothing is not passed over.
 * A path that is not there is a slip, and leaves the output unfinished.
 */
export async function filesIn(path: string, except = ""): Promise<string[]> {
  protectInputs([path]);
  if (path !== "-" && !existsSync(path)) markUnfinished();
  if (!isFolder(path)) return [path];
  const { glob } = await import("tinyglobby");
  const names = (await glob("**", { cwd: path, onlyFiles: false }))
    .filter((name) => resolve(path, name) !== resolve(except))
    .sort();
  const leaves = names.filter((name, at) => !(name.endsWith("/") && names[at + 1]?.startsWith(name)));
  const files = leaves.map((name) => join(path, name.replace(/\/$/, "")));
  // Through a link, any of them may also have a name outside the folder.
  protectInputs(files);
  return files.length > 0 ? files : [path];
}
