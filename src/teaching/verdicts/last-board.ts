import { groupDigits } from "../../base/support/text.ts";
import { judge } from "../../problem/check.ts";
import type { Entry } from "../../text/notation/entry.ts";
import type { EntryStream } from "../../text/notation/read.ts";

const isSolution = (entry?: Entry) => entry?.kind === "board" && judge(entry.placement, undefined, 1).valid;

/** A log as if it held only its last board. What it says in words counts only if that board is no solution. */
export function lastOnly(log: EntryStream): EntryStream {
  let count = 0;
  function* entries(): Generator<Entry> {
    let last: Entry | undefined;
    for (const entry of log.entries) {
      // After a solution, numbers under another label may be statistics. Before one, they are the search's steps.
      const isStep =
        entry.kind === "board" && entry.doubt && !isSolution(last) && !(last?.kind === "board" && last.doubt);
      last = isStep ? { ...entry, doubt: undefined } : entry;
      count++;
    }
    if (!last) return;
    const verdict = log.statements().findLast(({ kind }) => kind !== "number");
    const isGivenUp = verdict?.count === 0n && verdict.line > last.line;
    yield isGivenUp && !isSolution(last)
      ? { kind: "none", line: verdict.line, isStated: true, n: verdict.n }
      : last;
  }
  const chosen = () => ({ kind: "format", text: `the last of ${groupDigits(count)} boards` }) as const;
  return {
    entries: entries(),
    notes: () => [...log.notes(), ...(count > 1 ? [chosen()] : [])],
    statements: () => [],
  };
}
