// Narrows a failed check down to the pieces that may be to blame.
import { orNothing } from "../../base/support/errors.ts";
import { publishedCount } from "../../problem/published.ts";
import type { Combined } from "./combine.ts";
import { type PassOptions, passesFor } from "./passes.ts";
import type { PassRange } from "./recount.ts";
import type { Subtotals } from "./subtotals.ts";
import { toThirds } from "./tally.ts";
import { isCountedTwice, totalOf } from "./totals.ts";

export interface Suspect extends PassRange {
  /** How far its thirds exceed what they should be, if something else tells that. */
  excess: bigint;
}

/** The thirds below each of some ascending pieces. A piece within a folded sum has none. */
function thirdsBelow(subtotals: Subtotals, pieces: readonly number[]): (bigint | undefined)[] {
  let [thirds, reached] = [0n, 0];
  return pieces.map((piece) => {
    for (const row of subtotals.rows({ from: reached, to: piece })) {
      thirds += row.thirds;
      reached = row.to;
    }
    return reached === piece ? thirds : undefined;
  });
}

/** Both passes cut each stratum their own way, but must find the same solutions in it. */
export function differingStrata({ tally, subtotals }: Combined): Suspect[] {
  if (tally.missing("main").length > 0 || !isCountedTwice(tally)) return [];
  const [main, check] = (["main", "check"] as const).map((pass) => {
    const plan = tally.plan(pass);
    const ends = plan.stratumEnds?.() ?? [plan.pieces];
    return { ends, below: thirdsBelow(subtotals[pass], ends) };
  });
  const suspects: Suspect[] = [];
  let last = { main: 0, check: 0, lead: 0n };
  for (const [at, below] of main.below.entries()) {
    const other = check.below[at];
    if (below === undefined || other === undefined) continue;
    const next = { main: main.ends[at], check: check.ends[at], lead: below - other };
    const excess = next.lead - last.lead;
    if (excess !== 0n) {
      suspects.push({ pass: "main", from: last.main, to: next.main, excess });
      suspects.push({ pass: "check", from: last.check, to: next.check, excess: -excess });
    }
    last = next;
  }
  return suspects.filter(({ from, to }) => from < to);
}

/** Gives none if the count is unfinished, or passes every exact check. */
export function findSuspects(combined: Combined, { fundamental }: PassOptions): Suspect[] {
  const { tally } = combined;
  const published = publishedCount(tally.board);
  const excessOf = (pass: PassRange["pass"]) =>
    published === undefined || pass === "symmetric"
      ? undefined
      : tally.ledgers[pass].thirds - toThirds(published);
  const differing = differingStrata(combined);
  // A published count clears the pass that agrees with it.
  const blamed = differing.filter(({ pass }) => excessOf(pass) !== 0n);
  if (differing.length > 0) return blamed.length > 0 ? blamed : differing;
  const passes = passesFor({ fundamental });
  if (passes.some((pass) => tally.missing(pass).length > 0)) return [];
  if (orNothing(() => totalOf(tally, { fundamental })) !== undefined) return [];
  return passes
    .filter((pass) => excessOf(pass) !== 0n)
    .map((pass) => ({ pass, from: 0, to: tally.plan(pass).pieces, excess: excessOf(pass) ?? 0n }));
}
