import { quote } from "../../base/support/text.ts";
import { type Board, isConstrained } from "../../problem/board.ts";
import { judge, type Verdict } from "../../problem/check.ts";
import { fromBoard, transposeQueens } from "../../problem/placement.ts";
import { checkPrices, type LinePrices } from "../../problem/prices.ts";
import type { Entry } from "../../text/notation/entry.ts";
import type { ReadOptions } from "../../text/notation/options.ts";
import { placementOf } from "../../text/notation/read.ts";
import type { EntryVerdict } from "./verdicts.ts";
import { verdictLines } from "./words.ts";

/** Both orientations of a solution are solutions, so only a puzzle shows that the wrong one was written. */
function orientationHint(entry: Entry, puzzle: Board | undefined, options: ReadOptions): string[] {
  if (!puzzle || puzzle.rules?.columns || !judge(transposeQueens(placementOf(entry)), puzzle, 1).valid)
    return [];
  if (entry.kind === "board" && entry.notation !== "list")
    return ["With rows and columns swapped it would be valid."];
  if (options.perColumn) return ["Read per row it is valid: leave out `perColumn`."];
  return ["Read per column it is valid: give `perColumn` if that is meant."];
}

/**
 * Without a puzzle, a board keeps the closed squares and fixed queens that it names itself. Its own rules and size
 * count only if no question was `asked`.
 */
function ownPuzzle(entry: Entry, asked: Board | undefined): Board | undefined {
  const { n, rules, blocked, diagonals, layers } = placementOf(entry);
  const queens = (entry.kind === "board" && entry.fixed) || [];
  if (asked ? asked.n !== n || layers : queens.length === 0) return asked;
  return { n, queens, blocked, diagonals, rules: asked ? asked.rules : rules };
}

/** Throws the error of an entry that could not be read. `asked` is the puzzle, or the empty board of the given size. */
export function judgeEntry(
  entry: Entry,
  puzzle: Board | undefined,
  asked: Board | undefined,
  options: ReadOptions,
): EntryVerdict {
  if (entry.kind === "unsolved")
    return judgeClaim(entry, asked ?? (isConstrained(entry.board) ? entry.board : undefined));
  const placement = placementOf(entry);
  const verdict = judge(placement, puzzle ?? ownPuzzle(entry, asked));
  if (!verdict.valid && entry.kind === "board" && entry.doubt) throw entry.doubt;
  const lines = () => [
    ...verdictLines(verdict, options.base ?? 1, puzzle),
    ...(verdict.valid ? [] : orientationHint(entry, puzzle, options)),
    ...(!verdict.valid && !puzzle && placement.rules && !verdict.rules
      ? ["Its own rules do not count, since `size` sets the question."]
      : []),
  ];
  return { line: entry.line, verdict, placement, lines };
}

interface ClaimedReason {
  kind?: unknown;
  prices?: Partial<LinePrices>;
  line?: unknown;
  index?: number;
}

/** What is wrong with a reason why the puzzle has no solution, or null if it is a proof. */
function faultInReason(reason: ClaimedReason, puzzle: Board): string | null {
  if (reason.prices) return checkPrices(puzzle, reason.prices).fault;
  if (reason.kind === "empty-line")
    return checkPrices(puzzle, { [reason.line === "row" ? "rows" : "columns"]: [[reason.index, -1]] }).fault;
  if (reason.kind !== "attack" && reason.kind !== "closed-square")
    return "It gives no reason that can be checked.";
  return judge(fromBoard(puzzle)).status === "invalid" ? null : "The puzzle's own queens break no rule.";
}

function judgeClaim(
  { line, n, outcome, reason }: Extract<Entry, { kind: "unsolved" }>,
  puzzle: Board | undefined,
): EntryVerdict {
  const result = (status: Verdict["status"], headline: string): EntryVerdict => {
    const verdict = { n, valid: status === "complete", status, outcome, cells: [] };
    return { line, verdict, lines: () => [headline] };
  };
  const unproved = (why: string) => result("incomplete", `incomplete: the answer is ${quote(outcome)}${why}`);
  if (outcome !== "impossible") return unproved(", with no queens");
  if (!puzzle) return unproved("; give `board` to check its reason");
  if (!(reason instanceof Object)) return unproved(", by a search that leaves no reason to check");
  const fault = puzzle.n === n ? faultInReason(reason, puzzle) : `The size is ${n}, not ${puzzle.n}.`;
  return fault === null
    ? result("complete", "valid: the reason proves that the board has no solution")
    : result("invalid", `invalid: the reason is no proof. ${fault}`);
}
