// Counts stored subtotals again, for an audit or to mend them.
import { refuseValue } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { counted, formatDuration, listSome } from "../../base/support/text.ts";
import type { Engine } from "../engine.ts";
import type { Combined } from "./combine.ts";
import { describeRange, firstReaching, type Range, type Subtotal, sizeOf } from "./ledger.ts";
import { PASSES, type Pass, workOfAll } from "./passes.ts";
import { comparePlaces, type Tally, toThirds } from "./tally.ts";

export type PassRange = Range & { pass: Pass };

/** A subtotal as the sources give it. */
export type Claim = Subtotal & { pass: Pass };

export type WrongClaim = Claim & { recounted: bigint };

export const describePlace = (range: PassRange) => `${describeRange(range)} of the ${range.pass} pass`;

/** A piece is named by its number in the main pass, or as "check:123". */
export function parsePiece(name: unknown): { pass: Pass; piece: number } {
  const [, word = "main", digits] = /^(?:([a-z]+):)?(\d{1,15})$/.exec(String(name).trim()) ?? [];
  const pass = PASSES.find((each) => each === word);
  if (pass && digits) return { pass, piece: Number(digits) };
  return refuseValue("A piece", "a number from 0, or a pass and a number such as check:12", name);
}

/** The subtotal that holds a piece. */
export function claimOn(
  { tally, subtotals }: Combined,
  { pass, piece }: { pass: Pass; piece: number },
): Claim {
  const [row] = subtotals[pass].rows({ from: piece, to: piece + 1 });
  if (row) return { pass, ...row };
  const { pieces } = tally.plan(pass);
  const why =
    piece < pieces ? "none of the files holds it" : `that pass has ${counted(pieces, "piece")}, from 0`;
  const place = describePlace({ pass, from: piece, to: piece + 1 });
  throw new NQueensError("invalid-argument", `There is no ${place} to recount: ${why}.`);
}

export function inOrder(claims: readonly Claim[]): Claim[] {
  return claims.toSorted(comparePlaces).filter((claim, at, all) => !at || comparePlaces(claim, all[at - 1]));
}

export function workOfRanges(tally: Tally, ranges: readonly PassRange[]): number {
  return ranges.reduce((work, range) => work + tally.plan(range.pass).workOf(range), 0);
}

/** "about 3 min on 8 threads, or 0.1% of a count". The time is the plan's rough estimate. */
export function describeCost(tally: Tally, ranges: readonly PassRange[], threads: number): string {
  const work = workOfRanges(tally, ranges);
  const busy = Math.min(threads, Math.max(1, sizeOf(ranges)));
  const percent = Number(((100 * work) / tally.plan("main").work || 0).toPrecision(2));
  const share = percent > 0 && percent < 0.001 ? "under 0.001" : percent;
  const time = work < busy ? "under a second" : `about ${formatDuration(work / busy)}`;
  return `${time} on ${counted(busy, "thread")}, or ${share}% of a whole count`;
}

/** A single subtotal is that of the last source that holds it, but a sum may be folded from several. */
function authorsOf({ sources }: Combined, claim: Claim): string[] {
  const size = sizeOf([claim]);
  const holders = sources.filter(({ tally }) => sizeOf(tally.ledgers[claim.pass].gaps([claim])) < size);
  return holders.slice(size === 1 ? -1 : 0).map(({ name }) => name);
}

export function describeWrong(combined: Combined, wrong: WrongClaim, holder?: string): string {
  const authors = holder === undefined ? authorsOf(combined, wrong) : [holder];
  const give = `${listSome(authors)} ${authors.length === 1 ? "gives" : "together give"}`;
  return `${give} ${wrong.thirds} thirds for ${describePlace(wrong)}, but a recount gives ${wrong.recounted}`;
}

/** Gives those of the claims, which are in order, that a recount contradicts. */
export async function findWrong(
  tally: Tally,
  claims: readonly Claim[],
  engine: Engine,
  onWork: (work: number) => void,
): Promise<WrongClaim[]> {
  const wrong: WrongClaim[] = [];
  for (const pass of PASSES) {
    const own = claims.filter((claim) => claim.pass === pass);
    if (own.length === 0) continue;
    const plan = tally.plan(pass);
    const found = own.map(() => 0n);
    await engine.count(tally.task(pass), own, workOfAll(plan, own), (range, solutions) => {
      for (const [at, each] of solutions.entries())
        found[firstReaching(own, range.from + at)] += toThirds(each);
      onWork(plan.workOf(range));
    });
    for (const [at, claim] of own.entries())
      if (claim.thirds !== found[at]) wrong.push({ ...claim, recounted: found[at] });
  }
  return wrong;
}
