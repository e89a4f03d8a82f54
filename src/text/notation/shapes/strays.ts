// Settles the size of a text's boards, and so which candidates are boards and which are other text.
import { quote } from "../../../base/support/text.ts";
import { queenCount } from "../../../problem/placement.ts";
import { wantedOf } from "../../../problem/problem.ts";
import { ambiguous, unreadable } from "../entry.ts";
import { manyStars } from "../formats/rules-line.ts";
import { askAbout } from "../marks.ts";
import { type Context, type Run, sizeIn } from "../run.ts";
import { countsUp, fitsItself, isPermutation, spreadOf, unzip } from "../scan/numbers.ts";
import { stemOf } from "./gather.ts";

/** Candidates wait for the boards after them: a few once a board is known, and many until then. */
const HELD = { few: 256, values: 1_000_000, many: 250_000 };

/** The number of entries that the question, or a stated size, asks of this run. */
function askedOf({ context, shape, size }: Run): number | undefined {
  const { puzzle } = context;
  return puzzle?.rules ? (shape === "squares" ? wantedOf(puzzle) : puzzle.n) : (size ?? sizeIn(context));
}

/** Whether most of its numbers are far too large for a board. */
function isFar(run: Run): boolean {
  const limit =
    2 * Math.max(run.width, sizeIn(run.context) ?? run.size ?? run.above, run.shape === "squares" ? 4 : 0);
  return (
    spreadOf(run.values).max > limit &&
    2 * run.values.filter((value) => value > limit).length >= run.values.length + Number(run.shape === "list")
  );
}

/** Digits run together, and two numbers in each of some sentences, are most often something else. */
const isFaint = ({ style, values, width }: Run) =>
  style === "digits"
    ? !isPermutation(values) || width < 4
    : style === "loose" && !(width > 3 && countsUp(unzip(values).firsts) && spreadOf(values).max <= width);

/** 2 for what is surely a whole board, 1 for what has the shape of one, and 0 for a fragment. */
function wholeness(run: Run): number {
  const { shape, values, width, context, place, entry } = run;
  if (shape === "entry")
    return width === 1 &&
      run.style === "grid" &&
      entry?.kind === "board" &&
      entry.notation === "grid" &&
      sizeIn(context) !== 1
      ? 0
      : 2;
  if ((shape !== "list" && shape !== "squares") || isFaint(run) || width === 0) return 0;
  if (run.style === "batch") return 2;
  const isSure = shape === "list" ? run.isPermutation && !countsUp(values) : spreadOf(values).max <= width;
  if (
    width === askedOf(run) &&
    (width > 3 || place === "alone") &&
    (isSure || (!isFar(run) && spreadOf(values).max >= 0))
  )
    return 2;
  if (width < 4 || !(isSure || fitsItself(values)) || (!isSure && place === "inside" && run.style === ""))
    return 0;
  const isFree =
    context.settings.size === undefined && !context.puzzle && !/digits|loose|indexed/.test(run.style);
  return isSure && isFree ? 2 : 1;
}

/** The sizes of some whole boards, and the labels that they have in each notation. */
class Boards {
  readonly sizes = new Set<number>();
  readonly labels = new Map<string, Set<string>>();
  readonly listStyles = new Set<string>();

  add(run: Run): void {
    this.sizes.add(run.width);
    const labels = this.labels.get(run.style) ?? new Set();
    if (labels.size < 100) this.labels.set(run.style, labels.add(stemOf(run)));
    if (run.shape === "list") this.listStyles.add(run.style);
  }
}

function notationOf({ shape, style, entry }: Run): string {
  if (entry?.kind === "board") return entry.notation;
  return shape === "list" ? "list" : /chess|asp|batch/.test(style) ? style : "pairs";
}

/** Whether the run is written as `from` says. JSON, CSV and MiniZinc data hold several notations. */
function isFrom(run: Run, from = run.context.settings.from): boolean {
  if (from === undefined || run.entry?.kind === "error" || run.entry?.kind === "unsolved") return true;
  const notation = notationOf(run);
  if (from === "json" || from === "dzn")
    return (
      notation === from ||
      run.style === "[" ||
      (from === "json" && /grid|named|indexed/.test(run.style) && notation !== "fen")
    );
  if (from === "csv") return notation === "grid" || (!run.entry && /^(|named)$/.test(run.style));
  return notation === from || (/pairs|blocked/.test(from) && /pairs|batch/.test(notation));
}

