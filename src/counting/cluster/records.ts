// The shapes of all that is read from the server. Nothing else parses its replies.
import * as v from "valibot";
import { NQueensError } from "../../base/support/errors.ts";
import { quote } from "../../base/support/text.ts";
import { type Board, toAnyBoard, toBoard } from "../../problem/board.ts";
import type { Counter } from "../../solvers/counter.ts";
import type { Plan } from "../../solvers/plan.ts";
import { describeRange, type Range, type Subtotal } from "../ledger/ledger.ts";
import { Tally } from "../ledger/tally.ts";
import { COUNTERS_BY_FORMAT } from "../piece-formats.ts";
import { nameOf, type RunName, runWords } from "./options.ts";

/** Raised whenever a key or a script changes its meaning. Every format keeps `format` and `state`. */
export const RUN_FORMAT = 1;

const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const whole = v.pipe(matching(/^\d{1,15}$/), v.transform(Number));
const decimal = (max: number) => v.pipe(v.string(), v.transform(Number), v.minValue(0), v.maxValue(max));

export const token = matching(/^[0-9a-f]{16}$/);
/** Names are printed, so they hold no control characters. */
export const workerName = matching(/^\P{C}{1,100}$/u);

function rangeWith(suffix: string, pieces: number) {
  return v.pipe(
    matching(new RegExp(`^\\d{1,15}-\\d{1,15}${suffix}$`)),
    v.transform((id) => ({ id, from: Number(id.split("-")[0]), to: Number(id.split("-")[1]) })),
    v.check(({ from, to }) => from < to && to <= pieces),
  );
}

export const range = (pieces: number) => rangeWith("", pieces);
/** A job's id is its range and the number of its copy. */
export const job = (pieces: number) => rangeWith("-[12]", pieces);
export const subtotal = (pieces: number) =>
  v.pipe(
    rangeWith("-\\d{1,30}", pieces),
    v.transform(({ id, from, to }): Subtotal => ({ from, to, thirds: BigInt(id.split("-")[2]) })),
  );

export type Job = Range & { id: string };

const receipt = v.pipe(
  matching(/^\d{1,30} \P{C}{1,100}$/u),
  v.transform((text) => text.replace(/^(\d+) (.*)$/u, "$2 found $1 thirds")),
);

const dispute = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([range(Infinity), receipt, receipt]),
  v.transform(
    ([pieces, first, second]) =>
      `Two results for ${describeRange(pieces)} disagree: ${first}, and ${second}.`,
  ),
);

export const workerReport = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: workerName,
    threads: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    jobs: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    /** The share of the run that it counts in a second. */
    rate: v.pipe(v.number(), v.finite(), v.minValue(0)),
  }),
);

export type WorkerReport = v.InferOutput<typeof workerReport>;

const runFields = v.object({
  /** Changes when the run is submitted anew or resumed, which shuts out the workers of its former life. */
  token,
  state: v.picklist(["running", "complete", "cancelled", "disputed"]),
  pieces: whole,
  jobSeconds: decimal(Infinity),
  recheck: decimal(1),
  /** Milliseconds spent running before `since`, the server's time at the last change of state. */
  elapsed: whole,
  since: whole,
  compared: whole,
  dispute: v.optional(dispute),
});

export type Run = v.InferOutput<typeof runFields> & {
  name: RunName;
  n: number;
  board: Board;
  counter: Counter;
  plan: Plan;
};

export function damaged(name: RunName, what: string): NQueensError {
  const remedy = `\`nqueens cluster remove ${name}\` deletes it`;
  return new NQueensError(
    "invalid-input",
    `The run of ${runWords(name)} on the server is damaged: ${what}. ${remedy}.`,
  );
}

export function parseStored<Schema extends v.GenericSchema>(
  name: RunName,
  what: string,
  schema: Schema,
  stored: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, stored);
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw damaged(name, `its ${what} holds a bad entry${field ? ` at ${quote(field)}` : ""}`);
}

const plans = new Map<string, Plan>();

export function planOf(board: Board, counter: Counter): Plan {
  const key = `${counter.name} ${nameOf(board)}`;
  const plan = plans.get(key) ?? counter.plan(board);
  plans.set(key, plan);
  return plan;
}

function boardOf(name: RunName, fields: Record<string, string>): Board {
  if (typeof name === "number") return toBoard(name);
  try {
    const board = toAnyBoard(JSON.parse(fields.board));
    if (nameOf(board) === name) return board;
  } catch {
    // Refused below.
  }
  throw damaged(name, "its board is not the one that it is named after");
}

/** Refuses a run whose keys or pieces would mean something else to this version. */
export function parseRun(name: RunName, fields: Record<string, string>): Run {
  const stored = (field: string) => parseStored(name, "record", v.object({ [field]: whole }), fields)[field];
  const refuse = (difference: string) =>
    new NQueensError(
      "unsupported",
      `The run of ${runWords(name)} has ${difference}. Use the version of nqueens that submitted it.`,
    );
  if (stored("format") !== RUN_FORMAT)
    throw refuse(`run format ${stored("format")}, where this version has ${RUN_FORMAT}`);
  const counter = COUNTERS_BY_FORMAT.get(stored("pieceFormat"));
  const board = boardOf(name, fields);
  if (!counter || board.n > counter.largestSize || (board.rules && counter.name !== "lines"))
    throw refuse(`piece format ${stored("pieceFormat")}, which this version lacks`);
  const plan = planOf(board, counter);
  if (stored("pieces") !== plan.pieces)
    throw refuse(`piece count ${stored("pieces")}, where this version has ${plan.pieces}`);
  return { ...parseStored(name, "record", runFields, fields), name, n: board.n, board, counter, plan };
}

export const emptyTally = ({ board, counter }: Run): Tally => new Tally(board, counter);
