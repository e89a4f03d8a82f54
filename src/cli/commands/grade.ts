import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Option } from "@commander-js/extra-typings";
import { reportHtml, reportMarkdown, reportText } from "../../drawing.ts";
import { NQueensError } from "../../index.ts";
import type { Roster } from "../../internal.ts";
import {
  feedbackPages,
  type Grades,
  grade,
  makeFolder,
  markSheet,
  markSheetCsv,
  readRoster,
  rosterCsv,
} from "../../node.ts";
import { counted, quote } from "../../text.ts";
import { addBoardFlags, type BoardFlags, puzzleFlags, readOptions } from "../board-flags.ts";
import { type Destination, destinationsOf, writeDestinations } from "../destinations.ts";
import { jsonFlag, repeatable, seconds, threadCount } from "../flags.ts";
import { newCommand } from "../help.ts";
import { expandPatterns } from "../input-files.ts";
import { interruptSignal } from "../interrupt.ts";
import { formatFlagFor, jsonLine, terminalWidth, writeOutput } from "../output.ts";
import { addProgramFlags, afterFlag, goalFlag, lastFlag, type ProgramFlags } from "../program-flags.ts";
import { withProgress } from "../progress.ts";
import { claimOutput, protectInputs } from "../protected-files.ts";
import { sizesOrBoards } from "../sizes-or-boards.ts";
import { markUnfinished, raiseStatus, remark, reportError, STATUS, withFlagNames } from "../status.ts";

const DEFAULT_SIZES = "4..8";

const EXTENSIONS = { table: ["txt"], csv: ["csv"], json: ["json"], markdown: ["md"], html: ["html", "htm"] };

function render(
  grades: Grades,
  roster: Roster | undefined,
  { format, path }: Destination<keyof typeof EXTENSIONS>,
) {
  if (format === "json") return jsonLine(grades);
  if (format === "csv") return roster ? rosterCsv(grades, roster) : markSheetCsv(grades);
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

function rosterFrom(flags: { roster?: string; column?: string; points?: number; encoding?: string }) {
  const { roster: path, column, points, encoding } = flags;
  if (path === undefined) {
    if ((column ?? points) === undefined) return undefined;
    throw new NQueensError("invalid-argument", "--column and --points need --roster.");
  }
  protectInputs([path]);
  const roster = readRoster(path, { column, points, encoding });
  const title = roster.rows[roster.titleRow][roster.column];
  const place = title === undefined ? "a new column" : `the column ${quote(title)}`;
  remark(`${path} lists ${counted(roster.students.length, "student")}. Their points go in ${place}.`);
  return roster;
}

/** Finds a bad path before the work. The folder is made only later, since in the class it would pass for a student. */
async function requireFolderFor(folder: string): Promise<void> {
  claimOutput(folder);
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  await makeFolder(existing);
}

async function writeFeedback(grades: Grades, folder: string): Promise<void> {
  const pages = feedbackPages(grades);
  await makeFolder(folder);
  for (const { name, report } of pages)
    await writeOutput(await reportHtml(report), join(folder, `${name}.html`));
  remark(`Wrote ${counted(pages.length, "page")} of feedback to ${folder}`);
}

export const command = newCommand(
  "grade",
  "Run programs in any language, each in a sandbox, judge what they print, and rank them.",
  [
    ["grade queens.py", "one solution for each size from 4 to 8"],
    ["grade class/ --goal count --sizes 1..10 -o marks.html -o marks.csv", "a mark sheet"],
    ["grade class/ --boards puzzles/*.txt", "completions of puzzles"],
    ["grade submissions.zip --roster book.csv -o import.csv --feedback pages/", "marks to hand back"],
    ['grade class/ --run ".rb=ruby {file} {n}"', "another language"],
  ],
)
  .argument("<paths...>", "programs, or a class as a folder or a zip, such as an export of Canvas or Moodle")
  .addOption(goalFlag("what a program must print (default: one)"))
  .option("--sizes <list...>", `sizes and ranges, as in 4..12,20 (default: ${DEFAULT_SIZES})`)
  .addOption(new Option("--boards <files...>", "run on these puzzles, not on sizes").conflicts("sizes"))
  .addOption(lastFlag())
  .addOption(afterFlag())
  .option("--roster <file>", "the gradebook's CSV, which a .csv output then fills in with points")
  .option("--column <title>", "the roster's column for the points")
  .option("--points <number>", "the points for full marks (default: as the roster says)", Number)
  .option("--feedback <folder>", "write a page for each student")
  .option("--timeout <seconds>", "the limit for each run (default: 5)", seconds("--timeout"))
  .option("--threads <count>", "programs at once (default: all cores)", threadCount)
  .option("-o, --output <file>", "also write .csv, .json, .md, .txt or .html; repeatable", repeatable)
  .addOption(formatFlagFor(EXTENSIONS, "the format, whatever the extension"))
  .addOption(jsonFlag())
  .action(async (words, given) => {
    const flags: typeof given & BoardFlags & ProgramFlags = given;
    const { goal, last, after, run, build, sandbox, allow, memory, timeout, threads, feedback } = flags;
    const destinations = await destinationsOf(flags, EXTENSIONS);
    const paths = await expandPatterns(words);
    const roster = rosterFrom(flags);
    const subject = await sizesOrBoards(
      { ...puzzleFlags(flags), sizes: flags.sizes, boards: flags.boards },
      String(flags.size ?? DEFAULT_SIZES),
    );
    const { size: _, diagonals: __, ...reading } = readOptions(flags);
    const options = {
      ...reading,
      ...subject,
      ...{ goal, last, after, run, build, sandbox, allow, memory, roster, timeout, threads },
      signal: interruptSignal(),
    };
    if (feedback !== undefined) await requireFolderFor(feedback);
    const grades = await withProgress("Grading", (onProgress) => grade(paths, { ...options, onProgress }));
    if (grades.interrupted) raiseStatus(STATUS.interrupted);
    if (!grades.programs.every(({ passed }) => passed)) raiseStatus(STATUS.negative);
    if (grades.programs.every(({ results }) => results.every(({ seconds }) => seconds === null)))
      markUnfinished();
    nameFlags(grades);
    if (feedback !== undefined) await writeFeedback(grades, feedback).catch(reportError);
    await writeDestinations(destinations, (destination) => render(grades, roster, destination));
  });

addProgramFlags(command);
addBoardFlags(command);
