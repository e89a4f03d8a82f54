import { csvField } from "../../../base/support/csv.ts";
import type { Grades } from "../grade.ts";
import { requireGrades } from "../mark-sheet.ts";
import { NEW_COLUMN, type Roster, requireRoster } from "./roster.ts";

/** A gradebook's negative numbers and dashes are no formulas, and must come back as they were. */
function field(cell: string): string {
  if (!/^[-+][\d.,]*$/.test(cell)) return csvField(cell);
  return cell.includes(",") ? `"${cell}"` : cell;
}

/** The roster with the points filled in, for the gradebook to import. Every other cell stays as it is. */
export function rosterCsv(grades: Grades, roster: Roster): string {
  const { programs } = requireGrades(grades);
  const { delimiter, titleRow, pointsRow, column, outOf, students } = requireRoster(roster);
  const rows = roster.rows.map((row) => [...row]);
  const sample = pointsRow === null ? rows[students[0].row].slice(column, column + 2) : rows[pointsRow];
  const hasComma = sample.some((cell) => /^\d+,\d\d?$/.test(cell));
  const written = (points: number) => String(points).replace(".", hasComma ? "," : ".");
  if (column === rows[titleRow].length) {
    rows[titleRow][column] = NEW_COLUMN;
    if (pointsRow !== null) rows[pointsRow][column] = written(outOf ?? programs[0]?.results.length ?? 0);
  }
  // The best of a student's submissions comes first, and so is written last.
  for (const { points, rosterRows, file } of programs.toReversed()) {
    for (const row of rosterRows ?? []) {
      const earlier = roster.rows[row][column]?.trim() ?? "";
      // An excuse stands, and so does the mark of a student whose program is not among these.
      const stands = /^(EX|N\/A)$/i.test(earlier) || (file === null && !/^-?$/.test(earlier));
      if (points !== null && !stands) rows[row][column] = written(points);
    }
  }
  const width = rows[titleRow].length;
  const filled = (row: string[]) =>
    Array.from({ length: Math.max(width, row.length) }, (_, at) => field(row[at] ?? ""));
  // A gradebook takes only the titles and the rows below them.
  return rows
    .slice(titleRow)
    .filter((row) => row.some((cell) => cell.trim()))
    .map((row) => `${filled(row).join(delimiter)}\n`)
    .join("");
}
