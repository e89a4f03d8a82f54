import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { EMPTY, MAX_SIZE } from "../../../problem/board.ts";
import type { Placement } from "../../../problem/placement.ts";
import { ambiguous, faultOf, MAX, pastLimit, unreadable } from "../entry.ts";
import { askAbout } from "../marks.ts";
import { isPermutation, NumberList, type Numbers, unzip, zip } from "../scan/numbers.ts";
import { type Draft, isBare, type Parser, type Part, type Span, type SquaresDraft } from "../span.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { columnChunks, listDraft } from "./list.ts";
import { type Chunk, cannotHold, impliesSize, markRows, type Writer } from "./writer.ts";

type PairStyle = Readonly<{ open: string; close: string; between: string; comma?: string }>;

export function* pairChunks(
  { layers = [], rows, columns }: Placement,
  base: number,
  style: PairStyle,
): Generator<Chunk> {
  const { open, close, between, comma = "," } = style;
  const buffer = new ByteBuffer(2 * columns.length);
  let before = "";
  for (let at = 0; at < columns.length; at++) {
    if (columns[at] === EMPTY) continue;
    buffer.text(before).text(open);
    for (let axis = 0; axis < layers.length; axis++) buffer.number(layers[axis][at] + base).text(comma);
    buffer.number((rows ? rows[at] : at) + base).text(comma);
    buffer.number(columns[at] + base).text(close);
    before = between;
    if (buffer.isFull) yield buffer.take();
  }
  yield buffer.take();
}

/** The inside of a JSON array that may outgrow a string: a solution's columns, or each queen's [row, column]. */
export function jsonItems(queens: ArrayLike<number> | Placement): Iterable<Chunk> {
  if ("length" in queens) return columnChunks(queens, 0, { between: ",", empty: String(EMPTY) });
  return pairChunks(queens, 0, { open: "[", close: "]", between: "," });
}

/** Past this many queens, each pair gets its own line, which any reader can take one at a time. */
const MAX_PAIRS_IN_LINE = 1000;

export const pairs: Writer & Parser = {
  summary: "(row,column) of each queen: (1,2) (2,4) (3,1) (4,3)",
  maxSize: MAX_SIZE,
  isQueensOnly: true,
  underRules: "queens",
  separator: "",
  *write(placement, { base }) {
    const between = placement.columns.length > MAX_PAIRS_IN_LINE && !placement.rules ? "\n" : " ";
    if (between === "\n" || !impliesSize(placement)) yield `n = ${placement.n}:${between}`;
    yield* pairChunks(placement, base, { open: "(", close: ")", between });
    yield "\n";
  },
  takes: (part) => part.shape === "squares" && part.style !== "chess" && part.style !== "asp",
  parse: parseSquares,
};

export const csv: Writer = {
  summary: "row and column of each queen; for other than one queen a row, a grid of cells",
  extensions: ["csv"],
  underRules: "queens",
  maxSize: MAX_SIZE,
  separator: "\n",
  *write(placement, { base }) {
    if (impliesSize(placement) && placement.blocked.length + placement.diagonals.length === 0) {
      yield "row,column\n";
      yield* pairChunks(placement, base, { open: "", close: "\n", between: "" });
    } else if (placement.n > MAX_GRID_SIZE) throw cannotHold("csv", "so large a board unless it is complete");
    else for (const cells of markRows("csv", placement)) yield `${cells.join(",")}\n`;
  },
};

/** Up to this many queens, a line's squares are compared with those before it. */
const MAX_COMPARED = 1000;

const unknownOf = ({ label }: Part) => (label?.role === "unknown" ? label.text : "");

/** The squares of one board, which may be on one line, wrapped over several, or one to a line. */
class Gathered {
  /** The first part with queens, or else the first of all. */
  first: Part;
  readonly firsts = new NumberList();
  readonly seconds = new NumberList();
  readonly blocked: number[] = [];
  size: number | undefined;
  hasBoardFact = false;
  min = 1;
  max = 0;

  constructor(first: Part) {
    this.first = first;
  }

