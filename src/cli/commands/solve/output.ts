import { formatChunks, formats, NQueensError, type Outcome, type SolveResult } from "../../../index.ts";
import { csvLine, formatDuration, groupDigits, jsonItems } from "../../../text.ts";
import type { BoardFlags } from "../../board-flags.ts";
import type { FormatFlags, OutputFormat } from "../../board-output.ts";
import type { Chunk } from "../../output.ts";
import { STATUS } from "../../status.ts";

export interface SolveFlags extends BoardFlags, FormatFlags {
  method?: string;
  option?: string[];
  seed?: number;
  first?: boolean;
  /** Counted from 0, as in the library. */
  index?: bigint;
  uniform?: boolean;
  start?: string;
  timeout?: number;
  threads?: number;
  dimensions?: number;
  stats?: boolean;
}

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
  const prospect =
    n === 2 || n === 3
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

/** One line of JSON. The queens come last and are streamed, since they may outgrow a string. */
export function* jsonChunks({ queens, ...fields }: SolveResult, board?: string): Generator<Chunk> {
  yield `${JSON.stringify({ board, ...fields }).slice(0, -1)},"queens":${queens ? "[" : "null"}`;
  if (queens) yield* jsonItems(queens);
  yield queens ? "]}\n" : "}\n";
}

/** How several boards are reported, one line each. */
interface LineWriter {
  header?: string;
  line(label: string, result: SolveResult): Iterable<Chunk>;
}

export function lineWriter(format: OutputFormat, { base, perColumn }: FormatFlags): LineWriter {
  if (format === "json") return { line: (label, result) => jsonChunks(result, label) };
  if (format === "csv") {
    const asList = (queens: Int32Array) => {
      const chunks = formatChunks(queens, { format: "list", base, perColumn });
      return Array.from(chunks, (chunk) => Buffer.from(chunk))
        .join("")
        .trimEnd();
    };
    return {
      header: csvLine(["board", "n", "outcome", "method", "seed", "seconds", "queens"]),
      line: (label, { n, outcome, method, seed, seconds, queens }) => [
        csvLine([label, n, outcome, method, seed ?? "", seconds.toFixed(6), queens ? asList(queens) : ""]),
      ],
    };
  }
  if (format === "svg" || formats().find(({ name }) => name === format)?.separator !== "") {
    throw new NQueensError(
      "unsupported",
      `Several boards get one line each, which ${format} cannot give; try list, csv or json.`,
    );
  }
  return {
    *line(label, result) {
      yield `${label}: ${result.queens ? "solved: " : `${explain(result)}\n`}`;
      if (result.queens) yield* formatChunks(result.queens, { format, base, perColumn });
    },
  };
}
