import { type CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import type { CompareProgramsOptions } from "../internal.ts";
import { repeatable } from "./flags.ts";

// The flags of the commands that run programs or judge their output.

export const goalFlag = (description: string) =>
  new Option("--goal <goal>", description).choices(["one", "count", "all", "fundamental"] as const);

export const lastFlag = () => new Option("--last", "judge only the last board, as of a search's log");

export const afterFlag = () => new Option("--after <text>", "judge only what follows the last such text");

export type ProgramFlags = Pick<CompareProgramsOptions, "run" | "build" | "sandbox" | "allow" | "memory">;

/** Their values reach the command's action as `ProgramFlags`. */
export function addProgramFlags(command: CommandUnknownOpts): void {
  const run = "the command that runs a program, with {file}, {dir}, {n} or {board}";
  command
    .option("--run <template>", `${run}; ".rb=ruby {file}" is for one extension; repeatable`, repeatable)
    .option(
      "--build <template>",
      "the command that builds a program first; repeatable like --run",
      repeatable,
    )
    .option("--no-sandbox", "run programs with all your rights, and without caps")
    .option("--allow <path>", "a file or folder that programs may read; repeatable", repeatable)
    .option("--memory <size>", "the most memory for a program (default: 2GB)");
}
