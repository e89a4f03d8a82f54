import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { refuseValue } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { IS_WINDOWS } from "./process-tree.ts";

// A template is cut into words before anything is put into it, so a file's name can never become a command.

const FIELDS = ["file", "dir", "n", "board"] as const;
const FIELD = new RegExp(`\\{(${FIELDS.join("|")})\\}`, "g");

export type Fields = Record<(typeof FIELDS)[number], string>;

export const fillWords = (words: readonly string[], fields: Fields) =>
  words.map((word) => word.replace(FIELD, (_, name: keyof Fields) => fields[name]));

export const usesField = (words: readonly string[] = [], field: keyof Fields) =>
  words.some((word) => word.includes(`{${field}}`));

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a command that is on the PATH. */
export function findCommand(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const file = IS_WINDOWS ? name.replace(/(\.exe)?$/i, ".exe") : name;
  return folders.map((folder) => resolve(folder, file)).find(isRunnable);
}

/** Spaces part the words, except between quotes. A backslash is itself, since Windows has it in paths. */
export function parseTemplate(option: "run" | "build", template: unknown): string[] {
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

/** A relative command is the program's own, such as ./a.out, or else the caller's, such as a script that wraps it. */
export function locateCommand(command: string, scratch: string): string {
  return [resolve(scratch, command), resolve(command)].find(isRunnable) ?? command;
}
