import { Command, Option } from "@commander-js/extra-typings";
import { reportHtml, reportMarkdown, reportText } from "../../drawing.ts";
import { type Grades, grade, markSheet, markSheetCsv } from "../../node.ts";
import { addBoardFlags, type BoardFlags, puzzleFlags, readOptions, refuseRuleFlags } from "../board-flags.ts";
import { type Destination, destinationsOf, writeDestinations } from "../destinations.ts";
import { examples, jsonFlag, repeatable, seconds, threadCount } from "../flags.ts";
import { expandPatterns } from "../input-files.ts";
import { interruptSignal } from "../interrupt.ts";
import { jsonLine, terminalWidth } from "../output.ts";
import { buildFlag, goalFlag, lastFlag, runFlag } from "../program-flags.ts";
import { withProgress } from "../progress.ts";
import { sizesOrBoards } from "../sizes-or-boards.ts";
import { markUnfinished, raiseStatus, STATUS, withFlagNames } from "../status.ts";

const DEFAULT_SIZES = "4..8";

const EXTENSIONS = { table: ["txt"], csv: ["csv"], json: ["json"], markdown: ["md"], html: ["html", "htm"] };

type Format = keyof typeof EXTENSIONS;

function render(grades: Grades, { format, path }: Destination<Format>): string | Promise<string> {
  if (format === "json") return jsonLine(grades);
  if (format === "csv") return markSheetCsv(grades);
  const sheet = markSheet(grades);
  if (format !== "table") return format === "html" ? reportHtml(sheet) : reportMarkdown(sheet);
  // A terminal shows the end of a long text, so there the marks come last.
  const sections = path === undefined ? sheet.sections.toReversed() : sheet.sections;
  return reportText({ ...sheet, sections }, terminalWidth());
}

function nameFlags({ programs }: Grades): void {
  for (const result of programs.flatMap(({ results }) => results)) {
    result.reason &&= withFlagNames(result.reason);
    if (result.verdict === "wrong") result.details = result.details.map(withFlagNames);
  }
}

export const command = new Command("grade")
  .description("Run programs in any language, judge what they print, and rank them. This is no sandbox.")
  .argument("<paths...>", "programs, or a folder with a file or a subfolder for each student")
  .addHelpText(
    "before",
    examples(
      ["grade queens.py", "one solution for each size from 4 to 8"],
      ["grade class/ --goal count --sizes 1..10 -o marks.html -o marks.csv", "a mark sheet"],
      ["grade class/ --boards puzzles/*.txt", "completions of puzzles"],
      ['grade class/ --run "ruby {file} {n}"', "another language"],
    ),
  )
  .addOption(goalFlag("what a program must print (default: one)"))
  .option("--sizes <list...>", `sizes and ranges, as in 4..12,20 (default: ${DEFAULT_SIZES})`)
  .addOption(new Option("--boards <files...>", "run on these puzzles, not on sizes").conflicts("sizes"))
  .addOption(lastFlag())
  .addOption(runFlag())
  .addOption(buildFlag())
  .option("--timeout <seconds>", "the limit for each run (default: 5)", seconds("--timeout"))
  .option("--threads <count>", "programs at once (default: all cores)", threadCount)
  .option("-o, --output <file>", "also write .csv, .json, .md, .txt or .html; repeatable", repeatable)
  .addOption(
    new Option("-f, --format <name>", "the format, whatever the extension").choices(
      Object.keys(EXTENSIONS) as Format[],
    ),
  )
  .addOption(jsonFlag())
  .action(async (words, given) => {
    const flags: typeof given & BoardFlags = given;
    const { goal, last, run, build, timeout, threads } = flags;
    const destinations = await destinationsOf(flags, EXTENSIONS, "table");
    const paths = await expandPatterns(words);
    const subject = await sizesOrBoards(
      { ...puzzleFlags(flags), sizes: flags.sizes, boards: flags.boards },
      String(flags.size ?? DEFAULT_SIZES),
    );
    const { size: _, diagonals: __, ...reading } = readOptions(flags);
    const options = {
      ...reading,
      ...subject,
      goal,
      last,
      run,
      build,
      timeout,
      threads,
      signal: interruptSignal(),
    };
    const grades = await withProgress("Grading", (onProgress) => grade(paths, { ...options, onProgress }));
    if (grades.interrupted) raiseStatus(STATUS.interrupted);
    if (!grades.programs.every(({ passed }) => passed)) raiseStatus(STATUS.negative);
    if (grades.programs.every(({ results }) => results.every(({ seconds }) => seconds === null)))
      markUnfinished();
    nameFlags(grades);
    await writeDestinations(destinations, (destination) => render(grades, destination));
  });

refuseRuleFlags(command, "Grading");
addBoardFlags(command);
