// Which of a student's files is the one to start.

import { extname } from "node:path";
import { listSome } from "../../../base/support/text.ts";
import { canStart, isTest, type Project, type SourceFile, stemOf } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { EXECUTABLE } from "../languages/native.ts";
import { importsRelatively, modulesIn, PYTHON } from "../languages/python.ts";
import type { Templates } from "../templates.ts";
import { isAccessory, isPacked, mayBeCode } from "./source-files.ts";

/** Why there is nothing to run. */
export interface NoProject {
  main?: undefined;
  fault: string;
  /** Set if no work was handed in at all. Any other fault needs a look by the teacher. */
  isEmpty?: true;
}

/** Whether a file is code, by its name or because a template is given for its extension. */
export const isCode = ({ name }: { name: string }, templates: Templates) =>
  mayBeCode(name) || templates.names(name);

function importedAmong(files: readonly SourceFile[]): Set<SourceFile> {
  const importsOf = (file: SourceFile) =>
    file.language?.imports(file, files).filter((other) => other !== file) ?? [];
  return new Set(files.filter((file) => !isTest(file)).flatMap(importsOf));
}

/** The files that are programs by themselves. */
export function startingPoints(files: readonly SourceFile[], templates: Templates): SourceFile[] {
  const imported = importedAmong(files);
  const starts = (file: SourceFile) => (file.language ? canStart(file) : templates.covers(file.name));
  return files.filter(
    (file) => isCode(file, templates) && starts(file) && !isTest(file) && !imported.has(file),
  );
}

const rankOf = ({ language }: SourceFile) => (language ? LANGUAGES.indexOf(language) : LANGUAGES.length);

/** A copy of an earlier file, or one that was exported or compiled from another. */
const isDerived = (file: SourceFile, at: number, all: SourceFile[]) =>
  all.some((other, before) =>
    other.text === file.text
      ? before < at
      : stemOf(other.name) === stemOf(file.name) && rankOf(other) < rankOf(file),
  );

/** Each test keeps the files that pass it, if any do. */
function likeliestMains(files: SourceFile[], templates: Templates): SourceFile[] {
  const imported = importedAmong(files);
  const tests: ((file: SourceFile, at: number, all: SourceFile[]) => unknown)[] = [
    ({ name, language }) => language || templates.covers(name),
    (file) => !isTest(file),
    ({ name, language }) => language !== EXECUTABLE && !/^(\.jar)?$/.test(extname(name)),
    ({ name }) => stemOf(name) !== "__init__",
    (file) => !imported.has(file),
    (file) => canStart(file) || stemOf(file.name) === "__main__" || !file.language,
    (file, at, all) => !isDerived(file, at, all),
    ({ name }) => /^(__)?(main|index|app)(__)?$/i.test(stemOf(name)),
    ({ name }) => /queen/i.test(stemOf(name)),
  ];
  const code = files.filter((file) => isCode(file, templates));
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), code);
}

/** A zip often holds one folder, in which the student worked. A Python package needs its folder, though. */
function withoutWrapper(files: SourceFile[]): SourceFile[] {
  const [folder] = files[0]?.name.split("/") ?? [];
  const needsFolder = (file: SourceFile) =>
    file.language === PYTHON &&
    ((file.name.split("/").length === 2 && importsRelatively(file)) ||
      modulesIn(file.text).some((module) => module.startsWith(`${folder}/`)));
  const isWrapped = folder && folder !== "src" && files.every(({ name }) => name.startsWith(`${folder}/`));
  if (!isWrapped || files.some(needsFolder)) return files;
  return withoutWrapper(files.map((file) => ({ ...file, name: file.name.slice(folder.length + 1) })));
}

const named = (files: SourceFile[]) => listSome(files.map(({ name }) => name));

export function projectOf(handedIn: SourceFile[], templates: Templates): Project | NoProject {
  const files = withoutWrapper(handedIn);
  const mains = likeliestMains(files, templates);
  if (mains.length === 1) return { main: mains[0], files };
  if (mains.length > 1) {
    const advice = `Give the right one the name main${extname(mains[0].name)}`;
    return { fault: `There are several programs: ${named(mains)}. ${advice}.` };
  }
  if (files.length === 0) return { fault: "The folder is empty: nothing was handed in.", isEmpty: true };
  const packed = files.filter(({ name }) => isPacked(name));
  if (packed.length > 0)
    return { fault: `${named(packed)} cannot be opened here. Unpack it, or hand in a zip.` };
  const fault = `No program was handed in, only ${named(files)}.`;
  // A document may hold the code, or a link to it. What a task's template brings along does not.
  return files.every(({ name }) => isAccessory(name)) ? { fault, isEmpty: true } : { fault };
}
