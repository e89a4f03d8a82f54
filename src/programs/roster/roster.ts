// A gradebook's own CSV: who is in the class, and where the points go. The columns follow Canvas's
// gradebook_exporter.rb, Moodle's grading worksheet and gradebook, and GitHub Classroom's two exports.
import { parse } from "csv-parse/browser/esm/sync";
import { decode } from "../../notation/scan/lines.ts";
import { fileChunks } from "../../platform/files/read-chunks.ts";
import { refuseValue } from "../../support/arguments.ts";
import { messageOf, NQueensError } from "../../support/errors.ts";
import { checkOptions } from "../../support/options.ts";
import { quote } from "../../support/text.ts";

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

/** Reads a gradebook's export, for the option `roster` of `grade` and for `rosterCsv`. */
export function readRoster(path: string, options: RosterOptions = {}): Roster {
  checkOptions("readRoster", options);
  const { points, encoding } = options;
  if (points !== undefined && !(Number.isFinite(points) && points > 0))
    refuseValue(["`points`", "points"], "a number above 0", points);
  const text = [...decode(fileChunks(path), encoding)].join("");
  if (text.includes("\uFFFD"))
    throw new NQueensError(
      "ambiguous-input",
      `${path} is not UTF-8. Give \`encoding\`, such as windows-1252.`,
      { option: "encoding" },
    );
  const { rows, delimiter } = rowsOf(text, path);
  const cells = rows.map((row) => row.map((cell) => cell.trim()));
  const isFilled = (row: string[]) => row.some(Boolean);
  const isParticipant = (row: string[]) => PARTICIPANT.test(row[0]) && row.length > 3;
  const firstParticipant = cells.findIndex(isParticipant);
  const { name, last, login } = TITLES;
  const namedRow = cells.findIndex((row) =>
    row.some((cell) => name.test(cell) || last.test(cell) || login.test(cell)),
  );
  const titleRow = namedRow < 0 ? firstParticipant - 1 : namedRow;
  if (titleRow < 0)
    throw new NQueensError(
      "invalid-input",
      `${path} is no roster: it has no column such as Student, Full name or Last name.`,
    );
  const titles = cells[titleRow];
  const below = [...cells.keys()].filter((row) => row > titleRow && isFilled(cells[row]));
  const isWorksheet =
    below.length > 0 &&
    (namedRow < 0 || /^identifier$/i.test(titles[0])) &&
    below.every((row) => isParticipant(cells[row]));
  const pointsRow = below.find((row) => /^points possible$/i.test(cells[row][0])) ?? null;

  const students = below.flatMap((row): RosterStudent[] => {
    const under = (title: RegExp) => cells[row].filter((cell, at) => cell && title.test(titles[at] ?? ""));
    const [first, last] = [under(TITLES.first), under(TITLES.last)];
    const names = [
      ...under(TITLES.name),
      [...first, ...last].join(" "),
      ...(isWorksheet && namedRow < 0 ? [cells[row][1]] : []),
    ];
    const aliases = [...names, ...under(TITLES.login)].filter(Boolean);
    const id = (isWorksheet ? PARTICIPANT.exec(cells[row][0])?.[1] : under(TITLES.id)[0]) ?? null;
    if (row === pointsRow || (aliases.length === 0 && id === null)) return [];
    return [{ row, name: aliases[0] ?? cells[row][0], id, aliases, group: under(/^group$/i)[0] ?? null }];
  });
  if (students.length === 0) throw new NQueensError("invalid-input", `${path} lists no students.`);

  const isBlank = (at: number) => students.every(({ row }) => !/\d/.test(cells[row][at] ?? ""));
  // A worksheet in another language has titles that we cannot know.
  const column = columnFor(titles, isBlank, path, options.column ?? (isWorksheet ? "Grade" : undefined));
  const outOfColumn = isWorksheet ? column + 1 : titles.findIndex((title) => TITLES.outOf.test(title));
  const stated = numberIn(
    pointsRow === null ? cells[students[0].row][outOfColumn] : cells[pointsRow][column],
  );
  const outOf = points ?? (stated || null);
  if (outOf === null && (isWorksheet || TITLES.assignment.test(titles[column] ?? "")))
    throw new NQueensError(
      "ambiguous-input",
      `${path} does not say how many points ${quote(titles[column])} is worth. Give \`points\`.`,
      { option: "points" },
    );
  return { rows, delimiter, students, titleRow, pointsRow, column, outOf };
}

export function requireRoster(roster: Roster): Roster {
  return Array.isArray(roster?.students)
    ? roster
    : refuseValue(["The roster", "roster"], "a result of readRoster()", roster);
}
