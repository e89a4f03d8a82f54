import { NQueensError } from "../../base/support/errors.ts";
import { createRandom, type Random } from "../../base/support/random.ts";
import { counted, groupDigits, listSome } from "../../base/support/text.ts";
import { ProgressMeter } from "../../base/work/progress.ts";
import { type CountingOptions, Engine } from "../engine.ts";
import type { Combined } from "./combine.ts";
import { sizeOf } from "./ledger.ts";
import { PASSES, workOfAll } from "./passes.ts";
import {
  type Claim,
  describeCost,
  describePlace,
  describeWrong,
  findWrong,
  inOrder,
  type PassRange,
  workOfRanges,
} from "./recount.ts";
import { sumOf, type Tally } from "./tally.ts";

export interface AuditReport {
  seed: number;
  /** How many subtotals were recounted, and how many there are. */
  recounted: number;
  subtotals: number;
  /** The pieces in those recounted. A folded sum holds many. */
  pieces: number;
  /** Their numbers, pass by pass. Of a sum, only the first 100,000. */
  numbers: number[];
  /** The pieces of each subtotal that was recounted, with their pass. */
  ranges: PassRange[];
  /** How many cells of the colour split's matrices plain backtracking has confirmed. */
  cells: number;
}

interface Choice {
  /** How many subtotals to draw at random, beside the named ones. */
  size: number;
  seed: number;
  named: Claim[];
}

const MOST_NUMBERS_OF_A_SUM = 100_000;

/** An even random choice (reservoir sampling). The rows come in order, so their files' order does not matter. */
function draw({ subtotals }: Combined, size: number, random: Random) {
  const drawn: Claim[] = [];
  let seen = 0;
  for (const pass of PASSES) {
    for (const row of subtotals[pass].rows()) {
      const at = seen < size ? seen : random.below(seen + 1);
      seen++;
      if (at < size) drawn[at] = { pass, ...row };
    }
  }
  return { drawn, seen };
}

async function checkCells(tally: Tally, claims: readonly Claim[], seed: number, options: CountingOptions) {
  if (tally.counter.name !== "colour-split") return 0;
  const { threads, memory, signal } = options;
  const engine = new Engine(tally.load, { threads, memory, signal });
  let cells = 0n;
  for (const pass of ["main", "check"] as const) {
    const own = claims.filter((claim) => claim.pass === pass);
    if (own.length === 0) continue;
    const task = { board: tally.board, counter: tally.counter.name, cellsOf: pass, seed };
    await engine.count(
      task,
      own,
      workOfAll(tally.plan(pass), own),
      (_, checked) => (cells += sumOf(checked)),
    );
  }
  return Number(cells);
}

/** Says what the audit will cost, and then rejects with `self-check` if a recount differs. */
export async function audit(
  combined: Combined,
  { size, seed, named }: Choice,
  engine: Engine,
  options: CountingOptions,
): Promise<AuditReport> {
  const { tally } = combined;
  const { drawn, seen } = draw(combined, size, createRandom(seed));
  const claims = inOrder(named.concat(drawn));
  const pieces = sizeOf(claims);
  const ofSums = pieces > claims.length ? `, which add up ${groupDigits(pieces)} pieces` : "";
  const share = `${groupDigits(claims.length)} of ${counted(seen, "subtotal")}${ofSums}`;
  options.onNotice?.(`The audit will recount ${share}: ${describeCost(tally, claims, engine.threads)}.`);
  const load = { total: workOfRanges(tally, claims), expectedPace: engine.expectedPace };
  const meter = new ProgressMeter(load, options.onProgress);
  const [first, ...others] = await findWrong(tally, claims, engine, (work) => meter.advance(work));
  if (first) {
    const more = others.length > 0 ? ` Also wrong: ${listSome(others.map(describePlace))}.` : "";
    const title = size > 0 ? `The audit (seed ${seed})` : "The audit";
    throw new NQueensError("self-check", `${title} failed: ${describeWrong(combined, first)}.${more}`);
  }
  const cells = await checkCells(tally, claims, seed, options);
  meter.finish();
  return {
    seed,
    recounted: claims.length,
    subtotals: seen,
    pieces,
    numbers: claims.flatMap(({ from, to }) =>
      Array.from({ length: Math.min(to - from, MOST_NUMBERS_OF_A_SUM) }, (_, at) => from + at),
    ),
    ranges: claims.map(({ pass, from, to }) => ({ pass, from, to })),
    cells,
  };
}
