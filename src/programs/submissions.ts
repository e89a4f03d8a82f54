// Finds the programs among files and folders, as a course's site exports them.
import { closeSync, openSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { fileError } from "../platform/files/file-errors.ts";
import { messageOf, NQueensError } from "../support/errors.ts";
import { formatMemory, groupDigits } from "../support/text.ts";
import { EXECUTABLE, type Language, languageOf } from "./languages.ts";

export interface SourceFile {
  path: string;
  language: Language | undefined;
  /** Its start, a character for each byte. */
  text: string;
}

export interface HandedIn {
  main: SourceFile;
  /** All that is copied with it, from under `folder`. */
  files: SourceFile[];
  folder: string;
  /** It was named by its own path, lay loose among other programs, or has a folder to itself. */
  foundAs: "named" | "loose" | "folder";
}

/** What one student handed in: a program, or the reason why there is none. */
export type Submission = { name: string } & (HandedIn | { main?: undefined; fault: string });

/** Moodle ends every folder's name alike, which would only widen tables and charts. */
export const shortName = ({ name }: { name: string }) => name.replace(/_assignsubmission_file_?$/, "");

const HIDDEN = /^(\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|.*~)$/i;
const NO_PROGRAM =
  /^(readme|license|makefile)$|\.(txt|md|rtf|pdf|docx?|odt|pptx?|xlsx?|html?|css|csv|tsv|json|xml|ya?ml|toml|lock|iml|log|tex|png|jpe?g|gif|svg|mp4|zip|gz|tgz|tar|rar|7z|h|hpp|o|class|pyc|param|dzn)$/i;

const MOST = { files: 2000, bytes: 256 * 2 ** 20, depth: 16, readBytes: 256 * 1024 };

const byName = (one: string, other: string) => one.localeCompare(other, "en", { numeric: true });

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const entriesOf = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !HIDDEN.test(name))
    .map((name) => ({ path: join(folder, name), stats: statsOf(join(folder, name)) }));

const start = Buffer.allocUnsafe(MOST.readBytes);

function readSource(path: string): SourceFile {
  const file = openSync(path, "r");
  try {
    const text = start.toString("latin1", 0, readSync(file, start));
    return { path, text, language: languageOf(path, text) };
  } finally {
    closeSync(file);
  }
}

/** A file that cannot be opened stays in the class, and fails when it is copied. */
function sourceAt(path: string): SourceFile {
  try {
    return mayRun(path) ? readSource(path) : { path, text: "", language: undefined };
  } catch {
    return { path, text: "", language: languageOf(path, "") };
  }
}

const mayRun = (path: string) => !NO_PROGRAM.test(basename(path));
const stemOf = (path: string) => basename(path, extname(path));
const isTest = (path: string) => /(^|[\W_])tests?([\W_]|$)|^Test|Tests?$/.test(stemOf(path));
export const canStart = ({ language, text }: SourceFile) => language?.entryPoint.test(text) === true;

