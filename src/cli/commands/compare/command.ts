import { existsSync } from "node:fs";
import { Option } from "@commander-js/extra-typings";
import { readComparison } from "../../../experiments.ts";
import { limits, NQueensError } from "../../../index.ts";
import type { CompareProgramsOptions, Comparison } from "../../../internal.ts";
import { compare, fileChunks } from "../../../node.ts";
import { addBoardFlags } from "../../board-flags.ts";
import { destinationsOf } from "../../destinations.ts";
import { jsonFlag, protectModules, repeatable, seconds, seedFlag, threadCount, whole } from "../../flags.ts";
import { newCommand } from "../../help.ts";
import { interruptSignal } from "../../interrupt.ts";
import { formatFlagFor } from "../../output.ts";
import { addProgramFlags } from "../../program-flags.ts";
import { withProgress } from "../../progress.ts";
import { protectInputs } from "../../protected-files.ts";
import { type SubjectFlags, sizesOrBoards } from "../../sizes-or-boards.ts";
import { markUnfinished, raiseStatus, STATUS } from "../../status.ts";
import { methodList } from "./method-list.ts";
import { EXTENSIONS, MEASURES, writeComparison } from "./output.ts";

const DEFAULT_METHODS = ["backtracking", "bitmask", "forward-checking"];
const DEFAULT_METHODS_FOR_RULES = ["backtracking", "exact", "first"];
const DEFAULT_SIZES = "4..12";

type Flags = Omit<CompareProgramsOptions, "methods" | "sizes" | "boards"> &
  SubjectFlags & { methods?: string[] };

async function runComparison(flags: Flags): Promise<Comparison> {
  const subject = await sizesOrBoards(flags, DEFAULT_SIZES);
  const hasRules = subject.boards?.some(({ board }) => board.rules);
  const { methods = hasRules ? DEFAULT_METHODS_FOR_RULES : DEFAULT_METHODS } = flags;
  const { runs, seed, timeout, goal, keepGoing, threads, run, build, sandbox, allow, memory } = flags;
  protectModules(methods);
  protectInputs(methods.map((method) => method.replace(/^program:/, "")).filter((path) => existsSync(path)));
  const comparison = await withProgress("Comparing", (onProgress) =>
    compare({
      ...{ methods, runs, seed, timeout, goal, keepGoing, threads, run, build, sandbox, allow, memory },
      ...subject,
      signal: interruptSignal(),
      onProgress,
    }),
  );
  if (comparison.interrupted) raiseStatus(STATUS.interrupted);
  else if (comparison.rows.every(({ runs }) => runs === 0))
    throw new NQueensError("unsupported", `Nothing can be run. ${comparison.rows[0].skipped}`);
  else if (comparison.rows.every(({ runs, outcomes }) => outcomes.error === runs)) markUnfinished();
  return comparison;
}

const RUN_FLAGS = [
  ...["methods", "runs", "seed", "timeout", "goal", "all", "keepGoing", "threads"],
  ...["sizes", "boards", "queen", "block", "rules", "place", "wall", "withFree"],
  ...["run", "build", "allow", "memory"],
];

export const command = newCommand(
  "compare",
  "Run methods on the same boards with the same seeds, and report success, time and work.",
  [
    ["compare --methods backtracking,annealing --sizes 4..20", "a table; Ctrl-C keeps the rows so far"],
    ["compare --goal all -o report.html -o time.svg", "all solutions; a report and a chart"],
    ["compare --methods beam:width=5,beam:width=50 --sizes 12", "one method's settings"],
    ["compare --all --sizes 4..11 --queen 1,2 --with-free", "a free board beside one with a fixed queen"],
    ["compare --methods bitmask,./mine.mjs", "your own method"],
    ["compare --methods bitmask,a.c,b.py --goal count", "programs in any language, each in a sandbox"],
    ["compare --methods exact,bitmask --boards *.param", "boards from files"],
  ],
)
  .option(
    "-m, --methods <list...>",
    `names or modules, each with any :option=value, or programs (default: ${DEFAULT_METHODS.join(",")})`,
    methodList,
  )
  .option("--sizes <list...>", `sizes and ranges, as in 4..12,20,50..200:50 (default: ${DEFAULT_SIZES})`)
  .addOption(new Option("--boards <files...>", "compare on these boards, not on sizes").conflicts("sizes"))
  .option("--with-free", "also run each board without its --queen and --block squares")
  .addOption(
    new Option(
      "--goal <goal>",
      "find one solution (default), or all; a program may print only their count",
    ).choices(["one", "all", "count"] as const),
  )
  .addOption(new Option("--all", "the same as --goal all").implies({ goal: "all" }))
  .option(
    "--runs <count>",
    "runs of each method on each board (default: 10)",
    whole("--runs", 1, limits.runs),
  )
  .addOption(seedFlag())
  .option("--timeout <seconds>", "the limit for each run (default: 5)", seconds("--timeout"))
  .option("--keep-going", "try a method's larger sizes even after it has timed out")
  .option("--threads <count>", "runs at once; more than one disturbs the times (default: 1)", threadCount)
  .addOption(
    new Option("--load <file>", "report on a comparison saved as JSON; runs nothing").conflicts(RUN_FLAGS),
  )
  .option("-o, --output <file>", "also write .csv, .json, .md, .svg or .html; repeatable", repeatable)
  .addOption(formatFlagFor(EXTENSIONS, "the format, whatever the extension"))
  .addOption(
    new Option("--measure <name>", "what the SVG chart and the first table show")
      .choices(MEASURES)
      .default("time" as const),
  )
  .option("--trials", "in CSV, write one line per run")
  .addOption(jsonFlag())
  .action(async (flags) => {
    const destinations = await destinationsOf(flags, EXTENSIONS);
    if (flags.trials && !destinations.some(({ format }) => format === "csv"))
      throw new NQueensError(
        "invalid-argument",
        "--trials is for CSV: add --output FILE.csv or --format csv.",
      );
    const { load } = flags;
    if (load !== undefined) protectInputs([load]);
    const saved =
      load === undefined
        ? undefined
        : readComparison(fileChunks(load), load === "-" ? "Standard input" : load);
    const { goal = "one" } = saved ?? flags;
    if (flags.measure === "solutions" && goal === "one")
      throw new NQueensError("invalid-argument", "--measure solutions needs a comparison made with --all.");
    await writeComparison(saved ?? (await runComparison(flags)), destinations, flags);
  });

addProgramFlags(command);
addBoardFlags(command);
