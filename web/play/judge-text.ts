// A pasted text as positions, each with the verdict that `nqueens check` gives it.
import {
  checkEach,
  closedSquares,
  columnsOf,
  decode,
  type EntryVerdict,
  orNothing,
  type Placement,
  type ReadOptions,
  readEntries,
  type Square,
  toAnyBoard,
  toSquares,
  wantedOf,
} from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { allSquares, closedOf, distinct, keyOf, MAX_SHOWN_SIZE, without } from "../board/squares.ts";
import { parseLink } from "../link/link.ts";
import { isPlain, type Position, withQueens } from "./edits.ts";

const MAX_LISTED = 200;
const MAX_FAULTS_NAMED = 2;

type Text = string | Uint8Array;

export interface Judged {
  line: number;
  status: EntryVerdict["verdict"]["status"] | "unreadable";
  verdict: string;
  /** What the board shows for it. An answer stands on its puzzle, whose fixed queens are added. */
  shown?: Position;
  /** The fixed queens that it lacks. */
  missing?: Square[];
  /** The board on its own, if it is of another size than the puzzle or holds another puzzle. */
  other?: Position;
  isMisfit?: boolean;
  /** Why Play can show it in no way. */
  refusal?: string;
}

function refusalOf(placement: Placement): string | undefined {
  if (placement.layers) return "Play shows only flat boards.";
  const side = Math.max(placement.n, columnsOf(placement));
  if (placement.n < 1 || side > MAX_SHOWN_SIZE)
    return `This board has size ${groupDigits(side)}; Play shows sizes from 1 to ${MAX_SHOWN_SIZE}.`;
  const queens = toSquares(placement.columns, placement.rows);
  return distinct(queens).length < queens.length ? "Play cannot show two queens on one square." : undefined;
}

/** Tells which of a board's queens are fixed. A link names them, and unfinished JSON is a puzzle, as it is to `solve`. */
function fixedQueensIn(text: Text, options: ReadOptions, lastLine: number) {
  const notations = new Map<number, string>();
  // What cannot be read has been reported already.
  orNothing(() => {
    for (const entry of readEntries(text, options).entries) {
      if (entry.line > lastLine) break;
      if (entry.kind === "board") notations.set(entry.line, entry.notation);
    }
  });
  const lines = [...decode(text, options.encoding)].join("").split(/\r\n?|\n/);
  return (line: number, { board }: Position): readonly Square[] => {
    if (notations.get(line) === "json") return board.queens.length < wantedOf(board) ? board.queens : [];
    if (notations.get(line) !== "link") return [];
    const fragment = lines[line - 1]?.replaceAll("&amp;", "&").match(/#[\w=&%,;:@.-]*\w/)?.[0] ?? "";
    const link = orNothing(() => parseLink(fragment));
    return link?.view === "play" ? (link.settings.fixed ?? []) : [];
  };
}

function positionOf(placement: Placement): Position {
  const { n, rules } = placement;
  const isClosed = closedSquares({ ...placement, rules: undefined });
  const blocked = allSquares(n, columnsOf(placement)).filter((square) => isClosed(...square));
  const queens = toSquares(placement.columns, placement.rows);
  return { board: toAnyBoard({ n, rules, queens, blocked }), fixed: [], crosses: [] };
}

/** A plain answer says nothing of the puzzle, and a grid nothing of its fixed queens. What is said must agree. */
function holdsOtherPuzzle(alone: Position, puzzle: Position): boolean {
  const keys = (squares: readonly Square[]) => squares.map(keyOf).sort().join();
  const parts = ({ board, fixed }: Position) => {
    const { names, place, regions } = board.rules ?? {};
    return [keys(fixed), keys(closedOf(board)), ...[names, place, regions].map((rule) => String(rule ?? ""))];
  };
  return !isPlain(alone) && parts(alone).some((part, at) => part !== "" && part !== parts(puzzle)[at]);
}

function againstPuzzle(alone: Position, puzzle: Position): Partial<Judged> {
  const { board } = alone;
  if (board.n !== puzzle.board.n || columnsOf(board) !== columnsOf(puzzle.board))
    return { other: alone, isMisfit: true };
  return {
    shown: withQueens(puzzle, board.queens),
    missing: without(puzzle.fixed, board.queens),
    other: holdsOtherPuzzle(alone, puzzle) ? alone : undefined,
  };
}

/** The first boards, and the first faulty one even if it comes later. */
function judgeAll(text: Text, options: ReadOptions, puzzle?: Position) {
  const verdicts = checkEach(text, { ...options, board: puzzle?.board });
  const entries: EntryVerdict[] = [];
  const statuses = new Set<string>();
  for (;;) {
    const next = verdicts.next();
    if (next.done) return { entries, whole: next.value };
    if (entries.length < MAX_LISTED || !statuses.has(next.value.verdict.status)) entries.push(next.value);
    statuses.add(next.value.verdict.status);
  }
}

const WORST_FIRST = ["invalid", "unreadable", "incomplete", "complete"];

/** If there is a puzzle, every board is judged as an answer to it, whatever the other boards are. */
export function judgeText(text: Text, options: ReadOptions, puzzle?: Position) {
  const { entries, whole } = judgeAll(text, options, puzzle);
  if (entries.length === 0) throw whole.errors[0] ?? new Error(whole.headline);
  const fixedAt = fixedQueensIn(text, options, entries[entries.length - 1].line);

  function judged({ line, verdict: { status }, placement, lines }: EntryVerdict): Judged {
    const [headline, ...faults] = lines();
    const named = faults.length > 0 && faults.length <= MAX_FAULTS_NAMED ? `: ${faults.join("; ")}` : "";
    const facts = { line, status, verdict: headline + named };
    const refusal = placement && refusalOf(placement);
    if (!placement || refusal) return { ...facts, refusal };
    const bare = positionOf(placement);
    const alone = { ...bare, fixed: fixedAt(line, bare) };
    return { ...facts, ...(puzzle ? againstPuzzle(alone, puzzle) : { shown: alone }) };
  }

  const boards: Judged[] = [
    ...entries.map(judged),
    ...whole.errors.map(
      ({ line = Infinity, message }): Judged => ({ line, status: "unreadable", verdict: message }),
    ),
  ].sort((a, b) => a.line - b.line);
  const total = whole.boards + whole.counts.unreadable;
  const remarks = [
    puzzle && "Judged as an answer to the puzzle on the board.",
    whole.notes.length > 0 && `Read as: ${whole.notes.join("; ")}.`,
    entries.some(({ placement }) => placement?.diagonals.length) &&
      "Excluded diagonals are shown as blocked squares.",
    total > boards.length && `Only ${groupDigits(boards.length)} of ${groupDigits(total)} boards are listed.`,
  ];
  const worst = WORST_FIRST.find((worst) => boards.some(({ status }) => status === worst));
  return {
    boards,
    /** The board to show first, so that the page looks solved only if the whole text is. */
    worst: boards.findIndex(({ status }) => status === worst),
    counts: whole.counts,
    account: remarks.filter(Boolean).join(" "),
  };
}
