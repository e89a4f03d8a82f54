import {
  type Board,
  constraintsField,
  type FormatName,
  formatChunks,
  formats,
  NQueensError,
  type Outcome,
  type SolveOptions,
  type SolveResult,
} from "../../../internal.ts";
import { csvLine, formatDuration, groupDigits, jsonItems } from "../../../text.ts";
import type { BoardFlags } from "../../board-flags.ts";
import type { FormatFlags, OutputFormat } from "../../board-output.ts";
import type { Chunk } from "../../output.ts";
import { STATUS } from "../../status.ts";

export interface SolveFlags
  extends BoardFlags,
    FormatFlags,
    Pick<SolveOptions, "seed" | "first" | "index" | "uniform" | "timeout" | "threads"> {
  method?: string;
  option?: string[];
  start?: string;
  dimensions?: number;
  stats?: boolean;
}

/** What to write for a result, if it has a solution. */
export function solutionOf(result: SolveResult<null>) {
  if (!result.rules || !result.cells) return result.queens;
  return { n: result.n, rules: result.rules, queens: result.cells };
}

export const STATUS_OF_OUTCOME: Record<Outcome, number> = {
  solved: STATUS.done,
  impossible: STATUS.negative,
  stuck: STATUS.gaveUp,
  timeout: STATUS.gaveUp,
};

/** The outcome of a run without a solution, and what it does and does not prove. */
export function explain({ n, outcome, method, reason, seconds, rules }: SolveResult<null>): string {
  if (outcome === "impossible") return `impossible: ${reason?.message ?? "This board has no solution."}`;
  const how = outcome === "stuck" ? "gave up" : `ran out of time after ${formatDuration(seconds)}`;
  const prospect =
    (n === 2 || n === 3) && !rules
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
export function* jsonChunks(
  { queens, ...fields }: SolveResult<null>,
  board: Board,
  label?: string,
): Generator<Chunk> {
  yield `${JSON.stringify({ board: label, ...fields, ...constraintsField(board) }).slice(0, -1)},"queens":${queens ? "[" : "null"}`;
  if (queens) yield* jsonItems(queens);
  yield queens ? "]}\n" : "}\n";
}

/** How several boards are reported, one line each. */
interface LineWriter {
  header?: string;
  line(entry: { label: string; board: Board }, result: SolveResult<null>): Iterable<Chunk>;
}

export function lineWriter(format: OutputFormat, { base, perColumn }: FormatFlags): LineWriter {
  if (format === "json") return { line: ({ label, board }, result) => jsonChunks(result, board, label) };
  function solutionChunks(result: SolveResult<null>, asked: FormatName): Iterable<Chunk> {
    const solution = solutionOf(result);
    // A list cannot hold two queens of one row.
    return solution
      ? formatChunks(solution, {
          format: asked === "list" && !result.queens ? "pairs" : asked,
          base,
          perColumn,
        })
      : [];
  }
  if (format === "csv") {
    const asList = (result: SolveResult<null>) => {
      const chunks = solutionChunks(result, "list");
      return Array.from(chunks, (chunk) => Buffer.from(chunk))
        .join("")
        .trimEnd();
    };
    return {
      header: csvLine(["board", "n", "outcome", "method", "seed", "seconds", "queens"]),
      line: ({ label }, result) => {
        const { n, outcome, method, seed, seconds } = result;
        return [csvLine([label, n, outcome, method, seed ?? "", seconds.toFixed(6), asList(result)])];
      },
    };
  }
  if (format === "svg" || formats().find(({ name }) => name === format)?.separator !== "") {
    throw new NQueensError(
      "unsupported",
      `Several boards get one line each, which ${format} cannot give; try list, csv or json.`,
    );
  }
  return {
    *line({ label }, result) {
      yield `${label}: ${result.outcome === "solved" ? "solved: " : `${explain(result)}\n`}`;
      yield* solutionChunks(result, format);
    },
  };
}
