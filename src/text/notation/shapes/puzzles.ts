// A puzzle's text must be accounted for, so nothing beside its board is a stray but the numbers that head it.
import { queenCount } from "../../../problem/placement.ts";
import { faultOf } from "../entry.ts";
import { manyStars } from "../formats/rules-line.ts";
import { askAbout } from "../marks.ts";
import { type Run, sizeIn } from "../run.ts";
import { asOnlyBoard, isFar, isFrom, isWhole } from "./strays.ts";

const NUMBER_BELOW =
  "this number below a board may be a size or other text. Leave it out, or write it as n = 8.";
const OF_THE_GRID = 'these squares may belong to the grid. If they are other text, give `from: "grid"`.';
const FLAWED_GRID =
  'this may be a grid with a flaw. If each line is a board, give `from: "list"` or `from: "sizes"`.';

const isBoard = ({ kind, style, isInside }: Run) =>
  /list|squares|entry/.test(kind) && !/batch|loose/.test(style) && (!isInside || kind === "squares");

/** A list that repeats a column, or a size that repeats a digit, is like a row of regions or of other numbers. */
function isLikeRow({ kind, values, text, label, context }: Run): boolean {
  if (label || context.settings.from || values.length > 100) return false;
  if (kind === "number") return /^0\d/.test(text) || (text.length > 3 && /([1-9])\1/.test(text));
  return kind === "list" && values.some((value, at) => value > 0 && values.indexOf(value) < at);
}

/** A lone number among boards heads the next one: as its size, or as the number of boards or of stars. */
function headingNumber(runs: readonly Run[], at: number): Run | undefined {
  const [run, next] = [runs[at], runs.slice(at + 1, at + 5).find(({ kind }) => kind !== "number")];
  const [number] = run.values;
  if (!next) return number === 0 ? undefined : run.ambiguous(NUMBER_BELOW);
  const hasRegions = next.entry?.kind === "board" && next.entry.placement.rules?.regions;
  if (!hasRegions || number < 2 || 2 * number > next.width + 1) return undefined;
  const isCount =
    !/number|size/.test(runs[at - 1]?.kind) && runs.filter(({ entry }) => entry).length === number;
  return isCount ? undefined : run.with({ kind: "fault", entry: faultOf(manyStars(run.line)) });
}

function accounted(run: Run, hasGrid: boolean): Run | undefined {
  const { kind, style, width, spread, context, role, label } = run;
  const hasQueens = run.entry?.kind === "board" && queenCount(run.entry.placement) > 0;
  if (hasQueens && role === "blocked" && !/Q/i.test(run.source)) return run.ambiguous(askAbout("1"));
  if (kind === "size" || (kind === "entry" && width !== 1)) return run;
  const isDeclared = /\w ?\[\d+\]\[\d+\]/.test(run.source);
  const isRemark = style === "loose" || isDeclared || (kind === "fault" && run.size === 1 && run.isInside);
  if (hasGrid && (isRemark || !isFrom(run))) return undefined;
  if (hasGrid && kind === "squares" && width > 0 && !sizeIn(context)) return run.ambiguous(OF_THE_GRID);
  if (kind === "list" && role === "blocked")
    return run.unreadable("write blocked squares as pairs, like (1,2).");
  const isPartial = kind === "list" && style !== "digits" && !isFar(run) && !spread.isPermutation;
  const isOnBoard = style === "loose" && spread.max <= (sizeIn(context) ?? 0);
  if ((isPartial && role === "unknown" && label) || isOnBoard) return run.ambiguous(askAbout(label));
  return isWhole(run) ? run : asOnlyBoard(run, context.notes.skipped > 0);
}

/** A size or a line of rules heads the board below it. One of each belong together, in either order. */
function isHeading({ kind, style, size }: Run, next?: Run, third?: Run): boolean {
  if (kind !== "size" || style === "batch" || !next) return false;
  return (
    next.kind !== "size" ||
    size === undefined ||
    (next.style !== style && (style === "grid" || third?.kind !== "size"))
  );
}

/** A size must be that of the grid below it, and rules must stand above their board. */
function misplaced(run: Run, at: number, all: readonly Run[]): Run | undefined {
  const [{ kind, style, size, context }, next] = [run, all[at + 1]];
  if (kind !== "size" || style === "batch") return undefined;
  if (style === "grid" && !next && !context.header?.n && all[at - 1] && all[at - 1].kind !== "size")
    return run.unreadable("these rules have no board below them. Put them above their board.");
  const isOther =
    style === "" &&
    next?.style === "grid" &&
    next.kind === "entry" &&
    next.line <= run.line + 1 &&
    next.width !== size;
  return isOther && !context.header
    ? run.unreadable(`the size is ${size}, but the board below has ${next.width} rows.`)
    : undefined;
}

export function puzzlesIn(candidates: readonly Run[]): Run[] {
  const runs = candidates.filter(({ aside, kind }) => !aside || (aside === "code" && kind === "entry"));
  const rows = runs.filter(isLikeRow);
  const hasBoards = runs.some(isBoard);
  const hasGrid = runs.some(({ kind, width }) => kind === "entry" && width > 1);
  if ((rows[1] && runs[2]) || (rows[0]?.kind === "list" && hasGrid)) return [rows[0].ambiguous(FLAWED_GRID)];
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
  const fault =
    all.find(({ kind, style }) => kind === "fault" && style !== "batch") ?? all.map(misplaced).find(Boolean);
  return fault ? [fault] : all.filter((run, at) => !isHeading(run, all[at + 1], all[at + 2]));
}
