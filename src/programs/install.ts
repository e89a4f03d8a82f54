// Puts a program in its scratch folder, and works out the commands that build and start it.
import { chmodSync, copyFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, extname, join, relative } from "node:path";
import { formatBoard } from "../notation/format.ts";
import { fileError } from "../platform/files/file-errors.ts";
import { NQueensError } from "../support/errors.ts";
import { builtFile, type Commands, EXECUTABLE, JAVASCRIPT, PYTHON, type Sources } from "./languages.ts";
import { canStart, type HandedIn } from "./submissions.ts";
import { fillWords } from "./templates.ts";
import type { Exercise, Workshop } from "./workshop.ts";

const PACKAGE = /\b(?:from|import|require)\s*\(?\s*["']([^."'][^"']*)["']/g;

/** Whether it may need things that it finds by where it lies: packages, libraries or a project's other files. */
function staysInPlace({ main, files, foundAs }: HandedIn): boolean {
  const { language, path } = main;
  if (language === EXECUTABLE) return foundAs !== "folder" && (statSync(path).mode & 0o100) > 0;
  if (foundAs === "named") return language === PYTHON || language === JAVASCRIPT;
  const importsPackage = (text: string) => [...text.matchAll(PACKAGE)].some(([, name]) => !isBuiltin(name));
  return (
    language === JAVASCRIPT && files.some((file) => file.language === language && importsPackage(file.text))
  );
}

/** A copy cannot spoil what was handed in, and cannot import another student's file by accident. */
function copyInto(dir: string, { main, files, folder }: HandedIn): Sources {
  const copyOf = (path: string) => join(dir, relative(folder, path));
  for (const { path, language } of files) {
    try {
      if (dirname(path) !== folder) mkdirSync(dirname(copyOf(path)), { recursive: true });
      copyFileSync(path, copyOf(path));
      if (language === EXECUTABLE) chmodSync(copyOf(path), 0o755);
    } catch (error) {
      throw fileError("read", relative(folder, path), error);
    }
  }
  const helpers = files
    .filter((file) => file !== main && file.language === main.language && !canStart(file))
    .filter(({ path }) => !main.text.includes(`${basename(path)}"`));
  return {
    dir,
    file: copyOf(main.path),
    origin: dirname(main.path),
    helpers: helpers.map(({ path }) => copyOf(path)),
  };
}

/** Gives the commands for each board. Throws if the program cannot be run on this machine. */
export function install(
  program: HandedIn,
  dir: string,
  workshop: Workshop,
): (exercise: Exercise) => Commands {
  const { templates, tool, needsBoardFile } = workshop;
  const { language, path } = program.main;
  const hasTemplate = Boolean(templates.run ?? templates.build);
  if (!language && !hasTemplate) {
    const kind = extname(path) ? `a ${extname(path)} file` : basename(path);
    throw new NQueensError("unsupported", `There is no built-in way to run ${kind}. Give \`run\`.`);
  }
  const sources =
    !hasTemplate && staysInPlace(program)
      ? { dir, file: path, origin: dirname(path), helpers: [] }
      : copyInto(dir, program);
  const usual = (!templates.run && language?.commands(sources, tool)) || { run: [builtFile(dir)] };
  const written = new Set<number>();
  return ({ id, board }) => {
    const fields = { dir, file: sources.file, n: String(board.n), board: join(dir, `board-${id + 1}.txt`) };
    if (needsBoardFile && !written.has(id)) writeFileSync(fields.board, formatBoard(board));
    written.add(id);
    return {
      build: templates.build ? fillWords(templates.build, fields) : usual.build,
      run: templates.run ? fillWords(templates.run, fields) : [...usual.run, fields.n],
    };
  };
}
