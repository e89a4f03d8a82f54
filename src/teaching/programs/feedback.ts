import { paragraph, type Report, tableOf } from "../../text/report/report.ts";
import type { GradedProgram, Grades } from "./grade.ts";
import { faultParagraphs, GOALS, placeOf, requireGrades } from "./mark-sheet.ts";

const MOST_NAME_LENGTH = 60;

/** It has no rank and no path, since both would tell of the others. */
function pageOf(program: GradedProgram, { goal, timeout }: Grades): Report {
  const { student, file, right, results, points } = program;
  const title = `${right} of ${results.length} right${points === null ? "" : `, for ${points} points`}`;
  const caption = `The task was to print ${GOALS[goal]}, within ${timeout} s for each run.`;
  const tones = [
    {
      column: 1,
      byRow: results.map(({ verdict }) => (verdict === "right" ? "good" : "bad") as "good" | "bad"),
    },
  ];
  const table = tableOf({ name: "results", title, caption, tones }, results, [
    ["Board", "text", placeOf],
    ["Verdict", "text", ({ verdict }) => verdict],
    ["Time", "seconds", ({ seconds }) => seconds],
    ["Reason", "text", ({ reason }) => reason],
  ]);
  const sections = [
    { title: "Your results", blocks: [table, ...(file === null ? [] : [paragraph(`We started ${file}.`)])] },
    { title: "In detail", blocks: file === null ? [] : faultParagraphs(program, file) },
  ];
  return {
    title: `N-Queens feedback for ${student}`,
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

/** A report for each student, which names nobody else. Each `name` is unique, and fit for a file. */
export function feedbackPages(grades: Grades): { name: string; report: Report }[] {
  const taken = new Set<string>();
  // By name and not by rank, so that a second grading gives each student the same page.
  const programs = requireGrades(grades).programs.toSorted((one, other) =>
    one.name.localeCompare(other.name, "en"),
  );
  return programs.map((program) => {
    const words = program.student.match(/[\p{L}\p{M}\d_]+/gu) ?? ["student"];
    const stem = [words.join("-").slice(0, MOST_NAME_LENGTH), ...(program.id?.match(/\w+/g) ?? [])].join("-");
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return { name, report: pageOf(program, grades) };
  });
}