/** Beside no whole board, a fragment is the text's placement if it stands by itself. */
function asOnlyBoard(run: Run, hasText: boolean): Run | undefined {
  const { shape, values, width, line, label, place, style, context } = run;
  const { settings } = context;
  if (shape === "fault")
    return run.size === undefined || place !== "inside" || settings.isExact || (run.size ?? 0) > 3
      ? run
      : undefined;
  if (style === "loose")
    return settings.isPuzzle && spreadOf(values).max <= (sizeIn(context) ?? 0)
      ? run.failing(askAbout(label, line))
      : undefined;
  const stands =
    place === "alone" ||
    (shape === "squares" && (settings.isExact || (place === "last" && (width > 1 || run.role === "queens"))));
  if (width > 0 && (!stands || (label && context.notes.isProgram))) return undefined;
  // Two small numbers alone can only be a board of size 2.
  if (
    width === 1 &&
    shape === "squares" &&
    /^\[?$/.test(style) &&
    !label &&
    spreadOf(values).max <= 2 &&
    (run.size ?? sizeIn(context) ?? (run.above || 2)) === 2
  )
    return run.with({ shape: "list" });
  const isLone = width === 1 && spreadOf(values).max <= 1 && (sizeIn(context) ?? run.size) === undefined;
  if (isLone && (hasText || label !== "") && !settings.from)
    return shape === "entry"
      ? run.failing(
          ambiguous(line, "one mark amid other text may be no board. If it is one, give `size: 1`."),
        )
      : undefined;
  if (
    (style === "digits" && (label || hasText || width < 4)) ||
    (style === "indexed" && !sizeIn(context) && !fitsItself(unzip(values).seconds))
  )
    return undefined;
  if (run.role === "unknown" && !settings.isPuzzle && spreadOf(values).max > (sizeIn(context) ?? Infinity))
    return undefined;
  if (!isFar(run) || settings.from || (shape === "squares" && !label)) return run;
  return label && !settings.isPuzzle
    ? undefined
    : run.failing(
        ambiguous(line, "these numbers are too large for so short a list. If it is a board, give `size`."),
      );
}

/** Beside whole boards, a candidate counts if it has their size, or stands among them in their own notation. */
function amongBoards(run: Run, { sizes, labels, listStyles }: Boards, isTrace: boolean): Run | undefined {
  const { shape, style, values, width, place } = run;
  if ((shape === "fault" && !run.size) || (shape === "squares" && width === 0)) return run;
  const hasLabel = (
    style === "indexed" && run.label && width === 1 ? [...labels.values()] : [labels.get(style)]
  ).some((each) => each?.has(stemOf(run)));
  const isOwn = hasLabel && place !== "inside";
  if (
    sizes.has(width) &&
    (width > 3 || place === "alone") &&
    (isOwn ||
      !(
        isFar(run) ||
        isFaint(run) ||
        (shape === "list" && spreadOf(values).max < 0 && style === "" && !listStyles.has(""))
      ))
  )
    return run;
  if (style === "digits" && sizes.has(width) && labels.has(style)) return run.with({ isDoubted: true });
  // The last word of a label may be a number, as in "Team 7".
  const hasLead =
    shape === "list" &&
    style === "" &&
    (place !== "alone" || values[0] < 0) &&
    sizes.has(width - 1) &&
    width > 4;
  if (hasLead && fitsItself(values.slice(1)) && !isPermutation(values)) return run.with({ isDoubted: true });
  const isOffByOne = sizes.has(width - 1) || sizes.has(width + 1);
  const isNear = isOffByOne && labels.has(style) && place !== "inside" && !isFaint(run);
  const isDistinct =
    shape !== "list" || (new Set(values).size === width && spreadOf(values).max <= width + 1);
  const isShort = width < Math.max(...sizes);
  if (
    (isTrace && isShort) ||
    isFar(run) ||
    (shape === "list" && width < 2) ||
    style === "loose" ||
    shape === "entry"
  )
    return undefined;
  if (shape === "fault" && style === "grid" && place === "inside") return undefined;
  // A label may have spoilt the first or the last of a board's squares.
  const isSpoilt =
    isOffByOne &&
    shape === "squares" &&
    width > 2 &&
    countsUp(unzip(values).firsts.map((row) => row - values[0]));
  if (!isOwn && !(isNear && isDistinct && width > 2))
    return isSpoilt ? run.with({ isDoubted: true }) : undefined;
  return shape === "squares" && width === 1 && listStyles.has(style) ? run.with({ shape: "list" }) : run;
}

/** A puzzle's text must be accounted for, so nothing beside its board is a stray but the numbers that head it. */
function inPuzzle(runs: Run[]): Run[] {
  const kept = runs.filter((run) => !run.aside || (run.aside === "code" && run.shape === "entry"));
  const hasBoards = kept.some(
    ({ shape, style, place }) =>
      /list|squares|entry/.test(shape) &&
      !/batch|loose/.test(style) &&
      (place === "alone" || shape === "squares"),
  );
  const hasGrid = kept.some((run) => run.shape === "entry" && run.width > 1);
  const all = kept.flatMap((run, at): Run | never[] => {
    const { shape, values, line, context, role, label } = run;
    const { from } = context.settings;
    if (shape === "size" || (shape === "entry" && run.width !== 1)) return run;
    if (shape === "number") {
      if (label || run.place !== "alone") return context.notes.skip(line);
      if (!hasBoards) return run.with({ shape: "size", size: values[0], isClosed: true, style: "batch" });
      const next = kept.slice(at + 1, at + 5).find((each) => each.shape !== "number");
      const hasRegions = next?.entry?.kind === "board" && next.entry.placement.rules?.regions;
      const isStars =
        hasRegions &&
        values[0] > 1 &&
        2 * values[0] <= next.width + 1 &&
        (kept[at - 1]?.shape === "number" ||
          kept[at - 1]?.shape === "size" ||
          kept.filter(({ entry }) => entry).length !== values[0]);
      if (isStars) return run.failing(manyStars(line));
      return next || values[0] === 0
        ? context.notes.skip(line)
        : run.failing(
            ambiguous(
              line,
              "this number below a board may be a size or other text. Leave it out, or write it as n = 8.",
            ),
          );
    }
    if (
      hasGrid &&
      (run.style === "loose" ||
        (from && !isFrom(run)) ||
        (run.style === "grid" && run.size === 1 && run.place === "inside"))
    )
      return context.notes.skip(line);
    if (hasGrid && shape === "squares" && run.width > 0 && !sizeIn(context))
      return run.failing(
        ambiguous(line, 'these squares may belong to the grid. If they are other text, give `from: "grid"`.'),
      );
    if (
      shape === "list" &&
      (role === "blocked" ||
        (role === "unknown" && label && run.style !== "digits" && !isFar(run) && !isPermutation(values)))
    )
      return run.failing(
        role === "blocked"
          ? unreadable(line, "write blocked squares as pairs, like (1,2).")
          : askAbout(label, line),
      );
    return (
      (wholeness(run) > 0 ? run : asOnlyBoard(run, context.notes.skipped > 0)) ?? context.notes.skip(line)
    );
  });
  // The squares around a fault may be the rest of its puzzle. A line of a batch is a puzzle by itself.
  const fault = all.find(({ shape, style }) => shape === "fault" && style !== "batch");
  return fault ? [fault] : all;
}

export function* withoutStrays(
  candidates: Iterable<Run>,
  { settings, notes, puzzle }: Context,
): Generator<Run> {
  const [shaped, sure] = [new Boards(), new Boards()];
  /** The notations in which a list grows entry by entry, as a search prints it. */
  const traces = new Set<string>();
  const latest = new Map<string, Run>();
  const keyOf = (run: Run) => `${run.style} ${stemOf(run)}`;
  const comments: Run[] = [];
  let held: [Run, number][] = [];
  let [values, hasBoards] = [0, false];

  function decided(run: Run, whole: number): Run | undefined {
    const boards = sure.sizes.size > 0 ? sure : shaped;
    const { shape, entry, aside } = run;
    if (shape === "size") return run;
    if (shape === "number") return undefined;
    const isMarked = (settings.queenMark?.length ?? 0) > 2 && run.role === "unknown" && !entry;
    // An answer may repeat its puzzle's regions.
    const isEcho =
      entry?.kind === "board" &&
      puzzle?.rules?.regions &&
      entry.placement.rules?.regions &&
      queenCount(entry.placement) === 0;
    if (isMarked || isEcho) return undefined;
    if (aside)
      return run.width > 3 && !settings.isExact && boards.sizes.has(run.width)
        ? amongBoards(run, boards, false)?.with({ isDoubted: true })
        : undefined;
    if (!isFrom(run))
      return whole > 0 || !boards.sizes.size
        ? run.failing(unreadable(run.line, `this is not written as ${settings.from}, which \`from\` names.`))
        : undefined;
    if (
      run.flank &&
      !settings.from &&
      (spreadOf(run.values).max === run.width + 1 ||
        (boards.sizes.has(run.width + 1) && boards.labels.get("")?.has("") && run.width > 2))
    )
      return run.failing(
        unreadable(
          run.line,
          `this looks like a board, but ${quote(run.flank)} does not belong in one. If it is a label, give \`from: "list"\`.`,
        ),
      );
    const isTrace = traces.size > 0 && traces.has(keyOf(run));
    if ((whole === 2 && !isTrace) || (settings.from === "list" && run.place === "alone" && !run.label))
      return run;
    if (boards.sizes.size > 0) return amongBoards(run, boards, isTrace);
    return isTrace && notes.statements.some(({ count }) => count === 0n)
      ? undefined
      : asOnlyBoard(run, notes.hasProse);
  }

  function* release(): Generator<Run> {
    for (const [run, whole] of held) {
      const kept = decided(run, whole);
      const isInSentence =
        kept?.style === ""
          ? kept.shape === "list" && kept.place === "inside" && kept.label !== ""
          : kept?.style === "loose" ||
            (kept?.style === "digits" && !sure.labels.has("digits") && sure.sizes.size > 0);
      hasBoards ||= kept !== undefined && kept.shape !== "size";
      if (
        kept?.role === "unknown" &&
        kept.shape === "list" &&
        !isPermutation(kept.values) &&
        sure.sizes.size > 0
      )
        notes.assume(
          kept.line,
          `the numbers after ${quote(kept.label)} as a board (else give the boards' own label as \`queenMark\`)`,
        );
      if (kept) yield isInSentence && !settings.from ? kept.with({ isDoubted: true }) : kept;
      else
        notes.skip(
          run.line,
          run.shape === "number" && !run.label && run.place === "alone" ? run.values[0] : -1,
        );
      if (!hasBoards && run.aside === "comment" && comments.length < HELD.many)
        comments.push(run.with({ aside: undefined }));
    }
    [held, values] = [[], 0];
  }

  if (settings.isPuzzle) {
    const runs = [...candidates];
    const all = inPuzzle(runs);
    return yield* all.some(({ shape, isClosed }) => shape !== "size" || isClosed)
      ? all
      : inPuzzle(runs.map((run) => (run.aside === "comment" ? run.with({ aside: undefined }) : run)));
  }
  for (const run of candidates) {
    const whole = run.aside ? 0 : wholeness(run);
    if (whole > 0) (whole > 1 ? sure : shaped).add(run);
    const earlier = latest.size > 0 ? latest.get(keyOf(run)) : undefined;
    if (
      earlier &&
      run.values.length > earlier.values.length &&
      run.values.length <= 2 * earlier.values.length &&
      earlier.values.every((value, at) => value === run.values[at])
    )
      traces.add(keyOf(run));
    if (earlier) latest.delete(keyOf(run));
    if (run.values.length <= 2 && run.values.length > 0 && run.shape !== "number" && latest.size < 100)
      latest.set(keyOf(run), run);
    values += run.values.length + run.width;
    const count = held.push([run, whole]);
    if (count > HELD.many && traces.size > 0)
      held = held.filter(([each, isWhole]) => isWhole || !traces.has(keyOf(each)));
    if (
      sure.sizes.size > 0
        ? count >= HELD.few || values > HELD.values
        : held.length > HELD.many / 2 && count > HELD.many
    )
      yield* release();
  }
  // A text that is one digit is the board of size 1, or a count of no solutions.
  const [[only] = []] = held.filter(([run]) => run.shape !== "size");
  if (
    only?.shape === "number" &&
    !only.aside &&
    !hasBoards &&
    !notes.hasProse &&
    held.filter(([run]) => !run.aside).length === 1
  ) {
    if (only.values[0] === (settings.base ?? 1) || settings.from === "list")
      return yield only.with({ shape: "list" });
    if (only.values[0] === 0)
      return void notes.statements.push({ kind: "total", line: only.line, count: 0n });
  }
  yield* release();
  if (!hasBoards && comments[0] && !notes.isProgram)
    yield* withoutStrays(comments, { settings, notes, puzzle });
}
