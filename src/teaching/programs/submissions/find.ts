// Finds one submission for each student among files, folders and zips.
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileError } from "../../../base/platform/files/file-errors.ts";
import { NQueensError, orNothing } from "../../../base/support/errors.ts";
import { stemOf } from "../languages/language.ts";
import { isWithin, realPathOf } from "../sandbox/paths.ts";
import type { Templates } from "../templates.ts";
import { type Entry, type HandIn, openHandIn, type Submission, type Unpacking } from "./hand-in.ts";
import { ownersOf } from "./layouts.ts";
import { isCode, startingPoints } from "./main-file.ts";
import { byName, isAccessory, isClutter, isZip, readFolder, readSource, withoutTxt } from "./source-files.ts";
import { namesInZip, unpackExport } from "./zips.ts";

export interface FoundPrograms {
  submissions: Submission[];
  /** The files of a class that are nobody's program. */
  skipped: string[];
  /** The folders in which they lie. */
  folders: string[];
}

const UNOPENED = "It cannot be opened. It may be a broken or looping link, or have a name that is not UTF-8.";

function entryAt(given: string, name: string): Entry {
  const path = resolve(given);
  const stats = orNothing(() => statSync(path));
  const isFolder = stats?.isDirectory() === true;
  const isLoop = isFolder && isWithin(realPathOf(dirname(path)), realPathOf(path));
  return { path, name, isFolder, fault: isLoop || !(isFolder || stats?.isFile()) ? UNOPENED : undefined };
}

const entriesIn = (folder: string, prefix = "") =>
  readdirSync(folder)
    .filter((name) => !isClutter(name))
    .map((name) => entryAt(join(folder, name), join(prefix, name)));

const isExport = (entries: readonly Pick<Entry, "path" | "isFolder">[]) => ownersOf(entries).some(Boolean);
const isNamedBySite = (path: string) => isExport([{ path, isFolder: true }]);

const holdsExport = async ({ path }: Entry) =>
  (await namesInZip(path)).some((name) => {
    const [first, second = ""] = name.split("/");
    return isNamedBySite(first) || isNamedBySite(join(first, second));
  });

const PROJECT =
  /^(src|include|(GNUm|[Mm])akefile|pom\.xml|build\.gradle|package\.json|pyproject\.toml|__main__\.py)$/;

/** Whether a folder holds one student's work and not a class. With `needsSign`, it must also look like a project. */
function isOneStudent(folder: string, templates: Templates, needsSign: boolean): boolean {
  if (isNamedBySite(folder)) return true;
  const entries = entriesIn(folder);
  const hasSign = entries.some(({ name }) => PROJECT.test(name));
  if (isExport(entries) || (needsSign && !hasSign)) return false;
  const files = orNothing(() => readFolder(folder));
  if (!files) return false;
  const starts = startingPoints(files, templates);
  const zips = hasSign ? [] : files.filter(({ name }) => isZip(name));
  // Each zip is a student, but for a single one beside a program that is named for the task.
  const isOldVersion = zips.length === 1 && starts.some(({ name }) => /main|queen/i.test(basename(name)));
  if (starts.length + (isOldVersion ? 0 : zips.length) > 1) return false;
  const isInSubfolder = starts[0]?.name.includes("/") && !starts[0].name.endsWith("__main__.py");
  return hasSign || !isInSubfolder || entries.filter(({ isFolder }) => isFolder).length === 1;
}

