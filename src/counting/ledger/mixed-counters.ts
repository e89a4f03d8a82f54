import { NQueensError } from "../../base/support/errors.ts";
import { listSome } from "../../base/support/text.ts";
import { isConstrained } from "../../problem/board.ts";
import { formatPart } from "./parts.ts";
import { workOfAll } from "./passes.ts";
import type { Tally } from "./tally.ts";

function shareDone(tally: Tally): number {
  const plan = tally.plan("main");
  return workOfAll(plan, tally.ledgers.main.entries) / plan.work || 0;
}

/** Counters number their pieces differently. The advice keeps the counter that has done more of the count. */
export function requireOneCounter(tallies: readonly Tally[], names: readonly string[]): void {
  const counters = [...new Set(tallies.map(({ counter }) => counter))];
  if (counters.length === 1) return;
  const [kept, other] = counters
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
  const { board, part } = other.own[0];
  const flags = `--method ${kept.name}${part ? ` --part ${formatPart(part)}` : ""} --checkpoint NEW-FILE`;
  const command = `nqueens count ${isConstrained(board) ? "BOARD" : board.n} ${flags}`;
  throw new NQueensError(
    "invalid-input",
    `The pieces of two counters cannot be added up: ${kept.name} counted ${kept.sources}, and ${other.name} counted ${other.sources}. ` +
      `Leave out the latter, and count what is then missing again, as in \`${command}\`.`,
  );
}
