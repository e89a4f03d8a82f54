// Matches submissions with the students of a roster.
import { basename } from "node:path";
import type { ProgramRun } from "../failures.ts";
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

/** Canvas runs the words of a name together, in an order that its gradebook need not have. */
const lettersOf = (name: string) => [...wordsOf(name).join("")].sort().join("");

const hasNameOf = ({ student }: Submission, { aliases }: RosterStudent) =>
  aliases.some((alias) => lettersOf(alias) === lettersOf(student));

const byNumber = ({ id }: Submission, { students }: Roster) =>
  students.filter((each) => id !== null && each.id === id);

function byNameOrLogin({ student, name }: Submission, { students }: Roster): RosterStudent[] {
  const own = [student, basename(name)].flatMap(spellingsOf);
  const isMeant = (alias: string) => spellingsOf(alias).some((spelling) => own.includes(spelling));
  // A repository is named after the task and the login.
  const endsIn = (alias: string) =>
    student.toLowerCase().endsWith(`-${alias.replace(/@.*/, "").toLowerCase()}`);
  const matching = (test: (alias: string) => boolean) =>
    students.filter(({ aliases, id }) => aliases.some(test) || id === student);
  return matching(isMeant).length > 0 ? matching(isMeant) : matching(endsIn);
}

/** A list may have the school's numbers and not the site's. The names tell, unless the marking is blind. */
function hasSiteNumbers(submissions: Submission[], roster: Roster): boolean {
  const known = submissions.filter((each) => byNumber(each, roster).length > 0);
  if (known.some((each) => hasNameOf(each, byNumber(each, roster)[0]))) return true;
  return known.length > 0 && submissions.every((each) => byNameOrLogin(each, roster).length === 0);
}

/** Gives each submission its student, and adds an empty one for each student who has none. */
export function enrol(submissions: Submission[], roster: Roster): Enrolled[] {
  const trustsNumbers = hasSiteNumbers(submissions, roster);
  const isNumbered = ({ id }: Submission) => trustsNumbers && id !== null;
  const matches = submissions.map((submission) => {
    const { student, id } = submission;
    const members = roster.students.filter(({ group }) => group?.replaceAll("_", " ") === student);
    if (members.length > 0) return members;
    if (isNumbered(submission)) return byNumber(submission, roster);
    const found = byNameOrLogin(submission, roster);
    const hasNamesake = submissions.some((other) => other.student === student && other.id !== id);
    return found.length === 1 && !hasNamesake ? found : [];
  });
  const matched = new Set(matches.flat());
  const present = submissions.map((submission, at) => {
    const rosterRows = matches[at].map(({ row }) => row);
    if (rosterRows.length !== 1) return { ...submission, rosterRows };
    const [{ name, id }] = matches[at];
    return { ...submission, student: name, id: submission.id ?? id, rosterRows };
  });
  // Canvas exports a group's work once, under the group's name and the number of one member.
  const isOfGroup = (submission: Submission, at: number) =>
    roster.pointsRow !== null && matches[at].some((student) => !hasNameOf(submission, student));
  // Such work, or a submission that nothing places, may be that of anyone who seems to have none.
  const isInDoubt = submissions.some((submission, at) =>
    isNumbered(submission) ? isOfGroup(submission, at) : matches[at].length === 0,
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
