import { existsSync } from "node:fs";
import { Command, Option } from "@commander-js/extra-typings";
import { limits, NQueensError } from "../../../index.ts";
import { addBoardFlags, type BoardEntry, readBoardArguments } from "../../board-argument.ts";
import {
  examples,
  jsonFlag,
  methodFlag,
  optionFlag,
  seconds,
  seedFlag,
  threadsFlag,
  timeoutFlag,
  whole,
} from "../../flags.ts";
import { interruptSignal } from "../../interrupt.ts";
import { reportError } from "../../status.ts";
import { countBoard } from "./exact.ts";
import { type CountFlags, fundamentalFlag, memoryFlag } from "./flags.ts";

const HALF_JOIN_FLAGS = ["checkpoint", "part", "doubleCheck", "memory", "forecast"];

function requireCompanions(flags: CountFlags): void {
  const needs = { seconds: "forecast", samples: "forecast", seed: "forecast", option: "method" } as const;
  for (const [flag, needed] of Object.entries(needs)) {
    if (flags[flag as keyof typeof needs] !== undefined && flags[needed] === undefined) {
      throw new NQueensError("invalid-argument", `--${flag} has no effect without --${needed}.`);
    }
  }
}

/** Where every board must be an empty one, a bad size is told the range that can be counted. */
function sizesFor(words: readonly string[], flags: CountFlags): { min: number; max: number } {
  const isFile = (word: string) =>
    word === "-" || (!/^\d+$/.test(word) && (existsSync(word) || /[*?]/.test(word)));
  const mayBeLarger = flags.queen || flags.block || flags.method || words.some(isFile);
  return { min: flags.dimensions ? 1 : 0, max: mayBeLarger ? limits.size : limits.countSize };
}

/** Of several boards, one that cannot be read or counted is reported, and does not stop the rest. */
async function countEach(entries: BoardEntry[], flags: CountFlags): Promise<void> {
  if (entries.length > 1 && flags.checkpoint !== undefined) {
    throw new NQueensError(
      "invalid-argument",
      `A checkpoint holds one board, and ${entries.length} were given.`,
    );
  }
  const signal = interruptSignal();
  const run = flags.forecast ? (await import("./forecast.ts")).forecastBoard : countBoard;
  for (const entry of entries) {
    const label = entries.length > 1 ? entry.label : undefined;
    try {
      if ("error" in entry) reportError(entry.error);
      else await run(entry.board, flags, { label, signal });
    } catch (error) {
      if (!(error instanceof NQueensError) || error.code === "aborted" || !label) throw error;
      // These two flags are wrong for every board.
      if (error.code === "invalid-argument" && (error.option === "part" || error.option === "memory"))
        throw error;
      reportError(new NQueensError(error.code, `${label}: ${error.message}`));
    }
  }
}

export const command = new Command("count")
  .description("Count the solutions exactly. Several boards get one line each.")
  .argument("<boards...>", `sizes from 0 to ${limits.countSize}, files, or - for standard input`)
  .addOption(fundamentalFlag())
  .addOption(threadsFlag())
  .addOption(memoryFlag())
  .addOption(timeoutFlag())
  .option("--checkpoint <file>", "save the count as it goes; the same command resumes it")
  .option("--part <i/k>", "count only part i of k, for `nqueens merge`")
  .option("--double-check", "count again by another decomposition, and compare")
  .addOption(
    new Option(
      "--forecast",
      "sample the work: tell the time and memory needed, and the likely count",
    ).conflicts(["checkpoint", "fundamental", "timeout"]),
  )
  .option("--seconds <seconds>", "how long --forecast samples (default: 10)", seconds("--seconds"))
  .option("--samples <count>", "how many samples --forecast takes", whole("--samples", 2, 1_000_000))
  .addOption(seedFlag())
  .addOption(methodFlag().conflicts(HALF_JOIN_FLAGS))
  .addOption(optionFlag())
  .addOption(
    new Option("--dimensions <count>", "count the largest placements on a board with this many axes")
      .argParser(whole("--dimensions", 2, limits.dimensions))
      .conflicts([...HALF_JOIN_FLAGS, "method", "threads", "fundamental", "queen", "block", "diagonals"]),
  )
  .addOption(jsonFlag())
  .addHelpText(
    "before",
    examples(
      ["count 18", "the number of solutions, on all cores"],
      ["count 8 --fundamental", "with rotations and reflections counted once"],
      ["count 14 --queen 1,2 --block 5,5", "with a fixed queen and a blocked square"],
      ["count 24 --forecast", "how long it would take here"],
      ["count 22 --checkpoint q22.ckpt", "a count that survives a crash"],
      ["count 24 --part 3/16 --checkpoint 3.ckpt", "one job of an array"],
    ),
  )
  .action(async (words, flags: CountFlags) => {
    requireCompanions(flags);
    await countEach(await readBoardArguments(words, flags, sizesFor(words, flags)), flags);
  });

addBoardFlags(command);
