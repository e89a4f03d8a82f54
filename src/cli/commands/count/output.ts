import { Option } from "@commander-js/extra-typings";
import {
  type Board,
  type CountReport,
  columnsOf,
  constraintsField,
  NQueensError,
  shapeWords,
  wantedOf,
} from "../../../internal.ts";
import { csvLine } from "../../../text.ts";
import type { BoardEntry } from "../../board-argument.ts";
import { formatFromFlags, isBFileName, jsonLine } from "../../output.ts";
import type { CountFlags, CountFormat, CountWriter } from "./flags.ts";

const EXTENSIONS = { text: [], bfile: ["bfile"], csv: ["csv"], json: ["json", "jsonl"], svg: ["svg"] };

export const countFormatFlag = () =>
  new Option("-f, --format <name>", "bfile is the OEIS's; svg is a heat map of --by-square").choices(
    Object.keys(EXTENSIONS) as CountFormat[],
  );

function asText({ count, thirds, part, ...shape }: CountReport): string {
  return count === null
    ? `part ${part} of ${shapeWords(shape)}: subtotal ${thirds} thirds (not the total)`
    : `${count}`;
}

function asGrid(squares: bigint[][]): string {
  const width = squares.flat().reduce((most, count) => Math.max(most, String(count).length), 0);
  return squares.map((row) => `${row.map((count) => String(count).padStart(width)).join(" ")}\n`).join("");
}

function asJson(report: CountReport, flags: CountFlags, board: Board, label?: string): string {
  const { n, rules, count, thirds, part, counter, seconds, maximum, squares, engines } = report;
  const { fundamental = false, dimensions, method, symmetric } = flags;
  const doubleChecked = Boolean(flags.doubleCheck) && part === null;
  const ofPart = part === null ? {} : { part, thirds };
  return jsonLine({
    board: label,
    n,
    rules,
    ...constraintsField(board),
    count,
    ...ofPart,
    fundamental,
    doubleChecked,
    symmetric,
    counter,
    method,
    dimensions,
    maximum,
    engines,
    seconds,
    squares,
  });
}

function requireFit(format: CountFormat, entries: readonly BoardEntry[], flags: CountFlags): void {
  const refuse = (why: string) => new NQueensError("unsupported", `The ${format} format ${why}.`);
  if (format === "text" || format === "json") return;
  if (flags.forecast || flags.part !== undefined)
    throw refuse(`holds whole counts; with ${flags.forecast ? "--forecast" : "--part"}, use text or json`);
  if (format === "svg" && !flags.bySquare) throw refuse("is a heat map, which needs --by-square");
  if (format === "bfile" && flags.bySquare)
    throw refuse("has one number for each size, so it cannot hold --by-square");
  if (flags.bySquare && entries.length > 1)
    throw refuse("holds the squares of one board; for several, use text or json");
}

/** What may vary in a table. */
const AXES = { n: ({ n }: Board) => n, columns: columnsOf, place: wantedOf };

function chooseIndex(boards: readonly Board[]): (board: Board) => number {
  const indexOf = Object.values(AXES).find((of) =>
    boards.every((board, at) => of(board) === of(boards[0]) + at),
  );
  if (indexOf) return indexOf;
  const why = "the size, the columns or --place must rise by one from each board to the next";
  throw new NQueensError("unsupported", `The bfile format needs consecutive indices: ${why}. Try csv.`);
}

/** Refuses, before any count, a format that cannot hold the results. */
export function chooseWriter(entries: readonly BoardEntry[], flags: CountFlags): CountWriter {
  const asked = isBFileName(flags.output) && !flags.json ? "bfile" : undefined;
  const format = formatFromFlags({ ...flags, format: flags.format ?? asked }, EXTENSIONS) ?? "text";
  requireFit(format, entries, flags);
  const boards = entries.flatMap((entry) => ("board" in entry ? [entry.board] : []));
  const indexOf = format === "bfile" ? chooseIndex(boards) : AXES.n;
  const varies = (axis: "columns" | "place") =>
    boards.some(({ rules }) => rules?.[axis] !== boards[0].rules?.[axis]);
  const axes = (["n", "columns", "place"] as const).filter((axis) => axis === "n" || varies(axis));
  const isNamed = entries.some((entry) => !("board" in entry) || entry.label !== String(entry.board.n));
  const named = (name: string | undefined) => (isNamed ? [name ?? entries[0].label] : []);
  const writers: Record<CountFormat, CountWriter["write"]> = {
    text(report, _, label) {
      const line = `${label === undefined ? "" : `${label}: `}${asText(report)}\n`;
      return report.squares ? (label === undefined ? "" : line) + asGrid(report.squares) : line;
    },
    bfile: ({ count }, board) => `${indexOf(board)} ${count}\n`,
    csv: ({ count, squares }, board, label) =>
      (squares ?? [[...named(label), ...axes.map((axis) => AXES[axis](board)), count]]).map(csvLine).join(""),
    json: (report, board, label) => asJson(report, flags, board, label),
    svg: async (report, board) => (await import("./heat-map.ts")).drawHeatMap(report, board, flags.base),
  };
  const header =
    format === "csv" && !flags.bySquare ? csvLine([...named("board"), ...axes, "count"]) : undefined;
  return { format, header, write: writers[format] };
}
