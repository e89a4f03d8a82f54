import { scramble } from "../../base/support/random.ts";
import { type MethodContext, type MethodRun, TICK } from "../../methods/method.ts";
import { faultOfFixedQueens } from "../../methods/reasons.ts";
import { type OpenProblem, openProblemOf } from "./problem.ts";
import { Search, type Turn } from "./search.ts";
import { isUnsolvableTorus, regularSolution } from "./torus.ts";

/** The number of turns of a restart, from the first: 1 2 1 4 1 2 1 8 and so on. */
const turnsOf = (restart: number) => restart & -restart;

/**
 * One search that is never given up, so that it can prove that there is no solution. It takes turns with short
 * searches in random orders, since on a large board an early mistake can hold one search up for ever.
 */
function* withRestarts(search: Search, problem: OpenProblem): Generator<Turn, void> {
  function* restarts(): Generator<Turn, never> {
    for (let restart = 1; ; restart++) {
      let turns = turnsOf(restart);
      for (const turn of search.walk(problem, { keep: 1, shuffle: scramble(restart), slot: 1 })) {
        yield turn;
        if (--turns === 0) break;
      }
    }
  }
  const others = restarts();
  let turns = 0;
  for (const turn of search.walk(problem, { keep: 1 })) {
    yield turn;
    if (turns++ > 0) yield others.next().value;
  }
}

/** Yields any one solution of a board with rules, or all of them in order. */
export function* solveUnderRules(
  { board, counters }: Pick<MethodContext, "board" | "counters">,
  wanted: "any" | "in order",
): MethodRun {
  const problem = openProblemOf(board);
  if (!problem || isUnsolvableTorus(board)) return { exhausted: true, reason: faultOfFixedQueens(board) };
  const regular = wanted === "any" && regularSolution(board, problem);
  if (regular) {
    yield { type: "solution", queens: regular };
    return undefined;
  }
  const search = new Search(problem, wanted === "in order");
  try {
    for (const turn of wanted === "any"
      ? withRestarts(search, problem)
      : search.walk(problem, { keep: 64 })) {
      counters.placements += turn.placements;
      for (const queens of turn.solutions) yield { type: "solution", queens };
      if (turn.count === 0) yield TICK;
      else if (wanted === "any") return undefined;
    }
    return { exhausted: true };
  } finally {
    search.close();
  }
}
