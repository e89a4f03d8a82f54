// Reads back the CSV of a merged count, also after a spreadsheet has saved it.
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { fileError } from "../../base/platform/files/file-errors.ts";
import { NQueensError, orNothing, throwIfAborted } from "../../base/support/errors.ts";
import { quote } from "../../base/support/text.ts";
import { PASSES } from "./passes.ts";
import { addStretch, damaged, type OnStretch, readHeader, THIRDS } from "./saved-count.ts";
import { CSV_COLUMNS, SAVED_FORMAT, type Tally } from "./tally.ts";

type Column = (typeof CSV_COLUMNS)[number] | "board";

const DIALECT = {
  bom: true,
  delimiter: [",", ";", "\t"],
  record_delimiter: ["\r\n", "\n", "\r"],
  trim: true,
  relax_column_count: true,
};
const NAMING_COLUMNS = ["n", "pieceFormat", "version"] as const;

/** A title and some notes may stand above the header. */
const LAST_HEADER_LINE = 10;

const notATable = (path: string) =>
  new NQueensError("invalid-input", `${path} is not an nqueens checkpoint, nor a CSV that merge wrote.`);

function findColumns(header: string[], path: string): Record<Column, number> | undefined {
  const placeOf = (name: string) => header.findIndex((field) => field.toLowerCase() === name.toLowerCase());
  if (placeOf("pass") < 0 || placeOf("thirds") < 0) return undefined;
  const lacking = CSV_COLUMNS.filter((name) => placeOf(name) < 0);
  if (lacking.length > 0) {
    const advice = "Merge the checkpoints again, to get a CSV that names its count";
    throw new NQueensError("invalid-input", `${path} has no column ${lacking.join(" or ")}. ${advice}.`);
  }
  const places = [...CSV_COLUMNS, "board"].map((name) => [name, placeOf(name)]);
  return Object.fromEntries(places);
}

/** Gives nothing for a table without rows, which names no count. */
export async function readCsv(path: string, onStretch: OnStretch, signal?: AbortSignal) {
  let columns: Record<Column, number> | undefined;
  let tally: Tally | undefined;
  let first: string[] = [];
  let line = 0;
  const place = () => `${path}, line ${line},`;

  function readRow(row: string[], at: Record<Column, number>): void {
    const digits = (name: Column) => {
      const field = row[at[name]] ?? "";
      if (THIRDS.test(field)) return field;
      const hint = /^\d.*[.,e]/i.test(field)
        ? ". A spreadsheet rounds long numbers, so use the file as written"
        : "";
      throw damaged(place(), `${name} cannot be ${quote(field)}${hint}`);
    };
    if (!tally) {
      const [n, pieceFormat, version] = NAMING_COLUMNS.map((name) => Number(digits(name)));
      const board =
        at.board < 0
          ? { n, queens: [], blocked: [], diagonals: [] }
          : orNothing(() => JSON.parse(row[at.board]));
      if (board?.n !== n) throw damaged(place(), "the first row must hold the board");
      tally = readHeader({ format: SAVED_FORMAT, version, pieceFormat, board, part: null }, path);
      first = row;
    }
    const other = NAMING_COLUMNS.find((name) => row[at[name]] !== first[at[name]]);
    if (other)
      throw damaged(place(), `${other} is ${digits(other)}, but ${first[at[other]]} in the first row`);
    if (row !== first && row[at.board] && row[at.board] !== first[at.board])
      throw damaged(place(), "its board is not that of the first row");
    const pass = PASSES.find((name) => name === row[at.pass]);
    if (!pass) throw damaged(place(), `pass cannot be ${quote(row[at.pass])}`);
    const stretch = {
      pass,
      from: Number(digits("from")),
      to: Number(digits("to")),
      thirds: [BigInt(digits("thirds"))],
    };
    if (stretch.from + stretch.to === 0 && stretch.thirds[0] === 0n) return;
    addStretch(tally, stretch, place);
    onStretch(stretch, tally);
  }

  try {
    // An error in reading reaches the loop through the parser.
    for await (const row of pipeline(createReadStream(path), parse(DIALECT), () => undefined)) {
      throwIfAborted(signal);
      if (++line > LAST_HEADER_LINE && !columns) break;
      if (!columns) columns = findColumns(row, path);
      else if (row.some(Boolean)) readRow(row, columns);
    }
  } catch (error) {
    if (error instanceof NQueensError) throw error;
    if (!(error instanceof CsvError)) throw fileError("read", path, error);
    if (columns) throw damaged(path, `line ${error.lines} has a stray or unclosed quotation mark`);
  }
  if (!columns) throw notATable(path);
  return tally;
}