/** A sheet or a page of feedback from an earlier grading. */
function isOurOutput({ path, isFolder }: Entry): boolean {
  if (!isFolder)
    return /^(<!doctype html>.*<title>|# )?N-Queens (mark sheet|feedback)/s.test(readSource(path).text);
  const inner = orNothing(() => entriesIn(path)) ?? [];
  return inner.length > 0 && inner.every((entry) => !entry.isFolder && !entry.fault && isOurOutput(entry));
}

/** The entries of one student stand together: those with the same owner, and a document beside a program of its name. */
function handInsOf(entries: Entry[], templates: Templates): HandIn[] {
  const owners = ownersOf(entries);
  const owned = new Map<string, HandIn>();
  const loose: Entry[] = [];
  for (const [at, entry] of entries.entries()) {
    const owner = owners[at];
    const key = `${dirname(entry.path)} ${owner?.id ?? owner?.student}`;
    if (!owner) loose.push(entry);
    else if (!owned.has(key)) owned.set(key, { student: owner.student, id: owner.id, entries: [] });
    if (owner) owned.get(key)?.entries.push({ ...entry, original: owner.original });
  }
  const isProgram = ({ path, isFolder }: Entry) => isFolder || isCode({ name: withoutTxt(path) }, templates);
  // A template may run anything, so documents are taken for programs if there is nothing else.
  const takesAll =
    owned.size === 0 && !loose.some((entry) => isProgram(entry) || isZip(entry.path)) && templates.covers("");
  const studentOf = ({ path, isFolder }: Entry) =>
    isFolder ? basename(path) : stemOf(withoutTxt(basename(path)));
  const precedence = (entry: Entry) => (isProgram(entry) ? 0 : isZip(entry.path) ? 1 : 2);
  const seen = new Set<string>();
  const kept = loose
    .filter((entry) => takesAll || entry.isFolder || !isAccessory(entry.path) || templates.names(entry.path))
    .filter((entry) => entry.fault || !isOurOutput(entry))
    .sort((one, other) => precedence(one) - precedence(other))
    .filter(
      (entry) =>
        seen.size < seen.add(join(dirname(entry.path), studentOf(entry))).size ||
        takesAll ||
        isProgram(entry),
    );
  const alone = kept.map((entry) => ({
    student: studentOf(entry),
    id: null,
    entries: [entry],
    isMain: takesAll,
  }));
  return [...owned.values(), ...alone];
}

/** The entries of an export's zip, or undefined if it is one student's. */
async function entriesInZip(zip: Entry, prefix: string, unpacking: Unpacking): Promise<Entry[] | undefined> {
  let folder = unpacking.newFolder();
  const faults = await unpackExport(zip.path, folder, isNamedBySite);
  const isWrapped = (inner: Entry[]) => inner.length === 1 && inner[0].isFolder && !isExport(inner);
  const [firstFailed] = faults.keys();
  if (firstFailed) folder = dirname(firstFailed);
  else while (isWrapped(entriesIn(folder))) folder = entriesIn(folder)[0].path;
  const [first, ...others] = entriesIn(folder);
  if (faults.size === 0 && first && others.length === 0 && !isExport([first]) && (await holdsExport(first)))
    return entriesInZip(first, prefix, unpacking);
  if (faults.size === 0 && isOneStudent(folder, unpacking.templates, false)) return undefined;
  const failed = [...faults].map(([path, fault]) => ({
    ...entryAt(path, join(prefix, basename(path))),
    fault,
  }));
  return [...entriesIn(folder, prefix).filter(({ path }) => !faults.has(path)), ...failed];
}

/** The entries of a class's folder. An export in it stands for its students, unless it has been unpacked there. */
async function classIn(folder: string, prefix: string, unpacking: Unpacking): Promise<Entry[]> {
  const entries = entriesIn(folder, prefix);
  const found: Entry[] = [];
  for (const entry of entries) {
    const isOpen = entry.fault === undefined && !isExport([entry]);
    if (
      isOpen &&
      entry.isFolder &&
      entries.length === 1 &&
      isExport(orNothing(() => entriesIn(entry.path)) ?? [])
    )
      return entriesIn(entry.path, prefix);
    if (!isOpen || !isZip(entry.path) || !(await holdsExport(entry))) found.push(entry);
    else if (!isExport(entries)) found.push(...((await entriesInZip(entry, prefix, unpacking)) ?? [entry]));
  }
  return found;
}

/** Whether the paths are all that a folder holds, as a shell gives them for FOLDER/*. */
function isWholeFolder(paths: readonly string[]): boolean {
  const folder = dirname(paths[0]);
  const all = new Set(paths.map((path) => resolve(path)));
  return paths.length > 1 && folder !== "." && entriesIn(folder).every(({ path }) => all.has(path));
}

async function entriesOf(
  paths: readonly string[],
  hasBareNames: boolean,
  unpacking: Unpacking,
): Promise<Entry[]> {
  const { templates } = unpacking;
  const named = paths.map((path) => entryAt(path, path));
  const isStudent = ({ path, isFolder, fault }: Entry) =>
    Boolean(fault) || !isFolder || isOneStudent(path, templates, paths.length === 1);
  const entries: Entry[] = [];
  let areAllStudents: boolean | undefined;
  for (const entry of named) {
    try {
      // A broken link among many is one student's fault, but a mistyped name is the caller's.
      if (
        !orNothing(() => readdirSync(dirname(entry.path)).includes(basename(entry.path))) ||
        paths.length === 1
      ) {
        if (!statSync(entry.path).isFile() && !entry.isFolder)
          throw new NQueensError("invalid-argument", `${entry.name} is neither a file nor a folder.`);
      }
      areAllStudents ??= isWholeFolder(paths) && named.some(isStudent);
      const prefix = hasBareNames ? "" : entry.name;
      const mayBeClass = isZip(entry.path) && !entry.isFolder && !isExport([entry]);
      if (mayBeClass && (paths.length === 1 || (await holdsExport(entry))))
        entries.push(...(isExport(named) ? [] : ((await entriesInZip(entry, prefix, unpacking)) ?? [entry])));
      else if (areAllStudents || isStudent(entry)) entries.push(entry);
      else entries.push(...(await classIn(entry.path, prefix, unpacking)));
    } catch (error) {
      throw fileError("read", entry.name, error);
    }
  }
  return entries;
}

/** A file that a site has named brings the same student's other files, which a pattern such as *.py leaves out. */
function withSiblings(entries: Entry[]): Entry[] {
  const found = new Map(entries.map((entry) => [entry.path, entry]));
  const folders = new Map(entries.map(({ path, name }) => [dirname(path), dirname(name)]));
  for (const [folder, prefix] of isExport(entries) ? folders : []) {
    const beside = entriesIn(folder, prefix);
    const keys = ownersOf(beside).map((owner) => owner?.id ?? owner?.student);
    const wanted = new Set(keys.filter((key, at) => key && found.has(beside[at].path)));
    for (const [at, entry] of beside.entries())
      if (wanted.has(keys[at]) && !found.has(entry.path)) found.set(entry.path, entry);
  }
  return [...found.values()];
}

/** A folder or a zip is a class or one student's work. `hasBareNames` leaves it out of the names of its entries. */
export async function findPrograms(
  paths: readonly string[],
  unpacking: Unpacking,
  hasBareNames = paths.length === 1,
): Promise<FoundPrograms> {
  const entries = withSiblings(await entriesOf(paths, hasBareNames, unpacking));
  const handIns = handInsOf(entries, unpacking.templates);
  if (handIns.length === 0) throw new NQueensError("invalid-input", `${paths.join(", ")} has no programs.`);
  const isAlone = ({ entries: [{ path, name }] }: HandIn) =>
    paths.includes(name) &&
    entries.every((other) => other.path === path || dirname(other.path) !== dirname(path));
  const submissions: Submission[] = [];
  for (const handIn of handIns) submissions.push(await openHandIn(handIn, isAlone(handIn), unpacking));
  const taken = new Set(handIns.flatMap((handIn) => handIn.entries.map(({ path }) => path)));
  return {
    submissions: submissions.sort(byName),
    skipped: entries.filter(({ path }) => !taken.has(path)).map(({ name }) => name),
    folders: [...new Set([...entries.map(({ path }) => dirname(path)), ...paths.filter(isZip).map(dirname)])],
  };
}
