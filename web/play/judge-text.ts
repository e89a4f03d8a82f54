// A pasted text as positions, each with the verdict that `nqueens check` gives it.
import {
  checkEach,
  closedSquares,
  columnsOf,
  type EntryVerdict,
  type Placement,
  type ReadOptions,
  toAnyBoard,
  toSquares,
} from "nqueens/internal";
import { groupDigits } from "nqueens/text";
import { allSquares, distinct, MAX_SHOWN_SIZE } from "../board/squares.ts";
import { hasPuzzle, type Position, withQueens } from "./edits.ts";

const MAX_LISTED = 200;

export interface Judged {
  line: number;
  status: EntryVerdict["verdict"]["status"] | "unreadable";
  verdict: string;
  position?: Position;
  /** Why there is no position. */
  refusal?: string;
}

function positionOf(
  placement: Placement | undefined,
  puzzle?: Position,
): Pick<Judged, "position" | "refusal"> {
  if (!placement || placement.layers) return { refusal: "Play shows only flat boards." };
  const { n, rules } = placement;
  const side = Math.max(n, columnsOf(placement));
  if (n < 1 || side > MAX_SHOWN_SIZE)
    return {
      refusal: `This board has size ${groupDigits(side)}; Play shows sizes from 1 to ${MAX_SHOWN_SIZE}.`,
    };
  const queens = toSquares(placement.columns, placement.rows);
  if (distinct(queens).length < queens.length)
    return { refusal: "Play cannot show two queens on one square." };
  if (puzzle && (n !== puzzle.board.n || rules?.columns !== puzzle.board.rules?.columns))
    return { refusal: "This board does not fit the puzzle." };
  if (puzzle) return { position: withQueens(puzzle, queens) };
  const isClosed = closedSquares({ ...placement, rules: undefined });
  const blocked = allSquares(n, columnsOf(placement)).filter((square) => isClosed(...square));
  return { position: { board: toAnyBoard({ n, rules, queens, blocked }), fixed: [] } };
}

function judgeAll(text: string | Uint8Array, options: ReadOptions, puzzle?: Position) {
  const verdicts = checkEach(text, { ...options, board: puzzle?.board });
  const entries: EntryVerdict[] = [];
  for (;;) {
    const next = verdicts.next();
    if (next.done) return { entries, whole: next.value };
    if (entries.length < MAX_LISTED) entries.push(next.value);
  }
}

/** Boards of the puzzle's size with no closed squares or rules of their own are judged as answers to it. */
export function judgeText(text: string | Uint8Array, options: ReadOptions, shown: Position) {
  const alone = judgeAll(text, options);
  const { n, rules } = shown.board;
  // A list or pairs do not show a rectangle's sides.
  const hasSize = (size: number) => (rules?.columns ? size <= Math.max(n, rules.columns) : size === n);
  const answers = ({ placement }: EntryVerdict) =>
    placement &&
    !(placement.rules ?? placement.layers) &&
    hasSize(placement.n) &&
    placement.blocked.length + placement.diagonals.length === 0;
  const puzzle =
    (hasPuzzle(shown) || rules) &&
    (alone.entries.length > 0 || rules?.columns) &&
    alone.entries.every(answers)
      ? shown
      : undefined;
  const { entries, whole } = puzzle ? judgeAll(text, options, puzzle) : alone;
  if (entries.length === 0) throw whole.errors[0];

  const boards: Judged[] = [
    ...entries.map((entry) => ({
      line: entry.line,
      status: entry.verdict.status,
      verdict: entry.lines()[0],
      ...positionOf(entry.placement, puzzle),
    })),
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
  return {
    boards,
    isAnswer: puzzle !== undefined,
    counts: whole.counts,
    account: remarks.filter(Boolean).join(" "),
  };
}
