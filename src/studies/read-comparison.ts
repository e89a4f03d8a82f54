import * as v from "valibot";
import { nodeModule } from "../base/platform/host.ts";
import { messageOf, NQueensError } from "../base/support/errors.ts";
import { formatMemory, groupDigits, quote } from "../base/support/text.ts";
import { decode } from "../text/notation/scan/lines.ts";
import { assemble } from "./compare.ts";
import {
  COMPARISON_FORMAT,
  COMPARISON_VERSION,
  COUNTER_NAMES,
  type Comparison,
  FAILURES,
} from "./comparison.ts";
import { cutRows, type Excerpt, isOversized } from "./cut-rows.ts";
import { summarise } from "./rows.ts";
import { MAX_TRIALS } from "./settings.ts";

const amount = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const trialSchema = v.object({
  seed: whole,
  outcome: v.picklist(["solved", "impossible", ...FAILURES]),
  seconds: v.nullable(amount),
  counters: v.nullable(v.object(v.entriesFromList(COUNTER_NAMES, amount))),
  solutions: whole,
  message: v.nullable(v.string()),
});

/** Only what was measured is read. Everything else is worked out from it again. */
const frameSchema = v.object({
  goal: v.picklist(["one", "all"]),
  runs: whole,
  seed: whole,
  timeout: amount,
  threads: whole,
  machine: v.string(),
  interrupted: v.boolean(),
  isolated: v.optional(v.boolean()),
  methods: v.array(
    v.object({
      label: v.string(),
      name: v.string(),
      revision: amount,
      random: v.boolean(),
      options: v.record(v.string(), v.union([v.number(), v.boolean(), v.string()])),
      startUp: v.optional(v.nullable(amount)),
    }),
  ),
  rows: v.array(v.literal(0)),
});

const rowSchema = v.object({
  method: v.string(),
  n: whole,
  board: v.nullable(v.string()),
  rules: v.optional(v.looseObject({})),
  skipped: v.nullable(v.string()),
  trials: v.array(trialSchema),
});

/** Generous figures for the heap that a row and a run take, with their share of any report. */
const ROW_BYTES = 4000;
const TRIAL_BYTES = 400;

function requireRoom(source: string, rows: number, trials: number): void {
  const heap = nodeModule("node:v8")?.getHeapStatistics().heap_size_limit ?? Number.POSITIVE_INFINITY;
  if (trials > MAX_TRIALS)
    throw new NQueensError(
      "too-large",
      `${source} holds more than the ${groupDigits(MAX_TRIALS)} runs that a comparison may have.`,
    );
  if (rows * ROW_BYTES + trials * TRIAL_BYTES > heap) {
    const remedy = "Raise it, as with NODE_OPTIONS=--max-old-space-size=4096";
    throw new NQueensError(
      "too-large",
      `${source} is too large for a heap of ${formatMemory(heap)}. ${remedy}.`,
    );
  }
}

/** Reads the JSON of an earlier comparison, from text or a file's bytes. `source` names the text in messages. */
export function readComparison(
  json: string | Uint8Array | Iterable<Uint8Array>,
  source = "The text",
): Comparison {
  const refuse = (why: string) =>
    new NQueensError("invalid-input", `${source} is not a saved comparison: ${why}.`);

  function parse(excerpt: Excerpt): unknown {
    if (isOversized(excerpt)) throw refuse("a part of it is larger than a row of 100,000 runs");
    try {
      return JSON.parse(excerpt.text.trim());
    } catch (error) {
      const position = messageOf(error).match(/position (\d+)/)?.[1];
      throw refuse(
        `it is not JSON${position ? `, from character ${excerpt.offset + Number(position)} on` : ""}`,
      );
    }
  }

  function validate<Schema extends v.GenericSchema>(schema: Schema, data: unknown, place = "") {
    const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
    if (success) return output;
    throw refuse(`${place}${v.getDotPath(issues[0])} is missing or of the wrong kind`);
  }

  const frame = { text: "", marks: 0, offset: 0 };
  const stored: v.InferOutput<typeof rowSchema>[] = [];
  let trials = 0;
  let badRow: unknown;
  for (const excerpt of cutRows(decode(json), frame)) {
    // A wrong format or version is the better explanation of a bad row, and may come after it.
    if (badRow && excerpt.text.endsWith("}")) continue;
    const row = parse(excerpt);
    try {
      stored.push(validate(rowSchema, row, `rows.${stored.length}.`));
      trials += stored[stored.length - 1].trials.length;
    } catch (error) {
      badRow = error;
    }
    requireRoom(source, stored.length, trials);
  }
  const data = parse(frame) as { format?: unknown; version?: unknown } | null;
  if (data?.format !== COMPARISON_FORMAT) throw refuse(`its "format" is not "${COMPARISON_FORMAT}"`);
  if (data.version !== COMPARISON_VERSION) {
    const versions = `has version ${quote(data.version)}, and this release reads version ${COMPARISON_VERSION}`;
    throw new NQueensError("invalid-input", `${source} ${versions}.`);
  }
  const output = validate(frameSchema, data);
  if (badRow) throw badRow;
  if (output.rows.length !== stored.length) throw refuse("rows is missing or of the wrong kind");
  const rows = stored.map((row, at) => {
    const method = output.methods.find(({ label }) => label === row.method);
    if (!method)
      throw refuse(`rows.${at} names the method ${quote(row.method)}, which is not among its methods`);
    return summarise(method, output.goal, row);
  });
  const { methods, interrupted, isolated } = output;
  return { ...assemble(output, methods, rows, interrupted), ...(isolated !== undefined && { isolated }) };
}
