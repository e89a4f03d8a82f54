import { basename } from "node:path";
import { refuseValue } from "../../base/support/arguments.ts";
import { counted, listCounts, listSome } from "../../base/support/text.ts";
import { formatSizes } from "../../studies/sizes.ts";
import {
  type Column,
  outOf,
  type Paragraph,
  paragraph,
  type Report,
  tableCsv,
  tableOf,
} from "../../text/report/report.ts";
import type { GradedProgram, GradeResult, Grades } from "./grade.ts";

export const GOALS = {
  one: "one solution",
  count: "the number of solutions",
  all: "all solutions",
  fundamental: "the fundamental solutions",
};

const FAILURES = ["wrong", "unreadable", "timeout", "crashed", "not run"] as const;
/** With more boards than this, the table for people counts the verdicts. */
const MAX_BOARD_COLUMNS = 12;

/** Whether only its file's or folder's name tells whose it is. */
const isKnownByFile = ({ name, student, id, rosterRows }: GradedProgram) =>
  id === null &&
  !rosterRows?.length &&
  (basename(name) === student || basename(name).startsWith(`${student}.`));

const labelOf = (program: GradedProgram) => (isKnownByFile(program) ? program.name : program.student);

/** Two students may have one name. */
const labelWithId = (program: GradedProgram) =>
  labelOf(program) + (program.id === null ? "" : `, ${program.id}`);

const optional = (programs: GradedProgram[], column: Column<GradedProgram>) =>
  programs.some((program) => column[2](program) !== null) ? [column] : [];

const idColumn = (programs: GradedProgram[]) => optional(programs, ["ID", "text", ({ id }) => id]);
const pointsColumn = (programs: GradedProgram[]) =>
  optional(programs, ["Points", "exact", ({ points }) => points]);

/** What is amiss with a program whose answers are right. */
const noteOf = ({ results }: GradedProgram) =>
  results.find(({ verdict, details }) => verdict === "right" && details[0])?.details[0];

export const placeOf = ({ n, board }: GradeResult) => board ?? `n = ${n}`;

function placesOf(results: GradeResult[]): string {
  return results[0].board === null
    ? `at n = ${formatSizes(results.map(({ n }) => n))}`
    : `on ${listSome(results.map(placeOf))}`;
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
  const leading: Column<GradedProgram>[] = [
    rankColumn(grades),
    [programs.every(isKnownByFile) ? "Program" : "Student", "text", labelOf],
    ...idColumn(programs),
    ["Right", "number", ({ right }) => outOf(right, boards.length)],
    ...pointsColumn(programs),
    ["Total", "seconds", ({ seconds }) => seconds],
  ];
  const tones = (isNarrow ? boards : []).map((_, at) => ({
    column: leading.length + at,
    byRow: programs.map(({ results }) => (results[at].verdict === "right" ? null : ("bad" as const))),
  }));
  return tableOf({ name: "marks", title, caption, tones }, programs, [
    ...leading,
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
export function faultParagraphs(program: GradedProgram, label = labelWithId(program)): Paragraph[] {
  const name = program.file === null || label.endsWith(program.file) ? label : `${label} (${program.file})`;
  const note = noteOf(program);
  const faults = failuresOf(program).map((alike) => {
    const [first] = alike;
    const isSame = alike.every(({ reason }) => reason === first.reason);
    const where = isSame ? "" : `${first.board === null ? "At" : "On"} ${placeOf(first)}: `;
    const heading = `${name}: ${first.verdict} ${placesOf(alike)}`;
    return { ...paragraph(`${where}${first.reason}`), heading, lines: first.details };
  });
  return note ? [...faults, { ...paragraph(note), heading: `${name}: right, with a note` }] : faults;
}

export function requireGrades(grades: Grades): Grades {
  return Array.isArray(grades?.programs) ? grades : refuseValue("The grades", "a result of grade()", grades);
}

/** The marks as a table, and then the reason for each failure. */
export function markSheet(grades: Grades): Report {
  const { programs, skipped, interrupted, timeout, threads, machine, isolated } = requireGrades(grades);
  const remarkOn = (lead: string, test: (program: GradedProgram) => unknown) =>
    programs.some(test) && `${lead}: ${programs.filter(test).map(labelWithId).join("; ")}.`;
  const pace = threads === 1 ? "one at a time" : `up to ${threads} at a time`;
  const remarks = [
    interrupted && "The grading was stopped early. Only the programs that were finished are listed.",
    remarkOn(
      "Not found in the roster, so their points are not filled in",
      ({ rosterRows }) => rosterRows?.length === 0,
    ),
    remarkOn(
      "Not run here, so their points are left to you",
      ({ rosterRows, points }) => rosterRows?.length && points === null,
    ),
    skipped.length > 0 && `Not taken for programs: ${skipped.join(", ")}.`,
    `Programs ran ${isolated ? "in a sandbox" : "without a sandbox"}, ${pace}, and were stopped after ${timeout} s. Machine: ${machine}.`,
  ];
  const byName = programs.toSorted((one, other) =>
    labelOf(one).localeCompare(labelOf(other), "en", { numeric: true }),
  );
  const sections = [
    {
      title: "Marks",
      blocks: [
        ...(programs.length > 0 ? [marksTable(grades)] : []),
        ...remarks.flatMap((text) => (text ? paragraph(text) : [])),
      ],
    },
    { title: "What went wrong", blocks: byName.flatMap((program) => faultParagraphs(program)) },
  ];
  return { title: "N-Queens mark sheet", sections: sections.filter(({ blocks }) => blocks.length > 0) };
}

/** One line for each program, with its verdict on each board, for a spreadsheet. */
export function markSheetCsv(grades: Grades): string {
  const { programs } = requireGrades(grades);
  const boards = programs[0]?.results ?? [];
  const reasons = (program: GradedProgram) => [
    ...failuresOf(program).map(([first]) => `${placeOf(first)}: ${first.reason}`),
    noteOf(program) ?? "",
  ];
  const table = tableOf({ name: "marks", title: "Marks" }, programs, [
    rankColumn(grades),
    ["Program", "text", ({ name }) => name],
    ["Passed", "text", ({ passed }) => (passed ? "yes" : "no")],
    ["Right", "number", ({ right }) => right],
    ["Out of", "number", () => boards.length],
    ["Total", "seconds", ({ seconds }) => seconds && Number(seconds.toFixed(4))],
    ...boards.map(
      (board, at): Column<GradedProgram> => [placeOf(board), "text", ({ results }) => results[at].verdict],
    ),
    ["Reasons", "text", (program) => reasons(program).join(" ").trim()],
    ...(programs.every(isKnownByFile)
      ? []
      : [["Student", "text", ({ student }) => student] satisfies Column<GradedProgram>]),
    ...idColumn(programs),
    ...pointsColumn(programs),
  ]);
  return tableCsv(table);
}
