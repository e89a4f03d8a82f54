import { requireWhole } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { chooseSeed } from "../../base/support/random.ts";
import type { Shape } from "../../problem/problem.ts";
import type { CounterName } from "../../solvers/counter.ts";
import { Engine, type EngineShare } from "../engine.ts";
import { chooseResources } from "../resources.ts";
import { Audit, type AuditReport } from "./audit.ts";
import { type Combined, combine, type OnSubtotal, type Source } from "./combine.ts";
import type { FinishOptions } from "./finish.ts";
import type { Range } from "./ledger.ts";
import { rangesOfPart } from "./parts.ts";
import { PASSES, type Pass, passesFor, requireSymmetry } from "./passes.ts";
import { type SavedCount, type Stretch, saveStretch } from "./tally.ts";
import { shapeOf, totalOf } from "./totals.ts";

export interface MergeOptions extends FinishOptions {
  /** Recounts this many random subtotals, and rejects with `self-check` if one differs. */
  audit?: number;
  /** Repeats an audit's choice. */
  seed?: number;
  /** Keeps each piece's own subtotal in `saved`, which otherwise holds folded sums. */
  subtotals?: boolean;
}

export interface MergeResult extends Shape {
  /** The counter of all the sources. Missing parts must be counted by it too. */
  counter: CounterName;
  /** Null if there is a gap. */
  count: bigint | null;
  /** What the finished pieces of the main pass add up to, in thirds of a solution. */
  thirds: bigint;
  /** The pieces that no source holds, in the passes that were asked for. */
  gaps: (Range & { pass: Pass })[];
  /** The parts that hold those gaps, such as "3/16", if all parts given are of one split. */
  missingParts: string[];
  /** Whether a second decomposition is complete, and gives the same total. */
  doubleChecked: boolean;
  overlaps: Combined["overlaps"];
  audit: AuditReport | null;
  /** What each engine recounted for the audit, if the option `engine` was given. */
  engines?: EngineShare[];
  /** The time that all sources took. */
  seconds: number;
  /** The merged count, which `count` can resume. */
  saved: SavedCount;
}

/** Past this many, single subtotals would take gigabytes, so `saved` holds folded sums after all. */
const MAX_KEPT_SUBTOTALS = 4_000_000;

function missingPartsOf({ tally, parts }: Combined, passes: readonly Pass[]): string[] {
  const splits = new Set(parts.flatMap((part) => part?.total ?? []));
  if (splits.size !== 1) return [];
  const [total] = splits;
  const isMissing = (index: number) =>
    passes.some(
      (pass) => tally.ledgers[pass].gaps(rangesOfPart(tally.plan(pass).pieces, { index, total })).length > 0,
    );
  return Array.from({ length: total }, (_, at) => at + 1)
    .filter(isMissing)
    .map((index) => `${index}/${total}`);
}

function inOrder(runs: Stretch[]): Stretch<string>[] {
  return runs
    .sort((a, b) => PASSES.indexOf(a.pass) - PASSES.indexOf(b.pass) || a.from - b.from)
    .map(saveStretch);
}

/** Adds up checkpoints or saved states of one board. Overlaps must agree; a gap makes `count` null. */
export async function merge(sources: readonly Source[], options: MergeOptions = {}): Promise<MergeResult> {
  checkOptions("merge", options);
  if (!Array.isArray(sources) || sources.length === 0) {
    throw new NQueensError("invalid-argument", "merge needs a list of checkpoints or saved states.");
  }
  // Bad options are refused before the files are read.
  chooseResources(undefined, options);
  const seed = chooseSeed(options.seed);
  const audit =
    options.audit === undefined
      ? undefined
      : new Audit(requireWhole(["The audit's size", "audit"], options.audit, 1), seed);
  let kept: Stretch[] | undefined = options.subtotals ? [] : undefined;
  const onSubtotal: OnSubtotal = (pass, subtotal) => {
    audit?.offer(pass, subtotal);
    kept?.push({ pass, from: subtotal.from, to: subtotal.to, thirds: [subtotal.thirds] });
    if (kept && kept.length > MAX_KEPT_SUBTOTALS) kept = undefined;
  };
  const combined = await combine(sources, audit || kept ? onSubtotal : undefined, options.signal);
  const { tally } = combined;
  requireSymmetry(tally.board, options);
  const engine = audit && new Engine(tally.load, options);
  const report = audit && engine ? await audit.recount(tally, engine, options) : null;
  const passes = passesFor(options);
  const gaps = passes.flatMap((pass) => tally.missing(pass).map((range) => ({ pass, ...range })));
  const hasCheck = Boolean(options.doubleCheck) || tally.ledgers.check.entries.length > 0;
  const doubleChecked = gaps.length === 0 && hasCheck && tally.missing("check").length === 0;
  const saved = tally.save();
  return {
    ...shapeOf(tally.board),
    counter: tally.counter.name,
    count: gaps.length > 0 ? null : totalOf(tally, options),
    thirds: tally.ledgers.main.thirds,
    gaps,
    missingParts: gaps.length > 0 ? missingPartsOf(combined, passes) : [],
    doubleChecked,
    overlaps: combined.overlaps,
    audit: report,
    ...engine?.report,
    seconds: tally.seconds,
    saved: kept ? { ...saved, runs: inOrder(kept) } : saved,
  };
}
