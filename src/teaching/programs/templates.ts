import { extname } from "node:path";
import { refuseValue } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { quote } from "../../base/support/text.ts";
import { findCommand } from "./sandbox/paths.ts";

// A template is cut into words before anything is put into it, so a file's name can never become a command.

const FIELDS = ["file", "dir", "n", "board"] as const;
const FIELD = new RegExp(`\\{(${FIELDS.join("|")})\\}`, "g");

export type Fields = Record<(typeof FIELDS)[number], string>;

export const fillWords = (words: readonly string[], fields: Fields) =>
  words.map((word) => word.replace(FIELD, (_, name: keyof Fields) => fields[name]));

export const usesField = (words: readonly string[] = [], field: keyof Fields) =>
  words.some((word) => word.includes(`{${field}}`));

/** Spaces part the words, except between quotes. A backslash is itself, since Windows has it in paths. */
function parseTemplate(option: "run" | "build", template: unknown): string[] {
  const subject = [`The template of \`${option}\``, option] as const;
  const refuse = (why: string) => new NQueensError("invalid-argument", `${subject[0]} ${why}`, { option });
  const words = typeof template === "string" ? template.match(/(?:"[^"]*"|'[^']*'|\S)+/g) : null;
  if (!words) return refuseValue(subject, "a command", template);
  for (const word of words) {
    const bare = word.replace(/"[^"]*"|'[^']*'/g, "");
    if (/["']/.test(bare)) throw refuse(`has a quote that is not closed, in ${quote(word)}.`);
    if (/^(\d?[<>]|[|&;])/.test(bare))
      throw refuse(`has ${quote(word)}, but no shell runs it. Put the steps in a script, and name that.`);
    const unknown = bare.replace(FIELD, "").match(/\{\w*\}/)?.[0];
    if (unknown) throw refuse(`has ${unknown}. It can have {${FIELDS.join("}, {")}}.`);
  }
  const [command, ...rest] = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  if (/[{/\\]/.test(command)) return [command, ...rest];
  const path = findCommand(command);
  if (!path) throw refuse(`starts with ${quote(command)}, which is not on the PATH.`);
  return [path, ...rest];
}

export interface TemplateOptions {
  /** The command that runs a program, with any of {file}, {dir}, {n} and {board}. ".rb=ruby {file}" is for one extension. */
  run?: string | readonly string[];
  /** The command that builds a program first. With {n} or {board}, it runs again for each board. */
  build?: string | readonly string[];
}

export interface TemplatePair {
  run?: string[];
  build?: string[];
}

const FOR_EXTENSION = /^\*?\.?([\w+]+)=/;

/** The caller's templates, for all files or by extension. */
export class Templates {
  /** Those for all files stand under "". */
  readonly #pairs = new Map<string, TemplatePair>();

  constructor(options: TemplateOptions) {
    for (const option of ["run", "build"] as const) {
      for (const template of options[option] === undefined ? [] : [options[option]].flat()) {
        const [mark = "", extension = ""] =
          (typeof template === "string" && FOR_EXTENSION.exec(template)) || [];
        const words = parseTemplate(option, mark ? template.slice(mark.length) : template);
        const key = extension.toLowerCase();
        this.#pairs.set(key, { ...this.#pairs.get(key), [option]: words });
      }
    }
  }

  #own(name: string): TemplatePair | undefined {
    const extension = extname(name).slice(1).toLowerCase();
    return extension ? this.#pairs.get(extension) : undefined;
  }

  for(name: string): TemplatePair {
    return this.#own(name) ?? this.#pairs.get("") ?? {};
  }

  /** Whether there is one for just this file's extension. */
  names(name: string): boolean {
    return this.#own(name) !== undefined;
  }

  /** Whether one applies to this file. */
  covers(name: string): boolean {
    return this.names(name) || this.#pairs.has("");
  }

  get needBoardFile(): boolean {
    return [...this.#pairs.values()].some(
      ({ run, build }) => usesField(run, "board") || usesField(build, "board"),
    );
  }
}
