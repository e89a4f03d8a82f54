import { formatSizes } from "../experiments/sizes.ts";
import {
  type Column,
  outOf,
  type Paragraph,
  paragraph,
  type Report,
  tableCsv,
  tableOf,
} from "../report/report.ts";
import { refuseValue } from "../support/arguments.ts";
import { counted, listCounts } from "../support/text.ts";
import type { GradedProgram, GradeResult, Grades } from "./grade.ts";
import { shortName } from "./submissions.ts";

const GOALS = {
  one: "one solution",
  count: "the number of solutions",
  all: "all solutions",
  fundamental: "the fundamental solutions",
};

const FAILURES = ["wrong", "unreadable", "timeout", "crashed"] as const;
/** With more boards than this, the table for people counts the verdicts. */
const MAX_BOARD_COLUMNS = 12;
const LEADING_COLUMNS = 4;
const MAX_NAMED = 8;

const placeOf = ({ n, board }: GradeResult) => board ?? `n = ${n}`;

const listed = (names: readonly string[]) =>
  names.slice(0, MAX_NAMED).join(", ") +
  (names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "");

function placesOf(results: GradeResult[]): string {
  return results[0].board === null
    ? `at n = ${formatSizes(results.map(({ n }) => n))}`
    : `on ${listed(results.map(placeOf))}`;
}

/** Programs without a right answer have no time to rank them by, so they share the last place. */
function rankColumn({ programs }: Grades): Column<GradedProgram> {
  const last = programs.findIndex(({ right }) => right === 0);
  return ["Rank", "number", (program) => 1 + (program.right > 0 ? programs.indexOf(program) : last)];
}

const failuresOf = ({ results }: GradedProgram) =>
  FAILURES.map((verdict) => results.filter((result) => result.verdict === verdict)).filter(
    ({ length }) => length > 0,
  );

function marksTable(grades: Grades) {
  const { programs, goal } = grades;
  const boards = programs[0].results;
  const counts = (program: GradedProgram) =>
    Object.fromEntries(failuresOf(program).map((alike) => [alike[0].verdict, alike.length]));
  const byBoard = boards.map(
    (board, at): Column<GradedProgram> => [
      placeOf(board),
      "seconds",
      ({ results: { [at]: result } }) => (result.verdict === "right" ? result.seconds : result.verdict),
    ],
  );
  const isNarrow = boards.length <= MAX_BOARD_COLUMNS;
  const caption = `${isNarrow ? "A time stands for a right answer. " : ""}Times include a program's start-up, and the total is that of the right answers.`;
  const title = `${programs.filter(({ passed }) => passed).length} of ${counted(programs.length, "program")} passed, with the goal of ${GOALS[goal]}`;
  const tones = (isNarrow ? boards : []).map((_, at) => ({
    column: LEADING_COLUMNS + at,
    byRow: programs.map(({ results }) => (results[at].verdict === "right" ? null : ("bad" as const))),
  }));
  return tableOf({ name: "marks", title, caption, tones }, programs, [
    rankColumn(grades),
    ["Program", "text", shortName],
    ["Right", "number", ({ right }) => outOf(right, boards.length)],
    ["Total", "seconds", ({ seconds }) => seconds],
    ...(isNarrow
      ? byBoard
      : [
          [
            "Failed",
            "text",
            (program) => listCounts(counts(program)) || null,
          ] satisfies Column<GradedProgram>,
        ]),
  ]);
}

/** For each kind of failure, the reason at the first board on which it happened. */
function faultParagraphs(program: GradedProgram): Paragraph[] {
  const name =
    program.file === null || program.name.endsWith(program.file)
      ? shortName(program)
      : `${shortName(program)} (${program.file})`;
  return failuresOf(program).map((alike) => {
    const [first] = alike;
    const isSame = alike.every(({ reason }) => reason === first.reason);
    const where = isSame ? "" : `${first.board === null ? "At" : "On"} ${placeOf(first)}: `;
    const heading = `${name}: ${first.verdict} ${placesOf(alike)}`;
    return { ...paragraph(`${where}${first.reason}`), heading, lines: first.details };
  });
}

function requireGrades(grades: Grades): Grades {
  return Array.isArray(grades?.programs) ? grades : refuseValue("The grades", "a result of grade()", grades);
}

/** The marks as a table, and then the reason for each failure. */
export function markSheet(grades: Grades): Report {
  const { programs, skipped, interrupted, timeout, threads, machine } = requireGrades(grades);
  const pace = threads === 1 ? "one at a time" : `up to ${threads} at a time`;
  const remarks = [
    interrupted && "The grading was stopped early. Only the programs that were finished are listed.",
    skipped.length > 0 && `Not taken for programs: ${skipped.join(", ")}.`,
    `Programs ran ${pace}, and were stopped after ${timeout} s. Machine: ${machine}.`,
  ];
  const byName = programs.toSorted((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  const sections = [
    {
      title: "Marks",
      blocks: [
        ...(programs.length > 0 ? [marksTable(grades)] : []),
        ...remarks.flatMap((text) => (text ? paragraph(text) : [])),
      ],
    },
    { title: "What went wrong", blocks: byName.flatMap(faultParagraphs) },
  ];
  return { title: "N-Queens mark sheet", sections: sections.filter(({ blocks }) => blocks.length > 0) };
}

/** One line for each program, with its verdict on each board, for a spreadsheet. */
export function markSheetCsv(grades: Grades): string {
  const boards = requireGrades(grades).programs[0]?.results ?? [];
  const reasons = (program: GradedProgram) =>
    failuresOf(program).map(([first]) => `${placeOf(first)}: ${first.reason}`);
  const table = tableOf({ name: "marks", title: "Marks" }, grades.programs, [
    rankColumn(grades),
    ["Program", "text", ({ name }) => name],
    ["Passed", "text", ({ passed }) => (passed ? "yes" : "no")],
    ["Right", "number", ({ right }) => right],
    ["Out of", "number", () => boards.length],
    ["Total", "seconds", ({ seconds }) => seconds && Number(seconds.toFixed(4))],
    ...boards.map(
      (board, at): Column<GradedProgram> => [placeOf(board), "text", ({ results }) => results[at].verdict],
    ),
    ["Reasons", "text", (program) => reasons(program).join(" ")],
  ]);
  return tableCsv(table);
}
