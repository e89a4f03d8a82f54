import { groupDigits } from "../../base/support/text.ts";
import { judge } from "../../problem/check.ts";
import { ambiguous, type Entry, faultOf, type Statement } from "../../text/notation/entry.ts";
import type { EntryStream } from "../../text/notation/read.ts";

/** Whether it takes back the board of this line. A lone "None" or "false" is only what a function returned. */
export const deniesAfter = ({ kind, line, isLate, isLoneWord }: Statement, boardLine: number) =>
  kind === "no-solution" && line >= boardLine + Number(!isLate) && !isLoneWord;

const MAY_BE_FINAL =
  "this may be the final answer, but it is no whole board. If it is not, give the answer's own label as `queenMark`, or use `after` in place of `last`.";

/** A log as if it held only its last board, or the "no solution" that follows it. */
export function lastOnly(log: EntryStream, size: number | undefined): EntryStream {
  let count = 0;
  function* entries(): Generator<Entry> {
    let last: Entry | undefined;
    let [hasWorkArray, hasAnswer] = [false, false];
    for (const entry of log.entries) {
      const n = entry.kind === "board" ? entry.placement.n : 0;
      // An array that is too long, and is printed before the answer as well as after it, is a debugging print.
      const isLong = entry.kind === "board" && entry.notation === "list" && n > (size ?? n);
      hasWorkArray ||= isLong && !hasAnswer;
      hasAnswer ||= n === size;
      if (!(isLong && hasWorkArray && hasAnswer)) last = entry;
      count++;
    }
    if (!last) return;
    const { line } = last;
    const isSolution = last.kind === "board" && judge(last.placement, undefined, 1).valid;
    const isDenial = (statement: Statement) =>
      (statement.n ?? size) === (size ?? statement.n) &&
      (deniesAfter(statement, line) ||
        (statement.count === 0n &&
          statement.line > line &&
          (statement.kind === "total" || (statement.kind !== "number" && !isSolution))));
    const denial = log.statements().findLast(isDenial);
    const fragmentLine = log.fragmentLine();
    if (denial) yield { kind: "none", line: denial.line, isStated: true, n: denial.n };
    else yield fragmentLine && isSolution ? faultOf(ambiguous(fragmentLine, MAY_BE_FINAL)) : last;
  }
  const chosen = () => ({ kind: "format", text: `the last of ${groupDigits(count)} boards` }) as const;
  return {
    ...log,
    entries: entries(),
    notes: () => [...log.notes(), ...(count > 1 ? [chosen()] : [])],
    statements: () => [],
  };
}
