import { Command, CommanderError, type CommandUnknownOpts } from "@commander-js/extra-typings";
import manifest from "../../package.json" with { type: "json" };
import { machineLimits } from "../work.ts";
import { groupFlags, newCommand } from "./help.ts";
import { flagsInUse, hideCredentials, raiseStatus, reportError, STATUS } from "./status.ts";

type Load = () => Promise<{ command: CommandUnknownOpts }>;

/** Only the command that is asked for is loaded. */
const COMMANDS: [name: string, summary: string, load: Load][] = [
  ["count", "count the solutions exactly", () => import("./commands/count/command.ts")],
  ["solve", "find one solution", () => import("./commands/solve/command.ts")],
  ["list", "list every solution, in order", () => import("./commands/list.ts")],
  ["explain", "solve a puzzle step by step, with reasons", () => import("./commands/explain.ts")],
  ["check", "judge placements", () => import("./commands/check/command.ts")],
  ["grade", "run programs in any language, and mark them", () => import("./commands/grade.ts")],
  ["show", "convert or draw a board", () => import("./commands/show.ts")],
  ["generate", "make a puzzle or a benchmark board", () => import("./commands/generate/command.ts")],
  ["methods", "list the methods and their options", () => import("./commands/methods.ts")],
  ["tree", "draw a search's state-space tree", () => import("./commands/tree.ts")],
  ["compare", "compare methods over sizes and seeds", () => import("./commands/compare/command.ts")],
  ["reproduce", "rerun the five papers' experiments", () => import("./commands/reproduce.ts")],
  ["estimate", "estimate the count for any size", () => import("./commands/estimate.ts")],
  ["merge", "add up the checkpoints of a count's parts", () => import("./commands/merge/command.ts")],
  ["cluster", "share one count among machines", () => import("./commands/cluster/command.ts")],
  ["workbench", "serve the web workbench", () => import("./commands/workbench.ts")],
];

function shareSettings(command: CommandUnknownOpts): void {
  command.exitOverride().configureOutput({
    outputError: (text, write) => write(hideCredentials(text).replace(/^error: /, "nqueens: ")),
  });
  if (command.commands.length === 0) groupFlags(command);
  command.commands.forEach(shareSettings);
}

async function buildProgram([first, second]: string[]): Promise<CommandUnknownOpts> {
  const program = newCommand("nqueens", "Count, list, solve, complete, check and estimate N-Queens boards.", [
    ["count 18", "the number of solutions, on all cores"],
    ["solve 8 --queen 1,2", "one solution with a queen in row 1, column 2"],
    ["check answer.txt", "judge a board in any notation"],
    ["help count", "the flags and examples of one command"],
  ])
    .version(manifest.version)
    .enablePositionalOptions()
    .hook("preAction", (_, { options }) => {
      for (const option of options) flagsInUse.set(option.attributeName(), option.long);
    });
  const wanted = first === "help" ? second : first;
  for (const [name, summary, load] of COMMANDS) {
    program.addCommand((name === wanted ? (await load()).command : new Command(name)).summary(summary));
  }
  shareSettings(program);
  return program;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no failure.
  if (error.code !== "EPIPE") reportError(new Error(`Cannot write the output: ${error.message}.`));
  process.exit();
});

// Remarks that nobody reads any more are no reason to stop.
process.stderr.on("error", () => {});

/** With this many addresses for each instance, WebAssembly needs no help. */
const AMPLE_ADDRESSES = 16 * 2 ** 30;

async function main(): Promise<void> {
  const { wasmAddresses } = machineLimits();
  if (wasmAddresses < AMPLE_ADDRESSES) await (await import("./address-limit.ts")).fitWithin(wasmAddresses);
  await (await buildProgram(process.argv.slice(2))).parseAsync();
}

// Not a top-level await: commands import shared code from this module, and would wait on it for ever.
main().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) reportError(error);
  else if (error.exitCode !== 0) raiseStatus(STATUS.badInput);
});
