// Clauses for any rules, from their lines alone.
import type { Board } from "../board/board.ts";
import { closedSquares } from "../board/constraints.ts";
import { linesOf, NONE } from "../board/lines.ts";
import { problemOf, wantedOf } from "../board/problem.ts";
import { numberOfSquare, squareOfNumber } from "../board/rules.ts";
import { atMostOne, type Formula } from "../notation/formats/cnf.ts";
import { NQueensError } from "../support/errors.ts";
import { groupDigits } from "../support/text.ts";

const MAX_COUNTER_VARIABLES = 1_000_000;

const addClause = ({ clauses }: Formula, literals: readonly number[]) =>
  clauses.push(`${[...literals, 0].join(" ")}\n`);

/** A unary counter whose variables all follow from the squares, so that each solution has one model. */
function exactly(formula: Formula, lines: readonly (readonly number[])[], wanted: number): void {
  if (lines.length * wanted > MAX_COUNTER_VARIABLES) {
    const limit = `at most ${groupDigits(MAX_COUNTER_VARIABLES)} variables to count the queens`;
    throw new NQueensError("too-large", `The cnf format takes ${limit}, and this board needs more.`);
  }
  const add = (...literals: number[]) => addClause(formula, literals);
  const always = ++formula.variables;
  add(always);
  // `reached[k]` is true if the lines so far hold k queens or more.
  let reached = [always, ...new Array<number>(wanted + 1).fill(-always)];
  for (const line of lines) {
    const isHeld = ++formula.variables;
    addClause(formula, [-isHeld, ...line]);
    for (const square of line) add(-square, isHeld);
    reached = reached.map((before, count, all) => {
      if (count === 0) return always;
      const after = ++formula.variables;
      add(-before, after);
      add(-isHeld, -all[count - 1], after);
      add(-after, before, isHeld);
      add(-after, all[count - 1]);
      return after;
    });
  }
  add(reached[wanted]);
  add(-reached[wanted + 1]);
}

export function encodeRules(board: Board): Formula {
  const { families, leaps, walls } = linesOf(problemOf(board));
  const [wanted, isClosed] = [wantedOf(board), closedSquares(board)];
  const formula: Formula = { variables: walls.length, clauses: [] };
  for (const square of walls.keys())
    if (isClosed(...squareOfNumber(board, square))) addClause(formula, [-square - 1]);
  for (const queen of board.queens) addClause(formula, [numberOfSquare(board, queen) + 1]);
  const variables = families.map(({ lines }) =>
    lines.filter(({ length }) => length > 0).map((line) => line.map((square) => square + 1)),
  );
  for (const line of variables.flat()) atMostOne(formula, line);
  for (const { next } of leaps)
    for (const [square, target] of next.entries())
      if (target !== NONE) atMostOne(formula, [square + 1, target + 1]);
  const held = variables.filter(({ length }) => length === wanted);
  for (const line of held.flat()) addClause(formula, line);
  if (held.length === 0)
    exactly(formula, variables.toSorted((one, other) => one.length - other.length)[0], wanted);
  return formula;
}
