// Writing to a file without destroying a good one. This loads only when a command has a file to write.
import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { NQueensError } from "../index.ts";
import { isCheckpoint, requireWritable, writeAtomically } from "../node.ts";
import { isEarlierReport } from "./earlier-report.ts";
import { claimOutput, isInput, isWritten, noteWritten } from "./protected-files.ts";
import { isUnfinished, remark } from "./status.ts";

export async function requireReplaceable(path: string): Promise<void> {
  claimOutput(path);
  await requireWritable(path);
  if (await isCheckpoint(path)) {
    throw new NQueensError(
      "invalid-argument",
      `${path} is a checkpoint, which the output would replace. Name another file.`,
    );
  }
}

function holdsSomething(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found?.isDirectory() ? readdirSync(path).length > 0 : Boolean(found?.isFile() && found.size > 0);
}

function freePathBeside(path: string, word: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const free = join(dir, `${name}.${word}${copy > 1 ? `-${copy}` : ""}${ext}`);
    if (!existsSync(free)) return free;
  }
}

/**
 * The path itself, or a free one beside it if unfinished output would replace something there. A command
 * needs this only for files that name each other, such as Markdown and its figures.
 */
export function pathForOutput(path: string): string {
  if (!isUnfinished() || !holdsSomething(path)) return path;
  const free = freePathBeside(/^\.\.?$/.test(basename(path)) ? join(path, "output") : path, "unfinished");
  remark(`The output is unfinished, so it goes to ${free}, and ${path} stays as it was.`);
  return free;
}

const isInInputFolder = (path: string): boolean =>
  dirname(path) !== path && (isInput(dirname(path)) || isInInputFolder(dirname(path)));

/** Gives the path that was written. Whether the output is unfinished is known only after its last chunk. */
export async function writeOutputFile(
  path: string,
  pieces: Parameters<typeof writeAtomically>[1],
): Promise<string> {
  await requireReplaceable(path);
  let written = path;
  async function* checked() {
    yield* pieces;
    // The work itself may have made a checkpoint there, under another name.
    await requireReplaceable(path);
  }
  await writeAtomically(path, checked(), (target, draft) => {
    if (!holdsSomething(target)) return target;
    // Messages keep the user's spelling, but a link may lead to another disk, where the draft is.
    const named = lstatSync(path).isSymbolicLink() ? target : path;
    if (isUnfinished()) written = pathForOutput(named);
    else if ([target, resolve(path)].some(isInInputFolder) && !isEarlierReport(target, draft)) {
      written = freePathBeside(named, "new");
      remark(`${path} lies among the inputs and is no earlier report, so the output goes to ${written}.`);
    } else if (isWritten(target)) {
      written = freePathBeside(named, "new");
      remark(`${path} holds another output of this command, so this one goes to ${written}.`);
    } else return target;
    return written;
  });
  noteWritten(written);
  return written;
}
