// Matches submissions with the students of a roster.
import { basename } from "node:path";
import type { ProgramRun } from "../program.ts";
import type { Submission } from "../submissions/hand-in.ts";
import type { NoProject } from "../submissions/main-file.ts";
import type { Roster, RosterStudent } from "./roster.ts";

export type Enrolled = Submission & { rosterRows?: number[] };

const wordsOf = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\d]+/gu) ?? [];

/** "Doe, Jane" is also jane_doe and Canvas's doejane, and an address is also its login. */
function spellingsOf(alias: string): string[] {
  const words = wordsOf(alias.replace(/@.*/, ""));
  return [words.join(""), words.toSorted().join(" ")].filter(Boolean);
}

function studentsOf({ student, id, name }: Submission, { students }: Roster): RosterStudent[] {
  const members = students.filter(({ group }) => group !== null && group.replaceAll("_", " ") === student);
  if (members.length > 0) return members;
  // Where both sides have numbers, a name must not overrule them.
  if (id !== null && students.some((each) => each.id !== null))
    return students.filter((each) => each.id === id);
  const own = [student, basename(name)].flatMap(spellingsOf);
  const isMeant = (alias: string) => spellingsOf(alias).some((spelling) => own.includes(spelling));
  // A repository is named after the task and the login.
  const endsIn = (alias: string) =>
    student.toLowerCase().endsWith(`-${alias.replace(/@.*/, "").toLowerCase()}`);
  const matching = (test: (alias: string) => boolean) =>
    students.filter(({ aliases, id }) => aliases.some(test) || id === student);
  const found = matching(isMeant).length > 0 ? matching(isMeant) : matching(endsIn);
  return found.length === 1 ? found : [];
}

/** Gives each submission its student, and adds an empty one for each student who has none. */
export function enrol(submissions: Submission[], roster: Roster): Enrolled[] {
  const matches = submissions.map((submission) => studentsOf(submission, roster));
  const matched = new Set(matches.flat());
  const present = submissions.map((submission, at) => {
    const rosterRows = matches[at].map(({ row }) => row);
    if (rosterRows.length !== 1) return { ...submission, rosterRows };
    const [{ name, id }] = matches[at];
    return { ...submission, student: name, id: submission.id ?? id, rosterRows };
  });
  // A submission that no number places may be that of anyone who seems to have none.
  const isInDoubt = submissions.some(
    ({ id }, at) =>
      matches[at].length === 0 && (id === null || roster.students.every((each) => each.id === null)),
  );
  const lack: NoProject = isInDoubt
    ? { fault: "No submission was found under this name." }
    : { fault: "Nothing was handed in.", isEmpty: true };
  const absent = roster.students
    .filter((student) => !matched.has(student))
    .map(({ name, id, row }) => ({ name, student: name, id, rosterRows: [row], ...lack }));
  return [...present, ...absent];
}

/** The share of right answers. A program that could not be run here is left to the teacher, since it may be right. */
export function pointsOf(
  submission: Submission,
  results: Pick<ProgramRun, "verdict">[],
  { outOf }: Roster,
): number | null {
  const isEmpty = !submission.main && submission.isEmpty;
  if (!isEmpty && results.some(({ verdict }) => verdict === "not run")) return null;
  const right = results.filter(({ verdict }) => verdict === "right").length;
  return Number(((right / results.length) * (outOf ?? results.length)).toFixed(2));
}
