// A gradebook's own CSV: who is in the class, and where the points go. The columns follow Canvas's
// gradebook_exporter.rb, Moodle's grading worksheet and gradebook, and GitHub Classroom's two exports.
import { parse } from "csv-parse/browser/esm/sync";
import { fileChunks } from "../../../base/platform/files/read-chunks.ts";
import { refuseValue } from "../../../base/support/arguments.ts";
import { messageOf, NQueensError } from "../../../base/support/errors.ts";
import { checkOptions } from "../../../base/support/options.ts";
import { quote } from "../../../base/support/text.ts";
import { decode } from "../../../text/notation/scan/lines.ts";

export interface RosterOptions {
  /** The title of the column for the points, or a part of it. */
  column?: string;
  /** The points for a program that is always right, if not what the roster says. */
  points?: number;
  encoding?: string;
}

export interface RosterStudent {
  /** Its place in `rows`. */
  row: number;
  name: string;
  id: string | null;
  /** The names, logins and addresses by which a submission may know the student. */
  aliases: string[];
  group: string | null;
}

export interface Roster {
  /** Every row of the file, as it is. */
  rows: string[][];
  delimiter: string;
  students: RosterStudent[];
  /** The row of the titles, and Canvas's row of the points possible. */
  titleRow: number;
  pointsRow: number | null;
  /** Where the points go. It is past the last column if the roster has none for them. */
  column: number;
  /** The points for a program that is always right. Null means one for each board. */
  outOf: number | null;
}

const TITLES = {
  name: /^(student|full ?name|student name|name|roster_identifier)$/i,
  first: /^(first|given) ?name$/i,
  last: /^(last ?name|surname|family name)$/i,
  id: /^(id|student id|user id)$/i,
  login:
    /^(identifier|roster_identifier|sis (user|login) id|id number|user ?name|login|e-?mail( address)?|github_username|student_repository_name)$/i,
  /** An assignment of Canvas or of Moodle's gradebook. */
  assignment: /\(\d+\)$|: .* \(Real\)$/,
  grade: /^(grade|points_awarded|points|marks?|score)$/i,
  outOf: /^(maximum grade|points_available)$/i,
};

export const NEW_COLUMN = "N-Queens";

/** Moodle's worksheet starts each row with a word and the number that is also in the names of the files. */
const PARTICIPANT = /^\p{L}[\p{L}\p{M}/:*() -]{3,}(\d+)$/u;