  add(part: Part): void {
    const { facts, line, label } = part;
    const values = label?.role === "blocked" ? [] : part.values;
    const blocked = label?.role === "blocked" ? part.values : (facts?.blocked ?? []);
    if (this.firsts.length === 0 && values.length > 0 && !facts) this.first = part;
    for (const value of blocked) this.blocked.push(value);
    for (let at = 0; at < values.length; at++) {
      (at % 2 === 0 ? this.firsts : this.seconds).push(values[at]);
      this.min = Math.min(this.min, values[at]);
      this.max = Math.max(this.max, values[at]);
    }
    if (facts?.size !== undefined) this.size = Math.max(this.size ?? 0, facts.size);
    this.hasBoardFact ||= facts?.opensBoard === true;
    if (this.firsts.length > MAX_SIZE) throw pastLimit(line, MAX_SIZE, "queens on a board");
    if (this.blocked.length > MAX.values) throw pastLimit(line, MAX.values / 2, "blocked squares");
  }

  isFull({ settings, size = 4 }: Span): boolean {
    return this.firsts.length >= Math.max(this.max + 1 - this.min, this.size ?? settings.size ?? size);
  }

  /** `after` is the strongest break since the last square. */
  isEndedBy(part: Part, after: "gap" | "edge" | undefined, span: Span): boolean {
    const { first, firsts, seconds } = this;
    if (part.style !== first.style || unknownOf(part) !== unknownOf(first)) return true;
    if (part.facts?.opensBoard) return this.hasBoardFact;
    if (firsts.length === 0 || part.label?.role === "blocked") return false;
    if (after === "edge") return !part.facts || this.isFull(span) || this.size === undefined;
    if (this.hasBoardFact || part.values.length === 0) return false;
    if (part.isWhole || first.isWhole || (after && this.isFull(span))) return true;
    if (!after && part.values.length === 2) return false;
    if (firsts.length > MAX_COMPARED) return this.isFull(span);
    // Two boards have rows and columns in common, and two parts of a solution have neither.
    const shares = ({ values }: NumberList, axis: number) =>
      part.values.some((value, at) => at % 2 === axis && values.includes(value));
    return [firsts, seconds].every(shares);
  }
}

/** Boards of one square a line may follow each other with no blank line; their rows then count up afresh. */
function periodOf(values: Numbers): number | undefined {
  const period = values.indexOf(values[0], 1);
  const repeats = period > 3 && values.length % period === 0 && values[0] <= 1;
  return repeats && values.every((value, at) => value === values[0] + (at % period)) ? period : undefined;
}

/** Judges write the size and the number of squares first, and may end with "0 0". */
function withoutCountLine(draft: SquaresDraft, { min, max }: Gathered, span: Span): Draft {
  const { firsts, seconds, line } = draft;
  const { from, size } = span.settings;
  const isEnded = firsts.at(-1) === 0 && seconds.at(-1) === 0 && seconds[0] === firsts.length - 2;
  const isCount = isEnded || seconds[0] === firsts.length - 1 || (seconds[0] === size && firsts[0] === size);
  const isFirst = firsts[0] === max && (size ?? max) === max && (span.size ?? span.loneNumber) === undefined;
  const isQueen = !isEnded && (firsts.length === max + 1 - min || from === "pairs");
  if (firsts.length < 2 || !isCount || !isFirst || isQueen) return draft;
  const message =
    'this may be a size, above queens (`from: "pairs"`) or blocked squares (`from: "blocked"`).';
  if (!from && (isEnded || (size !== undefined && seconds[0] !== size)))
    return faultOf(ambiguous(line, message));
  if (!from) span.notes.assume(line, 'the first line as a size, above queens (else give `from: "blocked"`)');
  const [rows, columns] = [firsts, seconds].map((values) => values.slice(1, isEnded ? -1 : undefined));
  return { ...draft, firsts: rows, seconds: columns, size: max };
}

