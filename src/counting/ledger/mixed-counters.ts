import { NQueensError } from "../../base/support/errors.ts";
import { listSome } from "../../base/support/text.ts";
import { countCommand } from "./advice.ts";
import { formatPart } from "./parts.ts";
import { PASSES, workOfAll } from "./passes.ts";
import type { Tally } from "./tally.ts";

function shareDone(tally: Tally): number {
  const plan = tally.plan("main");
  return workOfAll(plan, tally.ledgers.main.entries) / plan.work || 0;
}

/** Counters number their pieces differently. The advice keeps the counter that has done more of the count. */
export function requireOneCounter(tallies: readonly Tally[], names: readonly string[]): void {
  const counters = [...new Set(tallies.map(({ counter }) => counter))];
  if (counters.length === 1) return;
  const [kept, ...others] = counters
    .map((counter) => {
      const own = tallies.filter((tally) => tally.counter === counter);
      const sources = listSome(names.filter((_, at) => tallies[at].counter === counter));
      return {
        name: counter.name,
        own,
        sources,
        done: own.reduce((sum, tally) => sum + shareDone(tally), 0),
      };
    })
    .sort((a, b) => b.done - a.done);
  const { board, part, ledgers } = others[0].own[0];
  const passes = PASSES.filter((pass) => ledgers[pass].entries.length > 0);
  const command = `${countCommand(board, kept.name, passes, formatPart(part))} --checkpoint NEW-FILE`;
  const shares = [kept, ...others].map(({ name, sources }) => `${name} counted ${sources}`).join(", and ");
  throw new NQueensError(
    "invalid-input",
    `The pieces of different counters cannot be added up: ${shares}. ` +
      `Keep only those of ${kept.name}, and count what is then missing again, as in \`${command}\`.`,
  );
}
