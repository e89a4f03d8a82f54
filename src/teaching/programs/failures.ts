// What a failed process said, cut down to what its author can act on.
import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type { ProcessResult } from "./sandbox/run-process.ts";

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
  SIGXFSZ: "it wrote too large a file",
};

export function crashSentence({ status, signal }: ProcessResult): string {
  if (!signal) return `It ended with status ${status}`;
  return `It was ended by ${signal}${signal in SIGNALS ? ` (${SIGNALS[signal]})` : ""}`;
}

/** For a crash whose cause a student would not guess, since the program works on the student's own machine. */
export const crashAdvice = ({ errors }: ProcessResult): string[] =>
  /EOFError|NoSuchElementException/.test(errors)
    ? ["It reads more input than it is given. Remove any second question, such as a wait for Enter."]
    : [];

export const statusNote = ({ status }: ProcessResult) =>
  `It ended with status ${status}, but it must end with status 0. In C, write int main, and end it with return 0.`;

/** Whether standard error tells of a crash, and not only of the program's progress. */
export const tellsOfCrash = (errors: string) =>
  /error|exception|traceback|panic|fatal|fault|abort/i.test(errors);

const MISSING = [
  /ModuleNotFoundError: No module named '([^']+)'/,
  /Cannot find (?:module|package) '([^']+)'/,
  /fatal error: '?([^\s:']+)(?:: No such file|' file not found)/,
  /error: package (\S+) does not exist/,
  /error while loading shared libraries: ([^:]+)/,
  /env: ['‘]?([^'’:\n]+)['’]?: No such file/,
];

/** The sentence for a program that needs what this machine lacks. It may well be right on the student's own. */
export function lackSentence(lines: readonly string[]): string | undefined {
  const text = lines.join("\n");
  if (/no display name|HeadlessException/.test(text))
    return "It opens a window, and there is no screen here.";
  const name = MISSING.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return name && `It needs ${name}, which was not handed in and is not installed here.`;
}

const START_FAILURES: Record<string, string> = {
  ENOENT: "there is no such file, or the interpreter on its first line is missing",
  EACCES: "it is not executable",
  ENOEXEC: "it was built for another kind of machine",
};

export function startFailure(command: string, { cause = "" }: ProcessResult): string {
  const code = /(not found|No such file.*)$/.test(cause) && cause.includes(command) ? "ENOENT" : cause;
  return `${command} could not be started: ${START_FAILURES[code] ?? cause}.`;
}
