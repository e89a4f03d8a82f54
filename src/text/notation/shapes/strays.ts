// Settles the size of a text's boards, and so which candidates are boards and which are other text.
import { quote } from "../../../base/support/text.ts";
import { queenCount } from "../../../problem/placement.ts";
import { askedOf, type Context, type Run, sizeIn } from "../run.ts";
import { axisIn, countsUp, fitsItself, spreadOf } from "../scan/numbers.ts";
import { labelOf, stemOf } from "../words.ts";

/** Candidates wait for the boards after them: a few once a board is known, and many until then. */
const HELD = { few: 256, many: 250_000 };

/** Whether most of its numbers are far too large for a board. */
export function isFar({ kind, values, width, size, spread, context }: Run): boolean {
  const limit = 2 * Math.max(width, sizeIn(context) ?? size ?? 0, kind === "squares" ? 4 : 0);
  const least = values.length + Number(kind === "list");
  return spread.max > limit && 2 * values.filter((value) => value > limit).length >= least;
}

/** Digits run together, and two numbers in each of some sentences, are most often something else. */
function isFaint({ style, values, width, spread }: Run): boolean {
  if (style === "digits") return !spread.isPermutation || width < 4;
  return style === "loose" && !(width > 3 && values[0] <= 1 && spread.max <= width);
}

/** A few numbers that end a sentence are no more a board than those inside one. */
function isInSentence({ kind, style, width, source, isInside }: Run): boolean {
  const isShort = kind === "list" ? width < 4 : kind === "squares" && width < 2 && style !== "named";
  return isInside || (isShort && labelOf(source).includes(" ") && !/[:=]/.test(source));
}

/** Whether it is surely a whole board: of the size that is asked, or else by its own shape. */
export function isWhole(run: Run): boolean {
  const { kind, style, values, width, spread, context, entry } = run;
  if (kind === "entry")
    return width !== 1 || sizeIn(context) === 1 || entry?.kind !== "board" || entry.notation !== "grid";
  if ((kind !== "list" && kind !== "squares") || isFaint(run)) return false;
  if (style === "digits" && run.isInside) return false;
  if (run.size !== undefined && (style === "batch" || style === "asp")) return true;
  if (width === askedOf(run)) return (width > 3 || !isInSentence(run)) && spread.max >= 0 && !isFar(run);
  if (width < 4 || context.settings.size || context.puzzle) return false;
  if (style === "indexed") return spreadOf(axisIn(values, 1)).isPermutation;
  return kind === "squares" ? spread.max <= width : spread.isPermutation && !countsUp(values);
}

/** Whether it is a list that could be a board of its own length. */
const isShaped = ({ kind, style, values, isInside }: Run) =>
  kind === "list" && fitsItself(values) && style !== "digits" && !(isInside && style === "");

const notationOf = (run: Run) => (run.label ? `${run.style} ${stemOf(run)}` : run.style);

/** Whether the run is written as `from` says. JSON, CSV and MiniZinc data hold several notations. */
export function isFrom({ kind, style, entry, context }: Run, from = context.settings.from): boolean {
  if (from === undefined || (entry && entry.kind !== "board")) return true;
  const notation =
    entry?.notation ?? (kind === "list" ? kind : /chess|asp|batch/.test(style) ? style : "pairs");
  if (notation === from || (/json|dzn/.test(from) && style === "[")) return true;
  if (from === "json") return /grid|named|indexed/.test(style) && notation !== "fen";
  if (from === "csv") return notation === "grid" || (!entry && /^(|named)$/.test(style));
  return /pairs|blocked/.test(from) && /pairs|batch|asp/.test(notation);
}

const TOO_LARGE = "these numbers are too large for so short a list. If it is a board, give `size`.";
const ONE_MARK = "one mark amid other text may be no board. If it is one, give `size: 1`.";