/** Whether every row of the board has its own line, with the same number of queens, and more than one. */
function isSideBySide({ first, firsts, min, max }: Gathered): boolean {
  const width = first.values.length / 2;
  const isOverfull = width > 1 && max > 2 && firsts.length === width * (max + 1 - min);
  return isOverfull && firsts.values.every((row, at) => row === min + Math.floor(at / width));
}

const NAMES = { asp: "answer-set facts", chess: "chess squares", pairs: "pairs" };

function draftsOf(board: Gathered, span: Span): Draft[] {
  const { first, blocked, size } = board;
  const { line, style, label } = first;
  const { isPuzzle, isExact, from } = span.settings;
  const isLone = board.firsts.length === 1 && span.head.length === 1;
  const isCount = isLone && !label && /^(|indexed)$/.test(style) && span.neighbour > 0 && !from && !isPuzzle;
  const message = 'this may be a short list (`from: "list"`) or one queen (`from: "pairs"`).';
  if (isCount && style === "" && board.max <= span.neighbour) return [faultOf(ambiguous(line, message))];
  const isPartial = unknownOf(first) !== "" && !board.isFull(span);
  const isRemark = label?.isSentence && first.values.length < 6;
  const isStray = isRemark || style === "indexed" || (isLone && !isExact);
  if (isCount || (isPartial && isStray && !isPuzzle)) return span.notes.skip(line);
  if (unknownOf(first) && (isPuzzle || (isPartial && isExact)))
    return [faultOf(askAbout(unknownOf(first), line))];
  const notation = style === "asp" || style === "chess" ? style : "pairs";
  const all = [board.firsts.values, board.seconds.values];
  if (!from && isSideBySide(board))
    return [faultOf(ambiguous(line, 'these may be boards side by side. If not, give `from: "pairs"`.'))];
  const n = (first.values.length === 2 && (periodOf(all[0]) ?? periodOf(all[1]))) || all[0].length;
  return Array.from({ length: all[0].length / n || 1 }, (_, at): Draft => {
    const [firsts, seconds] = all.map((values) => values.subarray(at * n, (at + 1) * n));
    const written = { line, notation, what: NAMES[notation], style, label } as const;
    const whole = { ...written, kind: "squares", firsts, seconds, blocked, size } as const;
    const draft = isBare(first, 2) ? withoutCountLine(whole, board, span) : whole;
    if (draft.kind === "squares" && from === "blocked" && !label)
      return { ...draft, ...unzip([]), blocked: [...blocked, ...zip(draft.firsts, draft.seconds)] };
    if (style !== "indexed" || blocked.length > 0 || !isPermutation(firsts)) return draft;
    // The indexes and the values of numbered entries need not count from the same number.
    const [values, base] = [new Int32Array(n), firsts.includes(0) ? 0 : 1];
    for (let entry = 0; entry < n; entry++) values[firsts[entry] - base] = seconds[entry];
    return listDraft(first, values, "numbered entries");
  });
}

function* gather(span: Span): Generator<Draft> {
  let [board, after]: [Gathered?, ("gap" | "edge")?] = [];
  for (const part of span.parts) {
    if (part.shape === "gap" || part.shape === "rule") after ??= "gap";
    else if (part.shape === "edge" || part.shape === "prose") after = "edge";
    else {
      const isSquares = part.shape === "squares";
      if (board && (!isSquares || board.isEndedBy(part, after, span))) {
        yield* draftsOf(board, span);
        board = undefined;
      }
      if (isSquares) board ??= new Gathered(part);
      else yield faultOf(part.error ?? unreadable(part.line, "this line among pairs is no pair of numbers."));
      board?.add(part);
      after = undefined;
    }
  }
  if (board) yield* draftsOf(board, span);
}

/** Pairs, chess squares and facts. A fault spoils the puzzles around it, which may be the parts of one. */
export function parseSquares(span: Span): Iterable<Draft> {
  const drafts = span.settings.isPuzzle ? [...gather(span)] : undefined;
  const fault = drafts?.find(({ kind }) => kind === "error");
  return fault ? [fault] : (drafts ?? gather(span));
}
