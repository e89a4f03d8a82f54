// What a failed process said, cut down to what its author can act on.
import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type { ProcessResult } from "./run-process.ts";

const MOST = { lines: 8, frames: 2, width: 200 };

const FRAME = /^\s+at /;
const RUNTIME_NOISE = /^\s+at .*(node:internal|java\.base\/)|^Node\.js v|^compilation terminated|^\s*$/;

const shorten = (line: string) => (line.length > MOST.width ? `${line.slice(0, MOST.width)}…` : line);

const linesOf = (text: string) => stripVTControlCharacters(text).split(/\r?\n/);

/** Java and Node put the cause above a trace of any length, so only a trace's first frames are kept. */
export function lastLines(text: string, folders: readonly string[]): string[] {
  const prefixes = folders
    .filter((folder) => !folder.endsWith(sep))
    .flatMap((folder) => [`${pathToFileURL(folder)}/`, folder + sep]);
  const local = prefixes
    .reduce((rest, prefix) => rest.replaceAll(prefix, ""), text)
    .replace(/\.java-\d+[/\\]/g, "");
  const lines = linesOf(local).filter((line) => !RUNTIME_NOISE.test(line));
  const isDeep = (at: number) =>
    at >= MOST.frames && lines.slice(at - MOST.frames, at + 1).every((line) => FRAME.test(line));
  return lines
    .filter((_, at) => !isDeep(at))
    .slice(-MOST.lines)
    .map(shorten);
}

export function firstLines(output: Buffer): string[] {
  const lines = linesOf(output.toString("utf8", 0, 4096).trimEnd());
  return [...lines.slice(0, MOST.lines).map(shorten), ...(lines.length > MOST.lines ? ["…"] : [])];
}

/** Ends a sentence with the line that names the error, if one does. */
export function withCause(sentence: string, lines: readonly string[]): string {
  const cause = lines.findLast(
    (line) =>
      /(error|exception)\b\s*(:|$)|undefined reference/i.test(line) &&
      !/^\d+ errors?$|ld returned/.test(line),
  );
  return cause ? `${sentence}: ${cause.trim()}` : `${sentence}.`;
}

const SIGNALS: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "a segmentation fault: an index out of range, a bad pointer or endless recursion",
  SIGBUS: "a bad memory access",
  SIGFPE: "an arithmetic fault, such as a division by zero",
  SIGABRT: "it aborted itself",
  SIGKILL: "perhaps it ran out of memory",
};

export function crashSentence({ status, signal }: ProcessResult): string {
  if (!signal) return `It ended with status ${status}`;
  return `It was ended by ${signal}${signal in SIGNALS ? ` (${SIGNALS[signal]})` : ""}`;
}

/** For two crashes whose cause a student would not guess, since the program works on the student's own machine. */
export function crashAdvice({ signal, errors, output }: ProcessResult): string[] {
  if (/EOFError|NoSuchElementException/.test(errors))
    return ["It reads more input than it is given. Remove any second question, such as a wait for Enter."];
  const isQuiet = !signal && errors === "" && output.length > 0;
  return isQuiet ? ["It must end with status 0. In C, write int main, and end it with return 0."] : [];
}

const START_FAILURES: Record<string, string> = {
  ENOENT: "there is no such file, or the interpreter on its first line is missing",
  EACCES: "it is not executable",
  ENOEXEC: "it was built for another kind of machine",
};

export const startFailure = (command: string, { errors }: ProcessResult) =>
  `${command} could not be started: ${START_FAILURES[errors] ?? errors}.`;
