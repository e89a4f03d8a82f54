// Reads stored counts. Nothing in one is trusted: it may be old, damaged or a stranger's.

import * as v from "valibot";
import { messageOf, NQueensError } from "../../base/support/errors.ts";
import { quote } from "../../base/support/text.ts";
import { toAnyBoard } from "../../problem/board.ts";
import type { Rules } from "../../problem/problem.ts";
import { requireTaken } from "../counters.ts";
import { COUNTERS_BY_FORMAT } from "../piece-formats.ts";
import { describeRange, sizeOf } from "./ledger.ts";
import { parsePart } from "./parts.ts";
import { PASSES } from "./passes.ts";
import { SAVED_FORMAT, SAVED_VERSION, type Stretch, Tally } from "./tally.ts";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const THIRDS = /^\d{1,40}$/;

export type OnStretch = (stretch: Stretch, tally: Tally) => void;

const squares = v.array(v.strictTuple([whole, whole]));

const versionSchema = v.object({ format: v.literal(SAVED_FORMAT), version: whole });

const headerSchema = v.object({
  pieceFormat: whole,
  board: v.object({
    n: whole,
    queens: squares,
    blocked: squares,
    diagonals: v.array(v.object({ kind: v.picklist(["sum", "difference"]), index: whole })),
    rules: v.optional(v.custom<Rules>((rules) => rules instanceof Object)),
  }),
  part: v.nullable(v.string()),
});

const recordSchema = v.object({
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
  runs: v.array(
    v.object({
      pass: v.picklist(PASSES),
      from: whole,
      to: whole,
      thirds: v.array(v.pipe(v.string(), v.regex(THIRDS))),
    }),
  ),
});

export function damaged(source: string, why: string): NQueensError {
  return new NQueensError("invalid-input", `${source} is damaged: ${why.replace(/\.$/, "")}.`);
}

function parse<Schema extends v.GenericSchema>(schema: Schema, value: unknown, source: string) {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw damaged(source, `${v.getDotPath(issue) ?? "a record"} cannot be ${quote(issue.input)}`);
}

function otherRelease(source: string, what: string, found: number, known: readonly number[]): NQueensError {
  const formats = `its ${what} is ${found}, and this one reads ${known.toSorted().join(", ")}`;
  return new NQueensError("invalid-input", `${source} is from another release of nqueens: ${formats}.`);
}

/** The empty tally of the count that a header names. */
export function readHeader(value: unknown, source: string): Tally {
  if (!v.is(versionSchema, value)) throw new NQueensError("invalid-input", `${source} is not a saved count.`);
  if (value.version !== SAVED_VERSION) throw otherRelease(source, "version", value.version, [SAVED_VERSION]);
  const { pieceFormat, board, part } = parse(headerSchema, value, source);
  const counter = COUNTERS_BY_FORMAT.get(pieceFormat);
  if (!counter) throw otherRelease(source, "piece format", pieceFormat, [...COUNTERS_BY_FORMAT.keys()]);
  try {
    const checked = toAnyBoard(board);
    const stored = requireTaken(counter, checked, "method");
    return new Tally(checked, stored, part === null ? null : parsePart(part, "The part"));
  } catch (error) {
    throw damaged(source, messageOf(error));
  }
}

/** Refuses a stretch that the count has no room for. `source` names its place. */
export function addStretch(tally: Tally, stretch: Stretch, source: () => string): void {
  const { pass, from, to, thirds } = stretch;
  const name = () => `${describeRange(stretch)} of the ${pass} pass`;
  if (from >= to || to > tally.plan(pass).pieces) throw damaged(source(), `the count has no ${name()}`);
  if (thirds.length !== 1 && thirds.length !== to - from) {
    throw damaged(source(), `it has ${thirds.length} subtotals for ${name()}`);
  }
  try {
    tally.add(stretch);
  } catch {
    throw damaged(source(), `it repeats some of ${name()}`);
  }
}

/** Adds a record, which is the time so far and some stretches, to its tally. Returns the stretches. */
export function readRecord(value: unknown, tally: Tally, source: string): Stretch[] {
  const record = parse(recordSchema, value, source);
  tally.seconds = record.seconds;
  return record.runs.map(({ pass, from, to, thirds }) => {
    const stretch = { pass, from, to, thirds: thirds.map(BigInt) };
    addStretch(tally, stretch, () => source);
    return stretch;
  });
}

/** Refuses a part that holds another's pieces, since they would swell its subtotal. */
export function requireOwnPieces(tally: Tally, source: string): void {
  if (!tally.part) return;
  for (const pass of PASSES) {
    const { entries } = tally.ledgers[pass];
    if (entries.length > 0 && sizeOf(entries) + sizeOf(tally.missing(pass)) !== sizeOf(tally.wanted(pass))) {
      throw damaged(source, "it holds pieces of another part");
    }
  }
}

export function restoreTally(saved: unknown, source: string, onStretch?: OnStretch): Tally {
  const tally = readHeader(saved, source);
  for (const stretch of readRecord(saved, tally, source)) onStretch?.(stretch, tally);
  requireOwnPieces(tally, source);
  return tally;
}
