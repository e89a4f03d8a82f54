// A puzzle's text must be accounted for, so nothing beside its board is a stray but the numbers that head it.
import { faultOf } from "../entry.ts";
import { manyStars } from "../formats/rules-line.ts";
import { askAbout } from "../marks.ts";
import { type Run, sizeIn } from "../run.ts";
import { asOnlyBoard, isFar, isFrom, isWhole } from "./strays.ts";

const isBoard = ({ kind, style, isInside }: Run) =>
  /list|squares|entry/.test(kind) && !/batch|loose/.test(style) && (!isInside || kind === "squares");

/** A lone number among boards heads the next one: as its size, or as the number of boards or of stars. */
function headingNumber(runs: readonly Run[], at: number): Run | undefined {
  const [run, next] = [runs[at], runs.slice(at + 1, at + 5).find(({ kind }) => kind !== "number")];
  const [number] = run.values;
  const mayBeStars =
    next?.entry?.kind === "board" &&
    next.entry.placement.rules?.regions &&
    number > 1 &&
    2 * number <= next.width + 1;
  if (
    mayBeStars &&
    (/number|size/.test(runs[at - 1]?.kind) || runs.filter(({ entry }) => entry).length !== number)
  )
    return run.with({ kind: "fault", entry: faultOf(manyStars(run.line)) });
  if (next || number === 0) return undefined;
  return run.ambiguous(
    "this number below a board may be a size or other text. Leave it out, or write it as n = 8.",
  );
}

function accounted(run: Run, hasGrid: boolean): Run | undefined {
  const { kind, style, width, spread, context, role, label } = run;
  if (kind === "size" || (kind === "entry" && width !== 1)) return run;
  if (hasGrid && (style === "loose" || !isFrom(run) || (kind === "fault" && run.size === 1 && run.isInside)))
    return undefined;
  if (hasGrid && kind === "squares" && width > 0 && !sizeIn(context))
    return run.ambiguous(
      'these squares may belong to the grid. If they are other text, give `from: "grid"`.',
    );
  if (kind === "list" && role === "blocked")
    return run.unreadable("write blocked squares as pairs, like (1,2).");
  const isOddList =
    kind === "list" &&
    role === "unknown" &&
    label &&
    style !== "digits" &&
    !isFar(run) &&
    !spread.isPermutation;
  if (isWhole(run) && !isOddList) return run;
  if (isOddList || (style === "loose" && spread.max <= (sizeIn(context) ?? 0)))
    return run.ambiguous(askAbout(label));
  return asOnlyBoard(run, context.notes.skipped > 0);
}

export function puzzlesIn(candidates: readonly Run[]): Run[] {
  const runs = candidates.filter(({ aside, kind }) => !aside || (aside === "code" && kind === "entry"));
  const [hasBoards, hasGrid] = [
    runs.some(isBoard),
    runs.some(({ kind, width }) => kind === "entry" && width > 1),
  ];
  function kept(run: Run, at: number): Run | undefined {
    if (run.kind !== "number") return accounted(run, hasGrid);
    if (run.label || run.isInside) return undefined;
    return hasBoards
      ? headingNumber(runs, at)
      : run.with({ kind: "size", size: run.values[0], style: "batch" });
  }
  const all = runs.flatMap((run, at) => kept(run, at) ?? run.context.notes.skip(run.line));
  // Comments are read only if the rest of the text has no board.
  if (!all[0] && candidates.some(({ aside }) => aside === "comment"))
    return puzzlesIn(
      candidates.map((run) => (run.aside === "comment" ? run.with({ aside: undefined }) : run)),
    );
  // The squares around a fault may be the rest of its puzzle. A line of a batch is a puzzle by itself.
  const fault = all.find(({ kind, style }) => kind === "fault" && style !== "batch");
  // A size or a line of rules heads the board below it. One of each belong together, in either order.
  const isHeading = ({ kind, style, size }: Run, next?: Run) =>
    kind === "size" &&
    style !== "batch" &&
    next &&
    (next.kind !== "size" || size === undefined || (next.style === "grid") !== (style === "grid"));
  return fault ? [fault] : all.filter((run, at) => !isHeading(run, all[at + 1]));
}
