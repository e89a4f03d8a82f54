import { posix } from "node:path";
import type { Toolchain } from "../sandbox/toolchain.ts";

export interface SourceFile {
  /** Its path within the student's work, with slashes, and without what a course's site added. */
  name: string;
  path: string;
  bytes: number;
  language: Language | undefined;
  /** Its start, a character for each byte. */
  text: string;
}

export interface Project {
  main: SourceFile;
  /** All that is copied, with `main`. */
  files: SourceFile[];
}

/** One way to build and start a project. Its paths are relative to the copy. */
export interface Recipe {
  /** The files to copy, if not all. */
  files?: SourceFile[];
  /** Further files, by name. */
  texts?: Record<string, string>;
  /** Folders that are read where they lie, by the name of a link to each. */
  links?: Record<string, string>;
  build?: string[];
  /** The size is added. Without it, the executable that the build has made is started. */
  run?: string[];
  env?: Record<string, string>;
}

export interface Language {
  extensions: string[];
  /** Matches the text of a file that can be started. */
  entryPoint: RegExp;
  /** Those of the `others` that a file uses. */
  imports(file: SourceFile, others: readonly SourceFile[]): SourceFile[];
  /** The first that builds is taken. Throws if the project cannot be run here. */
  recipes(project: Project, tools: Toolchain, memory: number | undefined): Recipe[];
}

export const stemOf = (name: string) => posix.basename(name, posix.extname(name));

export const withoutExtension = (name: string) => name.slice(0, name.length - posix.extname(name).length);

/** No command takes this for a flag. */
export const wordFor = ({ name }: { name: string }) => (/^[-@]/.test(name) ? `./${name}` : name);

export const canStart = ({ language, text }: SourceFile) => language?.entryPoint.test(text) === true;

export const isTest = ({ name }: { name: string }) =>
  /(^|\/)(tests?|__tests__|spec)\//i.test(name) ||
  /(^|[\W_])(tests?|spec)([\W_]|$)|^Test|Tests?$|^conftest$/.test(stemOf(name));

/** A file, and all that it uses of the `others`, directly or not. */
export function withImports(main: SourceFile, others: readonly SourceFile[]): SourceFile[] {
  const used = new Set([main]);
  for (const file of used) for (const helper of main.language?.imports(file, others) ?? []) used.add(helper);
  return [...used];
}
