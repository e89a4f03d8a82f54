import { isUnsolvableSize } from "../../board/board.ts";
import { fromColumns } from "../../board/placement.ts";
import type { Outcome } from "../../methods/method.ts";
import { csvLine } from "../../notation/csv-writer.ts";
import { joinChunks, placementChunks, writerFor } from "../../notation/format.ts";
import { columnChunks } from "../../notation/write/numbers.ts";
import type { Chunk } from "../../notation/write/writer.ts";
import type { SolveResult } from "../../run/solve.ts";
import { groupDigits } from "../../support/arguments.ts";
import { formatDuration } from "../../support/duration.ts";
import { NQueensError } from "../../support/errors.ts";
import type { FormatFlags, OutputFormat } from "../board-output.ts";
import { STATUS } from "../status.ts";

export const STATUS_OF_OUTCOME: Record<Outcome, number> = {
  solved: STATUS.done,
  impossible: STATUS.negative,
  stuck: STATUS.gaveUp,
  timeout: STATUS.gaveUp,
};

/** The outcome of a run without a solution, and what it does and does not prove. */
export function explain({ n, outcome, method, reason, seconds }: SolveResult): string {
  if (outcome === "impossible") return `impossible: ${reason?.message ?? "This board has no solution."}`;
  const how = outcome === "stuck" ? "gave up" : `ran out of time after ${formatDuration(seconds)}`;
  const prospect = isUnsolvableSize(n)
    ? "No board of this size has a solution, which it did not prove."
    : "The board may still have a solution.";
  return `${outcome}: ${method} ${how}. ${prospect}`;
}

export function describeWork({ seconds, counters }: { seconds: number; counters: object }): string {
  const done = Object.entries(counters).filter(([, value]) => value > 0);
  return [formatDuration(seconds), ...done.map(([name, value]) => `${name} ${groupDigits(value)}`)].join(
    ", ",
  );
}

/** Gives the seed that was drawn, or says that the given one had no part in the run. */
export function seedRemark(given: number | undefined, used: number | null, method: string): string | null {
  if (given === undefined) return used === null ? null : `Repeat this run with --seed ${used}.`;
  return used === null ? `--seed changes nothing here, since ${method} uses no randomness.` : null;
}

/** One line of JSON. The queens come last and are streamed, since they may outgrow a string. */
export function* jsonChunks({ queens, ...fields }: SolveResult, board?: string): Generator<Chunk> {
  yield `${JSON.stringify({ board, ...fields }).slice(0, -1)},"queens":${queens ? "[" : "null"}`;
  if (queens) yield* columnChunks(queens, 0, ",");
  yield queens ? "]}\n" : "}\n";
}

/** How several boards are reported, one line each. */
export interface LineWriter {
  header?: string;
  line(label: string, result: SolveResult): Iterable<Chunk>;
}

export function lineWriter(format: OutputFormat, { base, perColumn }: FormatFlags): LineWriter {
  if (format === "json") return { line: (label, result) => jsonChunks(result, label) };
  if (format === "csv") {
    const asList = (queens: Int32Array) =>
      joinChunks(placementChunks(fromColumns(queens), { format: "list", base, perColumn })).trimEnd();
    return {
      header: csvLine(["board", "n", "outcome", "method", "seed", "seconds", "queens"]),
      line: (label, { n, outcome, method, seed, seconds, queens }) => [
        csvLine([label, n, outcome, method, seed ?? "", seconds.toFixed(6), queens ? asList(queens) : ""]),
      ],
    };
  }
  if (format === "svg" || writerFor(format, 1).separator !== "") {
    throw new NQueensError(
      "unsupported",
      `Several boards get one line each, which ${format} cannot give; try list, csv or json.`,
    );
  }
  return {
    *line(label, result) {
      yield `${label}: ${result.queens ? "solved: " : `${explain(result)}\n`}`;
      if (result.queens) yield* placementChunks(fromColumns(result.queens), { format, base, perColumn });
    },
  };
}
