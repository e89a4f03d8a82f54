import { existsSync } from "node:fs";
import { Option } from "@commander-js/extra-typings";
import { parseSizes } from "../../../experiments.ts";
import { limits, NQueensError, PIECE_COUNTERS, refuseValue, requireCompatible } from "../../../internal.ts";
import { addBoardFlags, type BoardEntry, readBoardArguments } from "../../board-argument.ts";
import { hasRuleFlags } from "../../board-flags.ts";
import {
  jsonFlag,
  methodFlag,
  optionFlag,
  outputFlag,
  seconds,
  seedFlag,
  threadCount,
  threadsFlag,
  timeoutFlag,
  whole,
} from "../../flags.ts";
import { newCommand } from "../../help.ts";
import { interruptSignal } from "../../interrupt.ts";
import { requireWritable, writeOutput } from "../../output.ts";
import { protectInputs } from "../../protected-files.ts";
import { markUnfinished, reportError } from "../../status.ts";
import { countBoard } from "./exact.ts";
import { type CountFlags, type CountWriter, engineFlag, fundamentalFlag, memoryFlag } from "./flags.ts";
import { chooseWriter, countFormatFlag } from "./output.ts";

const parsePlaces = (text: string) =>
  text.includes("..") ? parseSizes(text, { min: 0 }) : [whole("--place", 0)(text)];

function parseHours(text: string): number {
  return /^\d*\.?\d+$/.test(text) && Number(text) > 0
    ? Number(text)
    : refuseValue("--hours", "a number of hours above 0, such as 24 or 0.5", text);
}

function requireCompanions(flags: CountFlags): void {
  const needs = {
    seconds: "forecast",
    samples: "forecast",
    seed: "forecast",
    hours: "forecast",
    option: "method",
  } as const;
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
  const mayBeLarger =
    hasRuleFlags(flags) ||
    words.some((word) => /\d[x×]\d/i.test(word)) ||
    flags.queen ||
    flags.block ||
    flags.method ||
    words.some(isFile);
  return { min: flags.dimensions ? 1 : 0, max: mayBeLarger ? limits.size : limits.countSize };
}

/** With a range for --place, each board stands once for each number of queens. */
async function readTable(words: string[], flags: CountFlags, places: number[] = []): Promise<BoardEntry[]> {
  const entries = await readBoardArguments(words, flags, sizesFor(words, flags));
  if (places.length < 2) return entries;
  return entries.flatMap((entry): BoardEntry[] => {
    if ("error" in entry) return [entry];
    const { label, board } = entry;
    return places.map((place) => ({
      label: `${label} place ${place}`,
      board: { ...board, rules: { ...board.rules, place } },
    }));
  });
}

/** Of several boards, one that cannot be read or counted is reported, and does not stop the rest. */
async function* countEach(
  entries: BoardEntry[],
  flags: CountFlags,
  writer: CountWriter,
  signal: AbortSignal,
): AsyncGenerator<string> {
  if (entries.length > 1 && flags.checkpoint !== undefined) {
    throw new NQueensError(
      "invalid-argument",
      `A checkpoint holds one board, and ${entries.length} were given.`,
    );
  }
  const run = flags.forecast ? (await import("./forecast.ts")).forecastBoard : countBoard;
  if (writer.header) yield writer.header;
  for (const entry of entries) {
    const label = entries.length > 1 ? entry.label : undefined;
    try {
      if ("error" in entry) {
        markUnfinished();
        reportError(entry.error);
      } else yield* run(entry.board, flags, { label, signal, writer });
    } catch (error) {
      if (!(error instanceof NQueensError) || !label) throw error;
      markUnfinished();
      // The counts that are finished still reach their file.
      if (error.code === "aborted" && entry !== entries[0]) return reportError(error);
      if (error.code === "aborted") throw error;
      // These two flags are wrong for every board.
      if (error.code === "invalid-argument" && (error.option === "part" || error.option === "memory"))
        throw error;
      reportError(new NQueensError(error.code, `${label}: ${error.message}`));
    }
  }
}

export const command = newCommand("count", "Count the solutions exactly. Several boards get one line each.", [
  ["count 18", "the number of solutions, on all cores"],
  ["count 8 --fundamental", "with rotations and reflections counted once"],
  ["count 14 --queen 1,2 --block 5,5", "with a fixed queen and a blocked square"],
  ["count 1..16 --format bfile", "a table of sizes, as the OEIS takes it"],
  ["count 12 --by-square -o heat.svg", "where the queens stand, as a heat map"],
  ["count 13 --rules torus", "with diagonals that wrap around"],
  ["count 8 --place 1..8", "a table by the number of queens"],
  ["count 28 --forecast --hours 24", "its core-hours, and the parts for jobs of a day"],
  ["count 22 --checkpoint q22.ckpt", "a count that survives a crash"],
  ["count 24 --part 3/16 --checkpoint 3.ckpt", "one job of an array"],
])
  .argument(
    "<boards...>",
    `sizes from 0 to ${limits.countSize}, ranges such as 1..16 or 4x4..10, files, or - for standard input`,
  )
  .addOption(fundamentalFlag())
  .addOption(
    new Option("--symmetric <turn>", "count only the solutions that this turn leaves unchanged").choices([
      "half-turn",
      "quarter-turn",
    ] as const),
  )
  .option("--by-square", "count the solutions with a queen on each square")
  .addOption(engineFlag())
  // A forecast may be for a larger machine, so the number is fitted to this one later.
  .addOption(threadsFlag().argParser(whole("--threads", 1, limits.threads)))
  .addOption(memoryFlag())
  .addOption(timeoutFlag())
  .option("--checkpoint <file>", "save the count as it goes; the same command resumes it")
  .option("--part <i/k>", "count only part i of k, for `nqueens merge`")
  .option("--double-check", "count again by another decomposition, and compare")
  .option("--forecast", "sample the work: tell the time and memory needed, and the likely count")
  .option("--seconds <seconds>", "how long --forecast samples (default: 10)", seconds("--seconds"))
  .option("--samples <count>", "how many samples --forecast takes", whole("--samples", 2, 1_000_000))
  .option("--hours <hours>", "a job's time limit: --forecast tells how many parts fit it", parseHours)
  .addOption(seedFlag())
  .addOption(methodFlag(`${PIECE_COUNTERS.join(", ")} (default: the fastest), or `))
  .addOption(optionFlag())
  .option(
    "--dimensions <count>",
    "count the largest placements on a board with this many axes",
    whole("--dimensions", 2, limits.dimensions),
  )
  .option("--place <k>", "how many queens, or a range such as 1..8 (default: the shorter side)", parsePlaces)
  .addOption(countFormatFlag())
  .addOption(outputFlag())
  .addOption(jsonFlag())
  .action(async (words, { place: places, ...given }) => {
    const flags: CountFlags = { ...given, place: places?.[0] };
    if (flags.threads && !flags.forecast) flags.threads = threadCount(String(flags.threads));
    requireCompanions(flags);
    requireCompatible(flags);
    if (flags.checkpoint) protectInputs([flags.checkpoint]);
    await requireWritable(flags.output);
    const entries = await readTable(words, flags, places);
    const writer = chooseWriter(entries, flags);
    await writeOutput(countEach(entries, flags, writer, interruptSignal()), flags.output);
  });

addBoardFlags(command);
