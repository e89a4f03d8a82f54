// The verdict on a process that failed, with what it said cut down to what its author can act on.
import { basename, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { formatDuration, formatMemory } from "../../base/support/text.ts";
import type { Job } from "./sandbox/job.ts";
import type { JobResult } from "./sandbox/sandbox.ts";

export type ProgramVerdict = "right" | "wrong" | "unreadable" | "timeout" | "crashed" | "not run";

/** One run of one program. */
export interface ProgramRun {
  verdict: ProgramVerdict;
  /** From its start to its end. Null if it never started. */
  seconds: number | null;
  /** One sentence on what is wrong, or null. */
  reason: string | null;
  /** Lines that go with the reason: more faults, or what the program or its compiler printed. A right run may have a note. */
  details: string[];
  solutions: number;
}

const MOST = { lines: 8, frames: 2, width: 200 };

const FRAME = /^\s+at /;
const RUNTIME_NOISE = /^\s+at .*(node:internal|java\.base\/)|^Node\.js v|^compilation terminated|^\s*$/;

const shorten = (line: string) => (line.length > MOST.width ? `${line.slice(0, MOST.width)}…` : line);

const linesOf = (text: string) => stripVTControlCharacters(text).split(/\r?\n/);

/**
 * The end of a message, in which the program's files go by their own names. Java and Node put the cause above
 * a trace of any length, so only a trace's first frames are kept.
 */
function lastLines(text: string, { dir }: JobResult): string[] {
  const local = [`${pathToFileURL(dir)}/`, dir + sep]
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

function firstLines(output: Buffer): string[] {
  const lines = linesOf(output.toString("utf8", 0, 4096).trimEnd());
  return [...lines.slice(0, MOST.lines).map(shorten), ...(lines.length > MOST.lines ? ["…"] : [])];
}

/** Ends a sentence with the line that names the error, if one does. */
function withCause(sentence: string, lines: readonly string[]): string {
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

function crashSentence({ status, signal }: JobResult): string {
  if (!signal) return `It ended with status ${status}`;
  return `It was ended by ${signal}${signal in SIGNALS ? ` (${SIGNALS[signal]})` : ""}`;
}

/** For a crash whose cause a student would not guess, since the program works on the student's own machine. */
const crashAdvice = ({ errors }: JobResult): string[] =>
  /EOFError|NoSuchElementException/.test(errors)
    ? ["It reads more input than it is given. Remove any second question, such as a wait for Enter."]
    : [];

export const statusNote = ({ status }: JobResult) =>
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
function lackSentence(lines: readonly string[]): string | undefined {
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

function startFailure(command: string, { cause = "" }: JobResult): string {
  const code = /(not found|No such file.*)$/.test(cause) && cause.includes(command) ? "ENOENT" : cause;
  return `${command} could not be started: ${START_FAILURES[code] ?? cause}.`;
}

export const failure = (verdict: ProgramVerdict, reason: string, details: string[] = []): ProgramRun => ({
  ...{ verdict, reason, details },
  seconds: null,
  solutions: 0,
});

const printed = ({ output }: JobResult) => (output.length > 0 ? ["It printed:", ...firstLines(output)] : []);

/** The verdict on a build or a run that the sandbox did not start, or stopped for a cap. */
function stoppedBySandbox(job: Job, result: JobResult): ProgramRun {
  if (result.ending === "unstarted")
    return failure("not run", startFailure(basename(job.command("")[0]), result));
  return failure(
    "crashed",
    `${job.isBuild ? "Its build" : "It"} took over ${result.cause}, and was stopped.`,
  );
}

function crash(sentence: string, lines: string[], details = lines): ProgramRun {
  const lack = lackSentence(lines);
  return lack ? failure("not run", lack, details) : failure("crashed", withCause(sentence, lines), details);
}

export function buildFailure(job: Job, result: JobResult, timeout: number): ProgramRun | undefined {
  if (result.ending === "unstarted" || result.ending === "excess") return stoppedBySandbox(job, result);
  if (result.ending === "timeout")
    return failure("crashed", `Its build did not finish within ${formatDuration(timeout)}.`);
  if (result.status === 0) return undefined;
  return crash("It does not compile", lastLines(result.errors.trim() || result.output.toString(), result));
}

/** The verdict on a run if its output does not excuse it. */
export function runFailure(job: Job, result: JobResult, limit: number, timeout: number): ProgramRun {
  if (result.ending === "unstarted" || result.ending === "excess") return stoppedBySandbox(job, result);
  if (result.ending === "timeout")
    return failure("timeout", `It was still running after ${formatDuration(timeout)}.`, printed(result));
  if (result.ending === "flood") {
    const amount = formatMemory(Math.floor(limit / 2 ** 20) * 2 ** 20);
    return failure("unreadable", `It printed over ${amount} of output, and was stopped.`, printed(result));
  }
  if (result.status === 0) return failure("crashed", crashSentence(result), printed(result));
  const lines = lastLines(result.errors, result);
  return crash(crashSentence(result), lines, [
    ...(lines.length > 0 ? lines : printed(result)),
    ...crashAdvice(result),
  ]);
}
