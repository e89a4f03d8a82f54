import { createRandom } from "../../base/support/random.ts";
import { counted } from "../../base/support/text.ts";
import type { Counters, Ending, Method, MethodContext, MethodRun, Step } from "../../methods/method.ts";
import type { Pausing } from "../../methods/pace.ts";
import { faultOfFixedQueens, findEmptyLine, MAX_COMPLETION_SIZE } from "../../methods/reasons.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { OpenBoard } from "../../problem/open-board.ts";
import { RULE_KINDS } from "../../problem/rules.ts";
import { solveUnderRules } from "../lines/solve.ts";
import { CERTIFICATE_LIMIT, findCertificate } from "./certificate.ts";
import { solutionsInOrder } from "./in-order.ts";
import { listOpenSquares, type OpenSquares, placeSquares } from "./open-squares.ts";
import { repair } from "./repair.ts";
import { SEARCH_LIMIT, Search } from "./search.ts";
import { searchBranches } from "./shared-search.ts";

/** Up to this many free rows, the search finds a solution of a loose board in a few milliseconds. */
const REPAIR_ABOVE_ROWS = 64;

function* findAny(open: OpenSquares, counters: Counters): Pausing<Int32Array | undefined> {
  const search = new Search(open, { keepSolutions: true, counters });
  for (const tick of search.ticks(1)) {
    if (search.solutions > 0) return placeSquares(open, search.latestSolutions(), open.board.queens.slice());
    if (!search.isExhausted) yield tick;
  }
  return undefined;
}

function* refuteLargeBoard(board: OpenBoard): Pausing<Ending | undefined> {
  const open = yield* listOpenSquares(board, CERTIFICATE_LIMIT);
  const reason = open && (yield* findCertificate(open));
  return reason && { exhausted: true, reason };
}

/** Yields any one solution, or all of them in order. */
function* complete(
  { board, counters, traced }: MethodContext,
  wanted: "any" | "in order",
  hasTasks = false,
): MethodRun {
  if (board.rules) return yield* solveUnderRules({ board, counters }, wanted);
  const fault = faultOfFixedQueens(board);
  if (fault) return { exhausted: true, reason: fault };
  // The kernel's nodes are not queens on a board, so a step shows a whole stage.
  const show = (queens: Int32Array, note: string): Step[] =>
    traced ? [{ type: "board", queens, note }] : [];
  const openBoard = new OpenBoard(board);
  const { queens: fixed, freeRows } = openBoard;
  if (board.queens.length > 0)
    yield* show(fixed, `The fixed queens leave ${counted(freeRows.length, "row")} to fill.`);
  if (freeRows.length === 0) {
    yield { type: "solution", queens: fixed };
    return { exhausted: true };
  }
  const emptyLine = yield* findEmptyLine(openBoard);
  if (emptyLine) return { exhausted: true, reason: emptyLine };

  if (wanted === "any" && freeRows.length > REPAIR_ABOVE_ROWS) {
    // A fixed seed, so that a board always gets the same answer.
    const queens = yield* repair(openBoard, createRandom(1), counters);
    yield* show(queens ?? fixed, `Local search ${queens ? "fills the free rows" : "gives up"}.`);
    if (queens) return yield* onlyOffer(queens);
  }

  const open = yield* listOpenSquares(openBoard, SEARCH_LIMIT);
  if (!open) return yield* refuteLargeBoard(openBoard);
  yield* show(fixed, `The exact search starts on ${counted(open.size, "free square")}.`);
  if (wanted === "any") {
    const queens = yield* findAny(open, counters);
    yield* show(queens ?? fixed, `The search ${queens ? "fills the free rows" : "rules out every way"}.`);
    if (queens) return yield* onlyOffer(queens);
  } else if ((yield* solutionsInOrder(open, { counters, traced, hasTasks })) > 0) return { exhausted: true };
  return { exhausted: true, reason: yield* findCertificate(open) };
}

/** Gives one solution, and claims nothing about others. */
function* onlyOffer(queens: Int32Array): MethodRun {
  yield { type: "solution", queens };
  return undefined;
}

export const exact: Method = {
  name: "exact",
  summary: "completes a constrained board, or proves that nothing does",
  revision: 1,
  maxSize: MAX_COMPLETION_SIZE,
  can: { constraints: CONSTRAINTS, rules: RULE_KINDS, exhaustive: true, ordered: true, trace: true },
  options: {},
  run: (context) => complete(context, context.goal === "one" ? "any" : "in order"),
};

export const first: Method = {
  ...exact,
  name: "first",
  summary: "finds the lexicographically first solution by deciding prefixes",
  revision: 2,
  run: (context) => complete(context, "in order", true),
  task: searchBranches,
};
