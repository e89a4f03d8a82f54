import * as v from "valibot";
import { decode } from "../notation/scan/lines.ts";
import { messageOf, NQueensError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { assemble } from "./compare.ts";
import {
  COMPARISON_FORMAT,
  COMPARISON_VERSION,
  COUNTER_NAMES,
  type Comparison,
  FAILURES,
} from "./comparison.ts";
import { summarise } from "./rows.ts";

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
const storedSchema = v.object({
  goal: v.picklist(["one", "all"]),
  runs: whole,
  seed: whole,
  timeout: amount,
  threads: whole,
  machine: v.string(),
  interrupted: v.boolean(),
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
  rows: v.array(
    v.object({
      method: v.string(),
      n: whole,
      board: v.nullable(v.string()),
      skipped: v.nullable(v.string()),
      trials: v.array(trialSchema),
    }),
  ),
});

/** Reads the JSON of an earlier comparison, from text or a file's bytes. `source` names the text in messages. */
export function readComparison(
  json: string | Uint8Array | Iterable<Uint8Array>,
  source = "The text",
): Comparison {
  const text = [...decode(json)].join("");
  const refuse = (why: string) =>
    new NQueensError("invalid-input", `${source} is not a saved comparison: ${why}.`);
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    const position = messageOf(error).match(/position (\d+)/)?.[1];
    throw refuse(`it is not JSON${position ? `, from character ${position} on` : ""}`);
  }
  if (data?.format !== COMPARISON_FORMAT) throw refuse(`its "format" is not "${COMPARISON_FORMAT}"`);
  if (data.version !== COMPARISON_VERSION) {
    const versions = `has version ${quote(data.version)}, and this release reads version ${COMPARISON_VERSION}`;
    throw new NQueensError("invalid-input", `${source} ${versions}.`);
  }
  const { success, output, issues } = v.safeParse(storedSchema, data, { abortEarly: true });
  if (!success) throw refuse(`${v.getDotPath(issues[0])} is missing or of the wrong kind`);
  const rows = output.rows.map((row, at) => {
    const method = output.methods.find(({ label }) => label === row.method);
    if (!method)
      throw refuse(`rows.${at} names the method ${quote(row.method)}, which is not among its methods`);
    return summarise(method, output.goal, row);
  });
  return assemble(output, output.methods, rows, output.interrupted);
}
