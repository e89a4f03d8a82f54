// Gathers the runs of neighbouring lines into candidates.
import { isBreak, type Run, type Runs } from "../run.ts";
import { Lookahead } from "../scan/lines.ts";
import { countsUp } from "../scan/numbers.ts";
import { gatherColumn, gatherLists, isBare, spelled, withOtherAxis } from "./lists.ts";
import { gatherSquares } from "./squares.ts";

/** The first run below the line of `run` that is no blank or drawn line. */
const below = ({ line }: Run, runs: Runs) =>
  [0, 1, 2, 3].map((at) => runs.peek(at)).find((next) => next?.kind !== "gap" && next?.line !== line);

/** Whether the numbers count the columns of the grid below. A list that cannot line up with them is a board. */
function isRuler(run: Run, runs: Runs): boolean {
  const grid = isBare(run, true) && countsUp(run.values) ? below(run, runs) : undefined;
  if (grid?.entry?.kind !== "board" || grid.entry.notation !== "grid" || grid.aside !== run.aside)
    return false;
  const isIndented = /^[\s,;|]|[ |] \d/.test(run.source);
  const linesUp = isIndented || (/^[\d\s,;]+$/.test(run.source) && /^[^"']+[ \t,;][^"']+$/.test(grid.source));
  return linesUp && grid.line <= run.line + 1 + Number(isIndented);
}

/** "8 8" above a board is a width and a height, and "8 92" a size and a count. */
function isHead(run: Run, runs: Runs): boolean {
  const next = isBare(run) && run.width === 1 && !run.label && run.role !== "blocked" && below(run, runs);
  if (!next || isBreak(next)) return false;
  const [first, second] = run.values;
  const isSquare = first === second && first > 2;
  return isBare(next) && next.kind !== "list"
    ? isSquare && next.values[0] <= 1
    : isSquare || next.width === first;
}

function candidatesAt(run: Run, runs: Runs, above: number, heading: string): Run[] {
  const { kind, style, values, context } = run;
  const { isPuzzle, from = "" } = context.settings;
  if (kind === "number") return gatherColumn(run, runs, heading);
  if (kind === "list") {
    const both = run.label || run.text ? withOtherAxis(run, runs) : undefined;
    const isOpen = isBare(run) && (isPuzzle || from || !run.spread.isPermutation || countsUp(values));
    return both || !isOpen ? [both ?? run] : gatherLists(run, runs);
  }
  if (isHead(run, runs)) return Array.from(values, (value) => run.with({ kind: "number", values: [value] }));
  // "Solution 1: 2413" is no entry of a large board.
  const isSpelled = (each?: Run) =>
    each?.style === "indexed" && each.values[0] < 999 && each.text[3] && spelled(each);
  const digits = run.width === 1 && isSpelled(run);
  if (digits && (runs.peek()?.style !== style || isSpelled(runs.peek()))) return [digits];
  return isBare(run) && /batch|sizes/.test(from) ? gatherLists(run, runs) : gatherSquares(run, runs, above);
}

const asBlocked = (run: Run) =>
  run.kind === "squares" && run.role === "plain"
    ? run.with({ values: [], blocked: [...run.blocked, ...run.values] })
    : run;

export function* gather(source: Iterable<Run[]>): Generator<Run[]> {
  const runs = new Lookahead(source);
  /** The largest of the lone numbers just above, and the line of column numbers, which may follow its grid too. */
  let [above, ruler, lastText] = [0, "", ""];
  function candidatesOf(run: Run): Run[] | undefined {
    const heading = lastText;
    lastText = run.kind === "text" ? run.text : "";
    if (isBreak(run)) return undefined;
    const { from } = run.context.settings;
    const isFoot = run.source === ruler && !run.entry;
    ruler = isRuler(run, runs) ? run.source : run.entry ? ruler : "";
    if (isFoot || (ruler && !run.entry)) return undefined;
    const candidates = run.entry || run.kind === "size" ? [run] : candidatesAt(run, runs, above, heading);
    for (const { kind, label, values } of candidates)
      above = kind === "number" && !label ? Math.max(above, values[0]) : 0;
    return from === "blocked" ? candidates.map(asBlocked) : candidates;
  }
  for (const batch of runs.batches(candidatesOf)) yield batch.flat();
}
