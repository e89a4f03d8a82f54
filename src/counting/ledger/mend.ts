// Recounts suspect pieces and corrects the wrong ones, until the count passes its checks.
import { listSome } from "../../base/support/text.ts";
import { ProgressMeter } from "../../base/work/progress.ts";
import type { CountingOptions, Engine } from "../engine.ts";
import { addUp, type Combined, holdersOf } from "./combine.ts";
import { holds, Ledger, type Subtotal } from "./ledger.ts";
import { type Part, rangesOfPart } from "./parts.ts";
import { byPass, type PassOptions } from "./passes.ts";
import {
  type Claim,
  claimOn,
  describeCost,
  describePlace,
  describeWrong,
  findWrong,
  inOrder,
  type WrongClaim,
  workOfRanges,
} from "./recount.ts";
import { findSuspects, type Suspect } from "./suspects.ts";

/** The checks are made again after each such share of a suspect range, since most faults need no more. */
const BATCHES = 16;
/** Workers must start anew for each batch. */
const LEAST_SECONDS_OF_A_BATCH = 0.25;

/** A sound subtotal is whole solutions, and one that is too high by some amount is at least that amount. */
const LIKELIEST_FIRST = [
  ({ thirds }: Subtotal) => thirds % 3n !== 0n,
  ({ thirds }: Subtotal, { excess }: Suspect) => thirds >= excess,
  () => true,
];

/** Changes `combined`, and gives what was wrong. With a `part`, it recounts only that part of the suspects. */
export async function mend(
  combined: Combined,
  { named, part }: { named: Claim[]; part: Part | null },
  engine: Engine,
  options: CountingOptions & PassOptions,
): Promise<WrongClaim[]> {
  const { tally, subtotals, sources } = combined;
  const recounted = byPass(() => new Ledger());
  const mended: WrongClaim[] = [];

  function report(wrong: WrongClaim, holder?: string): void {
    options.onNotice?.(`Found a wrong subtotal: ${describeWrong(combined, wrong, holder)}.`);
    mended.push(wrong);
  }

  async function correct(claims: Claim[], onWork: (work: number) => void = () => undefined): Promise<void> {
    const wrong = await findWrong(tally, claims, engine, onWork);
    for (const claim of claims) recounted[claim.pass].add(claim);
    for (const claim of wrong) {
      report(claim);
      subtotals[claim.pass].correct({ from: claim.from, to: claim.to, thirds: claim.recounted });
    }
    if (wrong.length > 0) combined.tally = addUp(sources, subtotals);
  }

  function nextBatch(suspect: Suspect): Claim[] {
    const { pass } = suspect;
    const plan = tally.plan(pass);
    const own = rangesOfPart(plan.pieces, part);
    const share = plan.workOf(suspect) / BATCHES / (part?.total ?? 1);
    let room = Math.max(share, LEAST_SECONDS_OF_A_BATCH * engine.threads);
    const batch: Claim[] = [];
    for (const isLikely of LIKELIEST_FIRST) {
      for (const row of subtotals[pass].rows(suspect)) {
        if (!isLikely(row, suspect) || !holds(own, row.from) || holds(recounted[pass].entries, row.from))
          continue;
        batch.push({ pass, ...row });
        room -= plan.workOf(row);
        if (room <= 0) break;
      }
      if (batch.length > 0) break;
    }
    return batch;
  }

  const first = inOrder(named.concat(combined.conflicts.map((conflict) => claimOn(combined, conflict))));
  if (first.length > 0) {
    const cost = describeCost(tally, first, engine.threads);
    options.onNotice?.(`Recounting ${listSome(first.map(describePlace))}: ${cost}.`);
    await correct(first);
  }
  for (const conflict of combined.conflicts) {
    const right = claimOn(combined, conflict);
    const [earlier] = conflict.thirds;
    // The recount of a sum does not tell which of them was wrong.
    if (earlier === right.thirds || right.to - right.from > 1) continue;
    const holders = holdersOf(sources, conflict.pass, conflict.piece);
    report(
      { ...right, thirds: earlier, recounted: right.thirds },
      holders[holders.indexOf(conflict.source) - 1],
    );
  }
  let suspects = findSuspects(combined, options);
  if (suspects.length === 0) {
    if (mended.length === 0) options.onNotice?.("No exact check fails, so there is nothing to mend.");
    return mended;
  }
  const own = suspects.flatMap(({ pass, from, to }) =>
    rangesOfPart(tally.plan(pass).pieces, part)
      .map((range) => ({ pass, from: Math.max(from, range.from), to: Math.min(to, range.to) }))
      .filter((range) => range.from < range.to),
  );
  const where = `${part ? "this part of " : ""}${listSome(suspects.map(describePlace))}`;
  options.onNotice?.(
    `Recounting ${where}, until the checks pass: at most ${describeCost(tally, own, engine.threads)}.`,
  );
  const meter = new ProgressMeter(
    { total: workOfRanges(tally, own), expectedPace: engine.expectedPace },
    options.onProgress,
  );
  // The suspects take turns, and one with nothing left to recount drops out.
  while (suspects.length > 0) {
    const [suspect, ...others] = suspects;
    const batch = nextBatch(suspect);
    const before = mended.length;
    await correct(batch, (work) => meter.advance(work));
    if (mended.length > before) suspects = findSuspects(combined, options);
    else suspects = batch.length > 0 ? [...others, suspect] : others;
  }
  meter.finish();
  if (findSuspects(combined, options).length > 0)
    options.onNotice?.(`The recount agrees with all other subtotals in doubt${part ? " in this part" : ""}.`);
  return mended;
}
