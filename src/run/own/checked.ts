// Nothing that a user's method gives is believed unchecked, and nothing that it does reaches the caller's board.

import { messageOf, NQueensError } from "../../base/support/errors.ts";
import { quote } from "../../base/support/text.ts";
import type { Method, MethodContext, MethodEvent, MethodRun } from "../../methods/method.ts";
import type { Board } from "../../problem/board.ts";
import { isSolution } from "../../problem/check.ts";
import { compareSolutions } from "../../problem/symmetry.ts";

const EVENT_TYPES = new Set<unknown>([
  "solution",
  "tick",
  "tasks",
  "place",
  "remove",
  "reject",
  "move",
  "board",
]);

const refuse = (message: string, cause?: unknown) => new NQueensError("invalid-input", message, { cause });

/** " at line 3" of the module at this URL, if the error's stack passes through it. */
function lineIn(url: string | undefined, error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const line = stack.split(`${url}:`)[1]?.match(/^\d+/)?.[0];
  return line ? ` at line ${line}` : "";
}

function checkEvent(name: string, event: MethodEvent | undefined, { n, rules }: Board): void {
  if (!event || !EVENT_TYPES.has(event.type)) {
    const given = event?.type === undefined ? quote(event) : `the type ${quote(event.type)}`;
    throw refuse(`${name} yielded ${given}, not { type: "solution", queens } or { type: "tick" }.`);
  }
  if (event.type !== "solution") return;
  if (!event.queens) throw refuse(`${name} yielded a solution without \`queens\`.`);
  if (!rules && Array.prototype.includes.call(event.queens, n)) {
    const why = `it uses column ${n}, and a method counts from 0 to ${n - 1}`;
    throw new NQueensError("self-check", `${name} gave a board that is no solution: ${why}.`);
  }
}

/** A returned board would otherwise pass for giving up. */
function checkEnding(name: string, ending: unknown): void {
  const board = (ending as { queens?: unknown } | undefined)?.queens ?? ending;
  if (Array.isArray(board) || ArrayBuffer.isView(board))
    throw refuse(`${name} returned its board. It must yield it: yield { type: "solution", queens }.`);
}

/** Work that is added to a counter of the method's own naming would be lost. */
function checkCounters(name: string, counters: object, known: string[]): void {
  const stray = Object.keys(counters)[known.length];
  if (stray) throw refuse(`${name} has no counter ${quote(stray)}. The counters are ${known.join(", ")}.`);
}

function wrongBoard(name: string, fault: string, queens: ArrayLike<number>): NQueensError {
  const start = Array.prototype.slice.call(queens, 0, 30);
  return new NQueensError("self-check", `${name} gave ${fault}: [${quote(start)}].`);
}

export function requireSolution(name: string, board: Board, queens: ArrayLike<number>): void {
  if (!isSolution(board, queens)) throw wrongBoard(name, "a board that is no solution", queens);
}

/** Beyond this many queens in all, a repeat shows only in the total, which is checked as well. */
const MOST_REMEMBERED_QUEENS = 30_000_000;

/** Checks each solution in turn: that it is one, that it is new, and that it keeps a promised order. */
function solutionChecker({ name, can }: Method, board: Board): (queens: ArrayLike<number>) => void {
  const seen = new Set<string>();
  let previous: number[] | undefined;
  return (queens) => {
    requireSolution(name, board, queens);
    const copy = Array.from(queens);
    const order = previous ? compareSolutions(previous, copy) : -1;
    if (can.ordered && order > 0) throw wrongBoard(name, "a solution out of its declared order", copy);
    if (!can.ordered && previous && seen.size * board.n < MOST_REMEMBERED_QUEENS) seen.add(previous.join());
    if (order === 0 || (seen.size > 0 && seen.has(copy.join())))
      throw wrongBoard(name, "the same solution twice", copy);
    previous = copy;
  };
}

function frozenCopy({ n, queens, blocked, diagonals, rules }: Board): Board {
  const frozen = <Item>(items: readonly Item[], copy: (item: Item) => Item) =>
    Object.freeze(items.map((item) => Object.freeze(copy(item))));
  return Object.freeze({
    n,
    queens: frozen(queens, ([row, column]) => [row, column] as const),
    blocked: frozen(blocked, ([row, column]) => [row, column] as const),
    diagonals: frozen(diagonals, (diagonal) => ({ ...diagonal })),
    ...(rules && { rules: Object.freeze(structuredClone(rules)) }),
  });
}

/** Wraps a user's `run`, so that each mistake gets an error that says what and where. `url` is its module's. */
export function checkedRun(method: Method, url: string | undefined): Method["run"] {
  const { name } = method;
  function guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      throw refuse(`${name} threw an error${lineIn(url, cause)}: ${messageOf(cause)}`, cause);
    }
  }

  return function* (context: MethodContext): MethodRun {
    const { board, counters } = context;
    const known = Object.keys(counters);
    const checkSolution = solutionChecker(method, board);
    const events = guarded(() => method.run({ ...context, board: frozenCopy(board) }));
    if (typeof events?.next !== "function") throw refuse(`${name} must be a generator function (function*).`);
    let reply: unknown;
    const advance = () => events.next(reply);
    try {
      for (;;) {
        const { done, value: event } = guarded(advance);
        if (done) {
          checkEnding(name, event);
          checkCounters(name, counters, known);
          return event;
        }
        checkEvent(name, event, board);
        if (event.type === "solution") {
          checkCounters(name, counters, known);
          checkSolution(event.queens);
        }
        reply = yield event;
      }
    } finally {
      events.return(undefined);
    }
  };
}
