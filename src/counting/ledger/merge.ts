import { refuseValue, requireWhole } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { chooseSeed } from "../../base/support/random.ts";
import { listSome } from "../../base/support/text.ts";
import type { Shape } from "../../problem/problem.ts";
import type { CounterName } from "../../solvers/counter.ts";
import { Engine, type EngineShare } from "../engine.ts";
import { chooseResources } from "../resources.ts";
import { type AuditReport, audit } from "./audit.ts";
import { type Combined, combine, holdersOf, requireFiles } from "./combine.ts";
import type { FinishOptions } from "./finish.ts";
import { compareWithEstimate, type EstimateCheck } from "./likely-total.ts";
import { mend } from "./mend.ts";
import { filesOf, type MergedFiles, stretchesOf } from "./merged-files.ts";
import { parsePart } from "./parts.ts";
import { passesFor, requireSymmetry } from "./passes.ts";
import { claimOn, describePlace, type PassRange, parsePiece, type WrongClaim } from "./recount.ts";
import type { Source } from "./sources.ts";
import { differingStrata } from "./suspects.ts";
import type { SavedCount } from "./tally.ts";
import { doubleCheckError, isCountedTwice, shapeOf, totalOf } from "./totals.ts";
import { type Watch, watch } from "./watch.ts";

export interface MergeOptions extends FinishOptions {
  /** Recounts this many random subtotals, and rejects with `self-check` if one differs. */
  audit?: number;
  /** Audits these too: numbers of the main pass, or names such as "check:12". */
  pieces?: readonly (number | string)[];
  /** Repeats an audit's choice. */
  seed?: number;
  /** Where a check fails or sources disagree, recounts the pieces in doubt, from any `pieces` on, and corrects them. */
  mend?: boolean;
  /** Makes `mend` recount only one part of the pieces in doubt, such as "3/16". */
  part?: string;
  /** Keeps each piece's own subtotal in `saved`, which otherwise holds folded sums. */
  subtotals?: boolean;
  /** Makes the result have `files`. */
  files?: boolean;
}

export interface MergeResult extends Shape, Watch {
  /** The counter of all the sources. Missing parts must be counted by it too. */
  counter: CounterName;
  /** Null if there is a gap. */
  count: bigint | null;
  /** What the finished pieces of the main pass add up to, in thirds of a solution. */
  thirds: bigint;
  /** The pieces that no source holds, in the passes that were asked for. */
  gaps: PassRange[];
  /** The files that are absent or empty. */
  notBegun: string[];
  /** Whether a second decomposition is complete, and gives the same total. */
  doubleChecked: boolean;
  /** Null but for the total of an empty board that has no published count. */
  estimate: EstimateCheck | null;
  overlaps: Combined["overlaps"];
  audit: AuditReport | null;
  /** The subtotals that `mend` has corrected. */
  mended: WrongClaim[];
  /** What each engine recounted, if the option `engine` was given. */
  engines?: EngineShare[];
  /** The time that all sources took. */
  seconds: number;
  /** The merged count, which `count` can resume. */
  saved: SavedCount;
  files?: MergedFiles;
}

/** Past this many pieces, a run for each would take gigabytes, so `saved` holds runs of many subtotals. */
const SINGLE_RUNS = { most: 4_000_000, longer: 1000 };

/** Bad options are refused before the files are read. */
function readOptions(options: MergeOptions) {
  checkOptions("merge", options);
  chooseResources(undefined, options);
  const { audit, pieces = [], part } = options;
  if (!Array.isArray(pieces)) refuseValue(["`pieces`", "pieces"], "a list", pieces);
  if (part !== undefined && !options.mend)
    throw new NQueensError("invalid-argument", "`part` has no effect without `mend`.", { option: "part" });
  return {
    size: audit === undefined ? 0 : requireWhole(["The audit's size", "audit"], audit, 1),
    seed: chooseSeed(options.seed),
    pieces: pieces.map(parsePiece),
    part: part === undefined ? null : parsePart(part),
  };
}

function refuseConflicts({ conflicts: [first], sources }: Combined): void {
  if (!first) return;
  const { pass, piece, thirds } = first;
  const names = holdersOf(sources, pass, piece).slice(0, 5).join(" and ");
  const place = `${describePlace({ pass, from: piece, to: piece + 1 })}: ${thirds.join(" thirds against ")}`;
  throw new NQueensError("invalid-input", `${names} disagree on ${place}. \`mend\` settles it by a recount.`);
}

function checkedTotal(combined: Combined, options: MergeOptions): bigint {
  const strata = differingStrata(combined);
  if (strata.length > 0)
    throw doubleCheckError(combined.tally, ` They differ in ${listSome(strata.map(describePlace))}.`);
  return totalOf(combined.tally, options);
}

function savedOf(combined: Combined, { subtotals }: MergeOptions): SavedCount {
  const saved = combined.tally.save();
  const longest = combined.subtotals.main.all.to > SINGLE_RUNS.most ? SINGLE_RUNS.longer : 1;
  return subtotals ? { ...saved, runs: [...stretchesOf(combined, longest)] } : saved;
}

/** Adds up checkpoints, CSVs or saved states of one board. Overlaps must agree; a gap makes `count` null. */
export async function merge(sources: readonly Source[], options: MergeOptions = {}): Promise<MergeResult> {
  const { size, seed, pieces, part } = readOptions(options);
  if (!Array.isArray(sources) || sources.length === 0) {
    throw new NQueensError("invalid-argument", "merge needs a list of checkpoints or saved states.");
  }
  const combined = await combine(sources, options.signal);
  requireSymmetry(combined.tally.board, options);
  const passes = passesFor(options);
  const gaps = passes.flatMap((pass) => combined.tally.missing(pass).map((range) => ({ pass, ...range })));
  if (gaps.length === 0) await requireFiles(combined.unbegun);
  if (!options.mend) refuseConflicts(combined);
  const status = await watch(combined, passes);

  const named = pieces.map((piece) => claimOn(combined, piece));
  const isAudited = size > 0 || (named.length > 0 && !options.mend);
  const engine = isAudited || options.mend ? new Engine(combined.tally.load, options) : undefined;
  const mended = engine && options.mend ? await mend(combined, { named, part }, engine, options) : [];
  const choice = { size, seed, named: options.mend ? [] : named };
  const report = engine && isAudited ? await audit(combined, choice, engine, options) : null;

  const { tally } = combined;
  const count = gaps.length > 0 ? null : checkedTotal(combined, options);
  const { thirds } = tally.ledgers.main;
  return {
    ...shapeOf(tally.board),
    counter: tally.counter.name,
    count,
    thirds,
    gaps,
    ...status,
    notBegun: combined.unbegun,
    doubleChecked: count !== null && (Boolean(options.doubleCheck) || isCountedTwice(tally)),
    estimate:
      count === null ? null : await compareWithEstimate(tally.board, thirds / 3n, { ...options, seed }),
    overlaps: combined.overlaps,
    audit: report,
    mended,
    ...engine?.report,
    seconds: tally.seconds,
    saved: savedOf(combined, options),
    ...(options.files && { files: filesOf(combined) }),
  };
}
