import { Option } from "@commander-js/extra-typings";
import { repeatable } from "./flags.ts";

// The flags of the commands that run programs or judge their output.

export const goalFlag = (description: string) =>
  new Option("--goal <goal>", description).choices(["one", "count", "all", "fundamental"] as const);

export const lastFlag = () => new Option("--last", "judge only the last board, as of a search's log");

export const runFlag = () =>
  new Option(
    "--run <template>",
    'the command that runs a program, with {file}, {dir}, {n} or {board}; ".rb=ruby {file}" is for one extension; repeatable',
  ).argParser(repeatable);

export const buildFlag = () =>
  new Option(
    "--build <template>",
    "the command that builds a program first; repeatable like --run",
  ).argParser(repeatable);

export const sandboxFlag = () =>
  new Option("--no-sandbox", "run programs with all your rights, and without caps");

export const allowFlag = () =>
  new Option("--allow <path>", "a file or folder that programs may read; repeatable").argParser(repeatable);

export const memoryCapFlag = () =>
  new Option("--memory <size>", "the most memory for a program (default: 2GB)");
