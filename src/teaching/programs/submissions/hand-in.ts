// Turns the files, folders and zips of one student into a project.
import { lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileError } from "../../../base/platform/files/file-errors.ts";
import { orNothing } from "../../../base/support/errors.ts";
import { type Project, type SourceFile, withImports, withoutExtension } from "../languages/language.ts";
import { HEADER } from "../languages/native.ts";
import { modulesIn, PYTHON } from "../languages/python.ts";
import { isWithin } from "../sandbox/paths.ts";
import type { Templates } from "../templates.ts";
import { isCode, type NoProject, projectOf } from "./main-file.ts";
import {
  byName,
  isClutter,
  isZip,
  mayBeCode,
  readFolder,
  readSource,
  requireModest,
} from "./source-files.ts";
import { unpackWork } from "./zips.ts";

/** A file or folder of a class. */
export interface Entry {
  path: string;
  /** As the sheet shows it. */
  name: string;
  isFolder: boolean;
  /** Its name before a site renamed it. */
  original?: string;
  fault?: string;
}

export interface HandIn {
  student: string;
  id: string | null;
  entries: Entry[];
  /** Its one file is the program, whatever its extension. */
  isMain?: boolean;
}

/** What one student handed in: a project, or the reason why there is none. */
export type Submission = { name: string; student: string; id: string | null } & (Project | NoProject);

export interface Unpacking {
  templates: Templates;
  newFolder(): string;
}

const MOST_ZIPS = 8;

/** Zips are opened only if no code lies beside them, since then they are old versions or data. */
async function withZipsOpened(
  handedIn: SourceFile[],
  { templates, newFolder }: Unpacking,
): Promise<SourceFile[]> {
  let files = handedIn;
  const hasProgram = () =>
    files.some((file) => isCode(file, templates) && (file.language || templates.covers(file.name)));
  for (let opened = 0; opened < MOST_ZIPS && !hasProgram(); ) {
    const zips = files.filter(({ name }) => isZip(name)).slice(0, MOST_ZIPS);
    if (zips.length === 0) break;
    for (const zip of zips) {
      const folder = newFolder();
      files = files.filter((file) => file !== zip);
      await unpackWork(zip.path, zip.name, folder, files);
      files.push(...readFolder(folder, zips.length > 1 ? `${withoutExtension(zip.name)}/` : ""));
      opened++;
    }
  }
  return files;
}

/** What a file may use of the folder in which it lies. Among other students' files, that is only headers. */
function neighboursOf(main: SourceFile, isAlone: boolean): SourceFile[] {
  const folder = dirname(main.path);
  if (!main.language || (!isAlone && !main.text.includes("#include"))) return [];
  const isWanted = (name: string) => HEADER.test(name) || (isAlone && mayBeCode(name));
  const files = readdirSync(folder)
    .filter((name) => !isClutter(name) && isWanted(name) && name !== basename(main.path))
    .filter((name) => orNothing(() => lstatSync(join(folder, name)).isFile()))
    .map((name) => readSource(join(folder, name)));
  if (!isAlone) return files;
  const modules =
    main.language === PYTHON ? withImports(main, files).flatMap(({ text }) => modulesIn(text)) : [];
  const quoted = [...main.text.matchAll(/["'](?:\.\/)?([\w-]+)\/[\w./-]+["']/g)].map(([, name]) => name);
  const subfolders = new Set([...modules.map((module) => module.split("/")[0]), ...quoted, "include"]);
  const inner = [...subfolders].filter((name) =>
    orNothing(() => lstatSync(join(folder, name)).isDirectory()),
  );
  return [
    ...files,
    ...inner.flatMap((name) => orNothing(() => readFolder(join(folder, name), `${name}/`)) ?? []),
  ];
}

function filesOf(entries: Entry[]): SourceFile[] {
  const files = new Map<string, SourceFile>();
  // Of two versions under one name, the later upload has the higher number, and wins.
  for (const { path, isFolder, original = basename(path) } of entries.toSorted(byName))
    for (const file of isFolder ? readFolder(path) : [readSource(path, original)]) files.set(file.name, file);
  return [...files.values()];
}

async function projectIn({ entries, isMain }: HandIn, isAlone: boolean, unpacking: Unpacking) {
  const fault = entries.find((entry) => entry.fault)?.fault;
  if (fault) return { fault };
  const files = await withZipsOpened(filesOf(entries), unpacking);
  requireModest(files);
  const project = isMain ? { main: files[0], files } : projectOf(files, unpacking.templates);
  const [{ path, original }] = entries;
  const isLoose = project.main?.path === path && original === undefined;
  if (!project.main || !isLoose) return project;
  return { main: project.main, files: withImports(project.main, neighboursOf(project.main, isAlone)) };
}

/** `isAlone` is set for a file that was named by itself, whose folder may hold its helpers. Nothing here throws. */
export async function openHandIn(
  handIn: HandIn,
  isAlone: boolean,
  unpacking: Unpacking,
): Promise<Submission> {
  const { student, id, entries } = handIn;
  const project: Project | NoProject = await projectIn(handIn, isAlone, unpacking).catch((error) => ({
    fault: fileError("read", "it", error).message,
  }));
  const { name } =
    entries.find(({ path }) => project.main && isWithin(project.main.path, path)) ??
    entries.toSorted(byName).findLast(({ path }) => isZip(path)) ??
    entries[0];
  return { name, student, id, ...project };
}
