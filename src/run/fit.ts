// Whether a method can do a job on a board.

import { NQueensError } from "../base/support/errors.ts";
import { groupDigits } from "../base/support/text.ts";
import type { Capabilities, MethodFacts } from "../methods/method.ts";
import { type Board, type Constraint, constraintsOf, requireOrdinary } from "../problem/board.ts";
import { type RuleKind, ruleKindsOf } from "../problem/rules.ts";
import { methodNames } from "./registry.ts";

const CONSTRAINT_NAMES: Record<Constraint, string> = {
  queens: "fixed queens",
  blocked: "blocked squares",
  diagonals: "excluded diagonals",
};

const RULE_WORDS: Partial<Record<RuleKind, string>> = {
  columns: "a rectangle",
  place: "another number of queens",
  walls: "walls",
  regions: "regions",
};

/** Refuses a method that lacks a capability, and names those that have it. `job` follows "cannot". */
export function requireCapability(
  method: MethodFacts,
  job: string,
  has: (can: Capabilities) => boolean | undefined,
): void {
  if (has(method.can)) return;
  const others = methodNames(({ can }) => has(can));
  throw new NQueensError("unsupported", `${method.name} cannot ${job}. These methods can: ${others}.`, {
    option: "method",
  });
}

function requireStart(start: ArrayLike<number>, n: number): void {
  const refuse = (why: string) =>
    new NQueensError("invalid-argument", `The start needs a queen in each row, but ${why}.`, {
      option: "start",
    });
  if (start.length !== n) throw refuse(`it has ${start.length} rows and the board has ${n}`);
  for (let row = 0; row < n; row++) {
    if (!Number.isInteger(start[row]) || start[row] < 0 || start[row] >= n) {
      throw refuse(`row ${row + 1} has none on the board`);
    }
  }
}

/** Throws unless the method can take this board with these settings. */
export function requireFit(method: MethodFacts, board: Board, start?: ArrayLike<number>): void {
  if (board.n > method.maxSize) {
    const sizes = `up to ${groupDigits(method.maxSize)}, not ${groupDigits(board.n)}`;
    throw new NQueensError("too-large", `${method.name} takes sizes ${sizes}.`);
  }
  for (const kind of ruleKindsOf(board))
    requireCapability(method, `honour ${RULE_WORDS[kind] ?? `the rule ${kind}`}`, (can) =>
      can.rules?.includes(kind),
    );
  for (const kind of constraintsOf(board)) {
    requireCapability(method, `honour ${CONSTRAINT_NAMES[kind]}`, (can) => can.constraints?.includes(kind));
  }
  if (start === undefined) return;
  requireOrdinary(board, "A starting placement", "start");
  requireCapability(method, "start from a given placement", (can) => can.start);
  requireStart(start, board.n);
}
