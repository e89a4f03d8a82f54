import { accessSync, constants, lstatSync, realpathSync, rmSync, statSync } from "node:fs";
import { delimiter, join, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { orNothing } from "../../../base/support/errors.ts";
import { IS_WINDOWS } from "./process-tree.ts";

/** Whether `path` is `folder` or lies under it. */
export const isWithin = (path: string, folder: string) => join(path, sep).startsWith(join(folder, sep));

export const realPathOf = (path: string) => orNothing(() => realpathSync(path)) ?? resolve(path);

export const isRunnable = (path: string) =>
  orNothing(() => {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  }) === true;

/** The full path of a command that is on the PATH. */
export function findCommand(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const file = IS_WINDOWS ? name.replace(/(\.exe)?$/i, ".exe") : name;
  return folders.map((folder) => resolve(folder, file)).find(isRunnable);
}

/** The plain files under a folder, by their names within it. Links are left out, since they may lead anywhere. */
export function filesUnder(folder: string, ignore: string[] = []): { name: string; bytes: number }[] {
  const options = { cwd: folder, dot: true, followSymbolicLinks: false, expandDirectories: false, ignore };
  return globSync("**", options).flatMap((name) => {
    const stats = orNothing(() => lstatSync(join(folder, name)));
    return stats?.isFile() ? { name, bytes: stats.size } : [];
  });
}

export const bytesOf = (files: readonly { bytes: number }[]) =>
  files.reduce((sum, { bytes }) => sum + bytes, 0);

/** A program may have made its files impossible to remove, which must not cost the others their marks. */
export function removeFolder(folder: string): void {
  orNothing(() => rmSync(folder, { recursive: true, force: true, maxRetries: 2 }));
}