/** Beside no whole board, a fragment is the text's placement if it stands by itself. */
export function asOnlyBoard(run: Run, hasText: boolean): Run | undefined {
  const { kind, values, width, spread, label, isInside, style, context } = run;
  const [{ settings, notes }, size] = [context, run.size ?? sizeIn(context)];
  if (kind === "fault") return (run.size || 4) > 3 || !isInside || settings.isExact ? run : undefined;
  if (width === 0 || isShaped(run)) return run;
  if (style === "loose" || (label && notes.isProgram)) return undefined;
  if (isInSentence(run) && !(kind === "squares" && settings.isExact)) return undefined;
  // Two small numbers alone can only be a board of size 2.
  const mayBeList = kind === "squares" && width === 1 && /^\[?$/.test(style) && !label;
  if (mayBeList && spread.max <= 2 && (size ?? 2) === 2) return run.with({ kind: "list" });
  const isTiny = width === 1 && spread.max <= 1 && size === undefined && !settings.from;
  if (isTiny && (hasText || label)) return kind === "entry" ? run.ambiguous(ONE_MARK) : undefined;
  if (style === "digits" && (label || hasText || width < 4)) return undefined;
  if (style === "indexed" && !size && axisIn(values, 1).some((value) => value > width)) return undefined;
  const isOff = isFar(run) || (run.role === "unknown" && spread.max > (size ?? Infinity));
  if (!isOff || settings.from || (kind === "squares" && !label)) return run;
  return label && !settings.isPuzzle ? undefined : run.ambiguous(TOO_LARGE);
}

/** The sizes of a text's whole boards, and their notations, with their labels and without. */
class Boards {
  readonly sizes = new Set<number>();
  readonly styles = new Set<string>();
  readonly notations = new Set<string>();

  add(run: Run): void {
    this.sizes.add(run.width);
    this.styles.add(run.style);
    if (this.notations.size < 100) this.notations.add(notationOf(run));
  }
}

/** Beside whole boards, a candidate counts if it has their size, or stands among them in their own notation. */
function amongBoards(run: Run, { sizes, styles, notations }: Boards, isTrace: boolean): Run | undefined {
  const { kind, style, values, width, spread, isInside, label } = run;
  if ((kind === "fault" && !run.size) || (kind === "squares" && width === 0)) return run;
  // "Solution 2: 3" is a list that is too short.
  const notation = style === "indexed" && label && width === 1 ? ` ${stemOf(run)}` : notationOf(run);
  const isOwn = !isInside && notations.has(notation);
  // Digits that end their line are a list if one base fits them all, which no year does.
  const isOdd = style === "digits" ? isInside || (spread.zeros > 0 && spread.max >= width) : isFaint(run);
  const isLikely =
    !isFar(run) && (styles.has(style) || !(isOdd || (spread.blanks === width && style === "")));
  if (sizes.has(width) && (width > 3 || !isInside) && (isOwn || isLikely)) return run;
  // The last word of a label may be a number, as in "Team 7".
  const mayLead = kind === "list" && style === "" && !/^\s*\d/.test(run.source) && !spread.isPermutation;
  if (mayLead && sizes.has(width - 1) && fitsItself(values.slice(1))) return run.with({ isDoubted: true });
  if (!isLikely || kind === "entry" || style === "loose" || (kind === "list" && width < 2)) return undefined;
  const size = Math.max(...sizes);
  if (isTrace && width < size) return undefined;
  const isDistinct = kind !== "list" || (new Set(values).size === width && spread.max <= width + 1);
  const isNear = width > 2 && isDistinct && (sizes.has(width - 1) || sizes.has(width + 1));
  // A few squares could be a whole board of a smaller size.
  if (isOwn && kind === "squares" && width < 3 && spread.max <= size) return run.with({ size });
  if (isOwn || (isNear && (kind === "fault" ? width > 3 : !isInside) && styles.has(style))) return run;
  // A label may have spoilt the first or the last of a board's squares.
  const isSpoilt = isNear && kind === "squares" && values.at(-2) === values[0] + width - 1;
  return isSpoilt ? run.with({ isDoubted: true }) : undefined;
}

/** An answer may repeat its puzzle's regions. */
const isEcho = ({ entry, context }: Run) =>
  context.puzzle?.rules?.regions &&
  entry?.kind === "board" &&
  entry.placement.rules?.regions &&
  !queenCount(entry.placement);

/** Whether it has another label than the one that `queenMark` gives to the boards. */
const isUnmarked = ({ context, role, entry }: Run) =>
  (context.settings.queenMark?.length ?? 0) > 2 && role === "unknown" && !entry;

/** The run as it is to be judged, unless it is other text. */
function decided(run: Run, boards: Boards, isTrace: boolean): Run | undefined {
  const { kind, width, text, context } = run;
  const [{ settings, notes }, { sizes }] = [context, boards];
  if (kind === "number" || kind === "size" || isUnmarked(run) || isEcho(run)) return undefined;
  const length = width || run.values.length;
  const mayBeAnswer = length > 3 && !settings.isExact && sizes.has(length);
  if (run.aside) return mayBeAnswer ? amongBoards(run, boards, false)?.with({ isDoubted: true }) : undefined;
  const isFlanked = text && kind === "list" && run.style === "" && !settings.from && width > 2;
  if (isFlanked && (run.spread.max === width + 1 || (sizes.has(width + 1) && boards.notations.has(""))))
    return run.spoilt(text, undefined, ' If it is a label, give `from: "list"`.');
  if ((isWhole(run) && !isTrace) || (settings.from === "list" && !run.isInside && !run.label)) return run;
  if (sizes.size > 0) return amongBoards(run, boards, isTrace);
  const isDenied = isTrace && notes.statements.some(({ count }) => count === 0n);
  return isDenied ? undefined : asOnlyBoard(run, notes.hasProse);
}

/** The first of the strays below the last board that could be an answer of the wrong length. */
function fragmentIn(strays: Run[], all: Run[], { sizes }: Boards): Run | undefined {
  const size = Math.max(...sizes);
  return strays.find((run) => {
    const { kind, values, width, spread, aside, isInside } = run;
    if (width < 3 || aside || isFaint(run) || isUnmarked(run)) return false;
    // Squares in a sentence are a remark on the board, and those that count down are a search going back.
    if (kind !== "list" && (isInside || values[0] > values[2])) return false;
    // An array that is too long, and opens the text too, is a debugging print.
    const isWorkArray = width > size && run !== all[0] && width === all[0].width;
    return !isWorkArray && spread.max <= Math.max(width, size) + 1;
  });
}

/** Notes what is skipped, and marks what is kept but not as `from` says, or only by its shape. */
function settled(run: Run, board: Run | undefined, { sizes, styles }: Boards): Run | undefined {
  const { settings, notes } = run.context;
  const { kind, style, label, line } = run;
  if (!board && kind !== "size") notes.skip(line, kind === "number" && !label ? run.values[0] : -1);
  if (!board) return undefined;
  if (!isFrom(board)) return run.unreadable(`this is not written as ${settings.from}, which \`from\` names.`);
  if (run.role === "unknown" && kind === "list" && !run.spread.isPermutation && sizes.size > 0)
    notes.assume(
      line,
      `the numbers after ${quote(label)} as a board (else give the boards' own label as \`queenMark\`)`,
    );
  const isWorded = style === "loose" || (style === "" && kind === "list" && run.isInside && label !== "");
  const isOdd = style === "digits" && sizes.size > 0 && !styles.has(style);
  return (isWorded || isOdd) && !settings.from ? board.with({ isDoubted: true }) : board;
}

/** Whether a list grows entry by entry, as a search prints it. */
function grows({ values }: Run, { length, 0: first }: Run["values"] = []): boolean {
  return values.length > length && values.length <= 2 * length && values[0] === first;
}

/** What a text without boards still holds: a size, or one digit, which is the board of size 1 or a count of 0. */
function leftOver(runs: Run[], { settings, notes }: Context): Run[] {
  const [only, other] = runs.filter(({ kind, aside }) => kind !== "size" && !aside);
  const digit = only?.kind === "number" && !other && !notes.hasProse ? only.values[0] : undefined;
  if (digit === (settings.base ?? 1) || (digit && settings.from === "list"))
    return [only.with({ kind: "list" })];
  if (digit === 0) notes.statements.push({ kind: "total", line: only.line, count: 0n });
  const size = runs.findLast(({ kind }) => kind === "size");
  return size && (size.context.header || notes.skipped === 0) ? [size] : [];
}

export function* withoutStrays(candidates: Iterable<Run[]>, context: Context): Generator<Run[]> {
  const [whole, shaped] = [new Boards(), new Boards()];
  const [traces, starts] = [new Set<string>(), new Map<string, Run["values"]>()];
  const isTrace = (run: Run) => traces.size > 0 && traces.has(notationOf(run));
  let [held, hasBoards]: [Run[], boolean] = [[], false];
  function hold(run: Run): void {
    const notation = notationOf(run);
    if (!run.aside) (isWhole(run) ? whole : isShaped(run) ? shaped : undefined)?.add(run);
    if (starts.size > 0 && grows(run, starts.get(notation))) traces.add(notation);
    const isStart = run.values.length < 3 && !run.entry && run.kind !== "number";
    if (isStart && starts.size < 100) starts.set(notation, run.values);
    else if (starts.size > 0) starts.delete(notation);
    held.push(run);
  }
  function kept(): Run[] {
    const boards = whole.sizes.size > 0 ? whole : shaped;
    const all = held.map((run) => settled(run, decided(run, boards, isTrace(run)), boards));
    const end = all.findLastIndex(Boolean) + 1;
    const below = held.slice(end).filter((run) => !isTrace(run));
    if (end > 0 || !context.notes.fragmentLine)
      context.notes.fragmentLine = fragmentIn(below, held, boards)?.line;
    hasBoards ||= all.some(Boolean);
    return all.filter((board) => board !== undefined);
  }
  for (const batch of candidates) {
    // The steps of a long trace make room, so that the board at its end still sets the size.
    if (held.length >= HELD.many) held = held.filter((run) => !isTrace(run) || isWhole(run));
    const room = whole.sizes.size > 0 ? HELD.few : HELD.many;
    // A large board takes the room of many.
    if (held.length * (1 + ((held.at(-1)?.width ?? 0) >> 10)) >= room) {
      yield kept();
      held = [];
    }
    for (const run of batch) hold(run);
  }
  yield kept();
  if (hasBoards) return;
  // Comments are read only if the rest of the text has no board.
  if (context.notes.isProgram || context.notes.hasSourceLine || !held.some(({ aside }) => aside))
    return yield leftOver(held, context);
  yield* withoutStrays([held.map((run) => run.with({ aside: undefined }))], context);
}