const IMPORT = /^\s*(?:from|import|#\s*include)\b.*|\b(?:require|import)\s*\(.*|\bfrom\s*["'].*/gm;

/** The files of its own language that a file imports or, in Java, names. */
function importsOf({ path, text, language }: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const kin = files.filter((file) => language && file.language === language && file.path !== path);
  if (kin.length === 0) return kin;
  const words = new Set((language?.name === "Java" ? text : String(text.match(IMPORT))).match(/[\w-]+/g));
  return kin.filter((file) => words.has(stemOf(file.path)));
}

/** A program in a folder that it shares, with those of the `helpers` that it needs. */
function withHelpers(
  main: SourceFile,
  helpers: readonly SourceFile[],
  foundAs: HandedIn["foundAs"],
): HandedIn {
  const used = new Set([main]);
  for (const file of used) for (const helper of importsOf(file, helpers)) used.add(helper);
  return { main, files: [...used], folder: dirname(main.path), foundAs };
}

/** Each test keeps the files that pass it, if any do. */
function likeliestMains(files: SourceFile[], hasTemplate: boolean): SourceFile[] {
  const imported = new Set(
    files.filter(({ path }) => !isTest(path)).flatMap((file) => importsOf(file, files)),
  );
  const tests: ((file: SourceFile) => unknown)[] = [
    ({ language }) => hasTemplate || language,
    ({ language, path }) => language !== EXECUTABLE && extname(path),
    ({ path }) => !isTest(path),
    (file) => !imported.has(file),
    (file) => canStart(file) || (hasTemplate && !file.language),
    ({ path }) => /^(__)?(main|index)(__)?$/i.test(stemOf(path)),
    ({ path }) => /queen/i.test(stemOf(path)),
  ];
  return tests.reduce(
    (left, test) => (left.some(test) ? left.filter(test) : left),
    files.filter(({ path }) => mayRun(path)),
  );
}

function pathsUnder(folder: string): string[] {
  const paths: string[] = [];
  let bytes = 0;
  const visit = (inner: string, depth: number) => {
    for (const { path, stats } of depth > MOST.depth ? [] : entriesOf(inner)) {
      if (stats?.isDirectory()) visit(path, depth + 1);
      if (!stats?.isFile()) continue;
      bytes += stats.size;
      if (paths.push(path) > MOST.files || bytes > MOST.bytes)
        throw new Error(`it has over ${groupDigits(MOST.files)} files or ${formatMemory(MOST.bytes)}`);
    }
  };
  visit(folder, 0);
  return paths.sort(byName);
}

function studentFolder(name: string, folder: string, hasTemplate: boolean): Submission {
  let files: SourceFile[];
  try {
    files = pathsUnder(folder).map(sourceAt);
  } catch (error) {
    return { name, fault: `The folder cannot be read: ${messageOf(error)}.` };
  }
  const mains = likeliestMains(files, hasTemplate);
  const named = (some: SourceFile[]) =>
    some
      .slice(0, 5)
      .map(({ path }) => relative(folder, path))
      .join(", ") + (some.length > 5 ? ", …" : "");
  if (mains.length === 1) return { name, main: mains[0], files, folder, foundAs: "folder" };
  if (files.length === 0) return { name, fault: "The folder is empty: nothing was handed in." };
  if (mains.length === 0) return { name, fault: `The folder has no program, only ${named(files)}.` };
  const advice = `Give the right one the name main${extname(mains[0].path)}`;
  return { name, fault: `The folder has several programs: ${named(mains)}. ${advice}.` };
}

export interface FoundPrograms {
  submissions: Submission[];
  /** The files of a class's folder that are no programs. */
  skipped: string[];
}

const UNOPENED = "It cannot be opened. It may be a broken link, or have a name that is not UTF-8.";

function classFolder(folder: string, prefix: string, hasTemplate: boolean): FoundPrograms {
  const entries = entriesOf(folder);
  const nameOf = (path: string) => join(prefix, basename(path));
  const files = entries.filter(({ stats }) => stats?.isFile()).map(({ path }) => sourceAt(path));
  const students = entries.filter(({ stats }) => stats?.isDirectory());
  // A template may run anything, so documents are taken if there is nothing else.
  const takesAll = hasTemplate && students.length === 0 && !files.some(({ path }) => mayRun(path));
  const withoutEntry = files.filter((file) => !canStart(file));
  const loose = files
    .filter(({ path }) => takesAll || mayRun(path))
    .map((main) => withHelpers(main, withoutEntry, "loose"));
  const helpers = new Set(loose.flatMap((program) => program.files.slice(1)));
  const programs = loose.filter(({ main }) => !helpers.has(main));
  return {
    submissions: [
      ...programs.map((program) => ({ name: nameOf(program.main.path), ...program })),
      ...students.map(({ path }) => studentFolder(nameOf(path), path, hasTemplate)),
      ...entries.filter(({ stats }) => !stats).map(({ path }) => ({ name: nameOf(path), fault: UNOPENED })),
    ].sort((one, other) => byName(one.name, other.name)),
    skipped: files
      .filter((file) => !programs.some(({ main }) => main === file))
      .map(({ path }) => nameOf(path)),
  };
}

function namedFile(name: string): Submission {
  const main = readSource(resolve(name));
  const beside = main.language && main.language !== EXECUTABLE ? entriesOf(dirname(main.path)) : [];
  const kin = beside.filter(
    ({ path, stats }) => stats?.isFile() && path !== main.path && extname(path) === extname(main.path),
  );
  return {
    name,
    ...withHelpers(
      main,
      kin.map(({ path }) => sourceAt(path)),
      "named",
    ),
  };
}

/** A file is one program. In a folder, each file and each subfolder is one. `isAlone` leaves the folder out of their names. */
export function findPrograms(path: string, { hasTemplate = false, isAlone = false }): FoundPrograms {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return { submissions: [namedFile(path)], skipped: [] };
    if (!stats.isDirectory())
      throw new NQueensError("invalid-argument", `${path} is neither a file nor a folder.`);
    const found = classFolder(resolve(path), isAlone ? "" : path, hasTemplate);
    if (found.submissions.length > 0) return found;
    if (isAlone) throw new NQueensError("invalid-input", `The folder ${path} has no programs.`);
    return { submissions: [studentFolder(path, resolve(path), hasTemplate)], skipped: [] };
  } catch (error) {
    throw fileError("read", path, error);
  }
}