const numberIn = (cell = "") => (/^\d+([.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(",", ".")) : null);

function rowsOf(text: string, path: string): Pick<Roster, "rows" | "delimiter"> {
  const head = text.replace(/"[^"]*"/g, "").slice(0, 4096);
  const [delimiter] = [",", ";", "\t"].sort(
    (one, other) => head.split(other).length - head.split(one).length,
  );
  try {
    const options = {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      record_delimiter: ["\r\n", "\n", "\r"],
    };
    return { rows: parse(text, options), delimiter };
  } catch (cause) {
    throw new NQueensError("invalid-input", `${path} is not CSV: ${messageOf(cause)}.`, { cause });
  }
}

/** Only a column that is named for the task, or has no marks yet, is taken without being asked for. */
function columnFor(
  titles: string[],
  isBlank: (at: number) => boolean,
  path: string,
  wanted?: string,
): number {
  const where = (test: (title: string, at: number) => boolean) =>
    [...titles.keys()].filter((at) => test(titles[at], at));
  const assignments = where((title) => TITLES.assignment.test(title) && !/total \(Real\)$/.test(title));
  const choices =
    wanted === undefined
      ? [
          assignments.filter((at) => /queen/i.test(titles[at])),
          assignments.filter(isBlank),
          where((title) => title === NEW_COLUMN),
          where((title) => assignments.length === 0 && TITLES.grade.test(title)),
        ]
      : [
          where((title) => title.replace(/ \(\d+\)$/, "").toLowerCase() === wanted.toLowerCase()),
          where((title) => title.toLowerCase().includes(wanted.toLowerCase())),
        ];
  const found = choices.find(({ length }) => length > 0) ?? [];
  if (found.length === 1) return found[0];
  if (wanted === undefined && found.length + assignments.length === 0) return titles.length;
  const listed = [found, assignments, [...titles.keys()]].find(({ length }) => length > 0) ?? [];
  const problem =
    wanted === undefined ? "does not tell where the points go" : `has no single column ${quote(wanted)}`;
  const advice = `Give \`column\`, with one of ${listed.map((at) => quote(titles[at])).join(", ")}`;
  throw new NQueensError("ambiguous-input", `${path} ${problem}. ${advice}.`, { option: "column" });
}

/** Where the titles stand, and in Moodle's worksheet the column of the participants' numbers. */
function headOf(cells: string[][], path: string) {
  const isName = (cell: string) => [TITLES.name, TITLES.last, TITLES.login].some((title) => title.test(cell));
  const namedRow = cells.findIndex((row) => row.some(isName));
  const identifier = cells[namedRow]?.findIndex((title) => /^identifier$/i.test(title)) ?? -1;
  // A worksheet in another language has titles that we cannot know, but its participants stand first.
  const at = Math.max(identifier, 0);
  const isOtherList = identifier < 0 && cells[namedRow] && isName(cells[namedRow][0]);
  const first = isOtherList ? -1 : cells.findIndex((row) => row.length > 4 && PARTICIPANT.test(row[at]));
  const titleRow = namedRow < 0 ? first - 1 : namedRow;
  if (titleRow >= 0) return { titleRow, participants: first > titleRow ? at : null };
  const why = "it has no column such as Student, Full name or Last name";
  throw new NQueensError("invalid-input", `${path} is no roster: ${why}.`);
}

function studentIn(
  cells: string[],
  titles: string[],
  participants: number | null,
): Omit<RosterStudent, "row"> | undefined {
  const under = (title: RegExp) => cells.filter((cell, at) => cell && title.test(titles[at] ?? ""));
  const names = [...under(TITLES.name), [...under(TITLES.first), ...under(TITLES.last)].join(" ")];
  const [group = null] = under(/^group$/i);
  if (participants !== null) {
    const id = PARTICIPANT.exec(cells[participants] ?? "")?.[1];
    // With blind marking, it has no names.
    const name = names.find(Boolean) ?? cells[titles[1] === "Status" ? 0 : 1];
    return id ? { name, id, aliases: [name, ...under(TITLES.login)], group } : undefined;
  }
  const [id = null] = under(TITLES.id);
  const aliases = [...names, ...under(TITLES.login)].filter(Boolean);
  // Where students have numbers, a row without one may be a total or a remark.
  const isRemark = cells.filter(Boolean).length === 1 || /^(total|average|mean)$/i.test(cells[0]);
  if (id === null && (aliases.length === 0 || (isRemark && titles.some((title) => TITLES.id.test(title)))))
    return undefined;
  return { name: aliases[0] ?? String(id), id, aliases, group };
}

function textOf(path: string, encoding: string | undefined): string {
  const text = [...decode(fileChunks(path), encoding)].join("");
  if (!text.includes("\uFFFD")) return text;
  const message = `${path} is not UTF-8. Give \`encoding\`, such as windows-1252.`;
  throw new NQueensError("ambiguous-input", message, { option: "encoding" });
}

/** Reads a gradebook's export, for the option `roster` of `grade` and for `rosterCsv`. */
export function readRoster(path: string, options: RosterOptions = {}): Roster {
  checkOptions("readRoster", options);
  const { points, encoding } = options;
  if (points !== undefined && !(Number.isFinite(points) && points > 0))
    refuseValue(["`points`", "points"], "a number above 0", points);
  const { rows, delimiter } = rowsOf(textOf(path, encoding), path);
  const cells = rows.map((row) => row.map((cell) => cell.normalize("NFKC").trim()));
  const { titleRow, participants } = headOf(cells, path);
  const [titles, isWorksheet] = [cells[titleRow], participants !== null];
  const below = [...cells.keys()].slice(titleRow + 1);
  const pointsRow = below.find((row) => cells[row].some((cell) => /^points possible/i.test(cell))) ?? null;
  const students = below.flatMap((row) => {
    const student = row !== pointsRow && studentIn(cells[row], titles, participants);
    return student ? { row, ...student } : [];
  });
  if (students.length === 0) throw new NQueensError("invalid-input", `${path} lists no students.`);

  const isBlank = (at: number) => students.every(({ row }) => !/\d/.test(cells[row][at] ?? ""));
  const column = columnFor(titles, isBlank, path, options.column ?? (isWorksheet ? "Grade" : undefined));
  const titled = titles.findIndex((title) => TITLES.outOf.test(title));
  const outOfColumn = titled < 0 && isWorksheet ? column + 1 : titled;
  const stated =
    pointsRow === null ? students.map(({ row }) => cells[row][outOfColumn]) : [cells[pointsRow][column]];
  const outOf = points ?? stated.map(numberIn).find(Boolean) ?? null;
  if (outOf === null && (isWorksheet || TITLES.assignment.test(titles[column] ?? ""))) {
    const message = `${path} does not say how many points ${quote(titles[column])} is worth. Give \`points\`.`;
    throw new NQueensError("ambiguous-input", message, { option: "points" });
  }
  return { rows, delimiter, students, titleRow, pointsRow, column, outOf };
}

export function requireRoster(roster: Roster): Roster {
  return Array.isArray(roster?.students)
    ? roster
    : refuseValue(["The roster", "roster"], "a result of readRoster()", roster);
}
