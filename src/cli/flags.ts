import { Option } from "@commander-js/extra-typings";
import { limits } from "../index.ts";
import { counted, parseSeconds, parseSettings, parseWhole } from "../text.ts";
import { machineLimits } from "../work.ts";
import { protectInputs } from "./protected-files.ts";
import { remark } from "./status.ts";

// Flags that several commands share are made here, so that they read and fail alike.

export function whole(flag: string, min: number, max?: number): (text: string) => number {
  return (text) => parseWhole(flag, text, min, max);
}

export function seconds(flag: string): (text: string) => number {
  return (text) => parseSeconds(flag, text);
}

export function threadCount(text: string): number {
  const wanted = parseWhole("--threads", text, 1, limits.threads);
  const threads = Math.min(wanted, machineLimits().threads);
  if (threads < wanted)
    remark(`Using ${counted(threads, "thread")}, not ${wanted}: this machine has no room for more.`);
  return threads;
}

export function repeatable(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export const jsonFlag = () => new Option("--json", "print JSON, in which rows and columns count from 0");

export const outputFlag = () =>
  new Option("-o, --output <file>", "write to a file; its extension sets the format");

export const threadsFlag = () =>
  new Option("--threads <count>", "threads to use (default: all cores)").argParser(threadCount);

export const seedFlag = () =>
  new Option("--seed <seed>", "makes a random run repeatable").argParser(whole("--seed", 0, limits.seed));

export const timeoutFlag = () =>
  new Option("--timeout <seconds>", "give up after this long").argParser(seconds("--timeout"));

export const methodFlag = (lead = "") =>
  new Option(
    "-m, --method <name>",
    `${lead}a name from \`nqueens methods\`, with any :option=value, or a module's path`,
  );

export const optionFlag = () =>
  new Option("--option <name=value>", "set one of the method's options; repeatable").argParser(repeatable);

/** Keeps the output from replacing the modules among these methods. Settings may follow a module's path. */
export function protectModules(methods: readonly string[]): void {
  protectInputs(methods.flatMap((method) => /^.*\.[cm]?[jt]s(?=:|$)/.exec(method) ?? []));
}

/** The library's `method` and `options`, from `--method` and `--option`. */
export function chosenMethod({ method, option = [] }: { method?: string; option?: string[] }) {
  protectModules(method ? [method] : []);
  return { method, options: parseSettings(option) };
}
