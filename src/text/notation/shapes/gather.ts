// Gathers the runs of neighbouring lines into candidates, and gives each the role that its label or heading names.
import { isBreak, type Run, type Runs } from "../run.ts";
import { Lookahead } from "../scan/lines.ts";
import { countsUp } from "../scan/numbers.ts";
import { labelOf, roleOf } from "../words.ts";
import { gatherColumn, gatherLists, isBare, spelled, withOtherAxis } from "./lists.ts";
import { gatherSquares } from "./squares.ts";

/** A heading holds for the squares below it that are written alike, and after a colon for lists too. */
function roles(): (run: Run) => Run {
  let [heading, isFirst, isUsed]: [Run | undefined, boolean, boolean] = [undefined, true, false];
  return (run) => {
    const { kind, text, context } = run;
    const hasColon = heading && /:\s*$/.test(heading.text);
    if (kind === "text") run.label = labelOf(text);
    if (run.label) run.role = roleOf(run.label, context.settings);
    // A sentence is a title if it comes first, and a remark in a comment. Elsewhere it may be about the squares below.
    const isSentence =
      kind === "text" && / .* /.test(run.label) && run.role !== "blocked" && !/:\s*$/.test(text);
    if (kind === "text" && !(isSentence && run.aside))
      [heading, isUsed] = [isSentence && isFirst ? undefined : run, false];
    else if (kind === "size" || run.entry || (kind === "gap" && (isUsed || isFirst) && !hasColon))
      heading = undefined;
    else if (!isBreak(run) && run.role !== "plain")
      heading = run.role === "blocked" && !run.isInside ? run : undefined;
    else if (!isBreak(run) && heading) {
      const isHeaded =
        kind === "squares" ? !isUsed || heading.style === run.style : hasColon && heading.role !== "blocked";
      if (isHeaded) [run.role, heading.style] = [heading.role, run.style];
      if (isHeaded && kind === "squares" && context.settings.isExact) run.label = heading.label;
    }
    isUsed ||= !isBreak(run);
    isFirst &&= isBreak(run);
    return run;
  };
}

/** The coming run that is no blank or drawn line. */
const below = (runs: Runs) => [0, 1, 2, 3].map((at) => runs.peek(at)).find((run) => run?.kind !== "gap");

/** Whether the numbers count the columns of the grid below. A list that cannot line up with them is a board. */
function isRuler(run: Run, runs: Runs): boolean {
  if (!isBare(run, true) || !countsUp(run.values)) return false;
  const grid = [0, 1, 2, 3]
    .map((at) => runs.peek(at))
    .find((next) => next?.kind !== "gap" && next?.line !== run.line);
  const isIndented = /^[\s,;|]|[ |] \d/.test(run.source);
  if (grid?.entry?.kind !== "board" || grid.entry.notation !== "grid" || grid.aside !== run.aside)
    return false;
  const linesUp = isIndented || (/^[\d\s,;]+$/.test(run.source) && /^[^"']+[ \t,;][^"']+$/.test(grid.source));
  return linesUp && grid.line <= run.line + 1 + Number(isIndented);
}

/** "8 8" above a board is a width and a height, and "8 92" a size and a count. */
function isHead(run: Run, runs: Runs): boolean {
  const next = isBare(run) && run.width === 1 && !run.label && run.role !== "blocked" && below(runs);
  const [first, second] = run.values;
  if (
    !next ||
    isBreak(next) ||
    (isBare(next) && next.kind !== "list" && (first !== second || next.values[0] > 1))
  )
    return false;
  return next.width === first || (first === second && first > 2);
}

function candidatesAt(run: Run, runs: Runs, above: number): Run[] {
  const { kind, style, values, context } = run;
  const { isPuzzle, from = "" } = context.settings;
  if (kind === "number") return gatherColumn(run, runs);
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

export function* gather(source: Iterable<Run>): Generator<Run> {
  const [coming, withRole] = [new Lookahead(source), roles()];
  const runs = new Lookahead((run = coming.next()) => run && withRole(run));
  /** The largest of the lone numbers just above, and the line under a grid that may number its columns again. */
  let above = 0;
  let ruler = "";
  for (let run = runs.next(); run; run = runs.next()) {
    if (isBreak(run)) continue;
    // The same numbers may stand below the grid too.
    const isFoot = run.source === ruler && !run.entry;
    ruler = isRuler(run, runs) ? run.source : run.entry ? ruler : "";
    if (isFoot || (ruler && !run.entry)) continue;
    for (const candidate of run.entry || run.kind === "size" ? [run] : candidatesAt(run, runs, above)) {
      above = candidate.kind === "number" && !candidate.label ? Math.max(above, candidate.values[0]) : 0;
      yield candidate;
    }
  }
}
