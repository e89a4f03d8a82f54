// Puts a project in a scratch folder, and works out the commands that build and start it.
import { chmodSync, copyFileSync, mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import { fileError } from "../../base/platform/files/file-errors.ts";
import { NQueensError, orNothing } from "../../base/support/errors.ts";
import { formatBoard } from "../../text/notation/format.ts";
import { isTest, type Project, type Recipe } from "./languages/language.ts";
import { BUILT_FILE, systemOf } from "./languages/native.ts";
import type { Job } from "./sandbox/job.ts";
import { filesUnder, isRunnable } from "./sandbox/paths.ts";
import type { Toolchain } from "./sandbox/toolchain.ts";
import { readSource } from "./submissions/source-files.ts";
import { fillWords, type TemplatePair, usesField } from "./templates.ts";
import type { Exercise, Workshop } from "./workshop.ts";

/** The ways to build and start a project, best first. Throws if it cannot be run on this machine. */
export function recipesFor(project: Project, tools: Toolchain, { templates, sandbox }: Workshop): Recipe[] {
  const { name, language } = project.main;
  const { run, build } = templates.for(name);
  for (const word of [...(run ?? []), ...(build ?? [])]) {
    tools.addNamedIn(word);
    // A file that a template names is meant to be used.
    if (isAbsolute(word) && orNothing(() => statSync(word).isFile())) tools.readable.push(word);
  }
  if (run || (build && !language)) return [{ run: [BUILT_FILE] }];
  if (!language) {
    const [kind, example] = extname(name)
      ? [`a ${extname(name)} file`, `${extname(name)}=`]
      : [basename(name), ""];
    const advice = `Give \`run\`, as in "${example}COMMAND {file} {n}"`;
    throw new NQueensError("unsupported", `There is no built-in way to run ${kind}. ${advice}.`);
  }
  const recipes = language.recipes(project, tools, sandbox.isolated ? sandbox.memory : undefined);
  return build ? recipes.filter((recipe) => recipe.run).slice(0, 1) : recipes;
}

/** A copy of a project, with one recipe for it. */
export class Installation {
  readonly folder: string;
  readonly #project: Project;
  readonly #recipe: Recipe;
  readonly #tools: Toolchain;
  readonly #templates: TemplatePair;
  readonly #boardFiles = new Set<string>();

  constructor(project: Project, recipe: Recipe, tools: Toolchain, workshop: Workshop) {
    this.folder = workshop.newFolder();
    [this.#project, this.#recipe, this.#tools] = [project, { ...recipe }, tools];
    this.#templates = workshop.templates.for(project.main.name);
    const placeFor = (name: string) => {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      return join(this.folder, name);
    };
    for (const { name, path } of recipe.files ?? project.files) {
      try {
        copyFileSync(path, placeFor(name));
        chmodSync(join(this.folder, name), 0o755);
      } catch (error) {
        throw fileError("read", name, error);
      }
    }
    for (const [name, text] of Object.entries(recipe.texts ?? {})) writeFileSync(placeFor(name), text);
    for (const [name, target] of Object.entries(recipe.links ?? {}))
      symlinkSync(target, placeFor(name), "junction");
  }

  buildJob(exercise: Exercise): Job | undefined {
    const { build } = this.#templates;
    const words = build ?? this.#recipe.build;
    return words && { ...this.#job(words, build && exercise), isBuild: true };
  }

  /** After the build: whether there is something to start. */
  findExecutable(): boolean {
    if (this.#recipe.run) return true;
    const isExecutable = (path: string) => isRunnable(path) && systemOf(readSource(path).text);
    const made = filesUnder(this.folder).filter(
      (file) =>
        !isTest(file) && !/\.(o|so|dylib)$/.test(file.name) && isExecutable(join(this.folder, file.name)),
    );
    const chosen = made.length === 1 ? made[0] : made.find(({ name }) => /main|queen/i.test(basename(name)));
    this.#recipe.run = chosen && [`./${chosen.name}`];
    return chosen !== undefined;
  }

  runJob(exercise: Exercise): Job {
    const { run } = this.#templates;
    return this.#job(run ?? [...(this.#recipe.run ?? []), String(exercise.board.n)], run && exercise);
  }

  /** With an `exercise`, the words are a template. */
  #job(words: string[], exercise: Exercise | undefined): Job {
    const command = exercise ? this.#filled(words, exercise) : () => words;
    const { readable, commandFolders, env } = this.#tools;
    return {
      ...{ folder: this.folder, isBuild: false, command, commandFolders },
      readable: [...new Set([...readable, ...Object.values(this.#recipe.links ?? {})])],
      env: { ...env, ...this.#recipe.env },
    };
  }

  #filled([first, ...rest]: string[], { id, board }: Exercise): Job["command"] {
    const boardFile = `board-${id + 1}.txt`;
    if (usesField(rest, "board") && !this.#boardFiles.has(boardFile)) {
      // The build may have left a link of that name.
      rmSync(join(this.folder, boardFile), { force: true, recursive: true });
      writeFileSync(join(this.folder, boardFile), formatBoard(board));
      this.#boardFiles.add(boardFile);
    }
    const words = [this.#located(first), ...rest];
    const { name } = this.#project.main;
    return (dir) =>
      fillWords(words, { dir, file: join(dir, name), n: String(board.n), board: join(dir, boardFile) });
  }

  /** A relative command is the program's own, such as ./a.out, or else the caller's, such as a script that wraps it. */
  #located(command: string): string {
    const isOwn = !isAbsolute(command) && isRunnable(join(this.folder, command));
    if (isOwn || !isRunnable(resolve(command))) return command;
    const { text } = readSource(resolve(command));
    if (text.startsWith("#!")) this.#tools.addNamedIn(text);
    return this.#tools.require(resolve(command));
  }
}
