import { Option } from "@commander-js/extra-typings";

// The flags of the commands that run programs or judge their output.

export const goalFlag = (description: string) =>
  new Option("--goal <goal>", description).choices(["one", "count", "all", "fundamental"] as const);

export const lastFlag = () => new Option("--last", "judge only the last board, as of a search's log");

export const runFlag = () =>
  new Option("--run <template>", "the command that runs a program, with {file}, {dir}, {n} or {board}");

export const buildFlag = () => new Option("--build <template>", "the command that builds a program first");
