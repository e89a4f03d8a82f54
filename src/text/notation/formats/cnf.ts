import { NQueensError } from "../../../base/support/errors.ts";
import { groupDigits } from "../../../base/support/text.ts";
import { attackersOf } from "../../../problem/attack-counts.ts";
import { closedSquares } from "../../../problem/constraints.ts";
import { leapsOf, partitionsOf } from "../../../problem/lines.ts";
import { boardOf, fromSquareNumbers, type Placement } from "../../../problem/placement.ts";
import { cellAt, columnsOf, numberOf, problemOf, type Shape, wantedOf } from "../../../problem/problem.ts";
import { ambiguous, attempt, type Entry, unreadable } from "../entry.ts";
import type { Context } from "../run.ts";
import type { Line, Lines } from "../scan/lines.ts";
import { FOLD } from "../scan/numbers.ts";
import type { Writer } from "./writer.ts";

/** Up to here, at-most-one is written pair by pair, as is usual; the clauses of a longer line grow too fast. */
const MAX_PAIRWISE = 64;

type Formula = { variables: number; readonly clauses: string[] };

function atMostOne(formula: Formula, line: readonly number[]): void {
  const { clauses } = formula;
  if (line.length <= MAX_PAIRWISE) {
    for (let one = 0; one < line.length; one++)
      for (let other = one + 1; other < line.length; other++)
        clauses.push(`-${line[one]} -${line[other]} 0\n`);
    return;
  }
  // Sinz's sequential counter: `seen` is true once the line has had a queen. His clauses would also let it be
  // true without one, and so give a solution many models. The last clause of each square rules that out.
  line.forEach((square, at) => {
    const seen = ++formula.variables;
    clauses.push(`-${square} ${seen} 0\n`);
    if (at > 0) clauses.push(`-${seen - 1} ${seen} 0\n`, `-${seen - 1} -${square} 0\n`);
    clauses.push(`-${seen} ${square}${at > 0 ? ` ${seen - 1}` : ""} 0\n`);
  });
}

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

/** Squares that are closed, or attacked by a fixed queen, get a unit clause and appear in no other. */
function encode(placement: Placement): Formula {
  const board = boardOf(placement);
  const [problem, wanted, isClosed] = [problemOf(board), wantedOf(board), closedSquares(board)];
  const [partitions, leaps, attackers] = [partitionsOf(problem), leapsOf(problem), attackersOf(placement)];
  const formula: Formula = { variables: attackers.length, clauses: [] };
  const fixed = new Set(board.queens.map((queen) => numberOf(problem, queen)));
  const families = partitions.map(({ count }) => Array.from({ length: count }, (): number[] => []));
  for (let square = 0; square < attackers.length; square++) {
    const cell = cellAt(problem, square);
    if (isClosed(cell[0], cell[1]) || (attackers[square] > 0 && !fixed.has(square))) {
      addClause(formula, [-square - 1]);
      continue;
    }
    for (const [at, { lineOf }] of partitions.entries()) families[at][lineOf(cell)].push(square + 1);
    for (const { target } of leaps)
      if (target(square) > square) atMostOne(formula, [square + 1, target(square) + 1]);
  }
  for (const square of fixed) addClause(formula, [square + 1]);
  const held = families.filter(({ length }) => length === wanted);
  for (const line of held.flat()) addClause(formula, line);
  for (const line of families.flat()) atMostOne(formula, line);
  if (held.length === 0)
    exactly(formula, families.toSorted((one, other) => one.length - other.length)[0], wanted);
  return formula;
}

const CLAUSES_PER_CHUNK = 4096;

function* dimacs({ variables, clauses }: Formula, shape: Shape): Generator<string> {
  const name = shape.rules ? `${shape.n} x ${columnsOf(shape)} board with rules` : `${shape.n}-queens`;
  yield `c ${name}: variable (row - 1) * ${columnsOf(shape)} + column is a queen, counting from 1\n`;
  yield `p cnf ${variables} ${clauses.length}\n`;
  for (let at = 0; at < clauses.length; at += CLAUSES_PER_CHUNK)
    yield clauses.slice(at, at + CLAUSES_PER_CHUNK).join("");
}

export const cnf: Writer = {
  summary: "DIMACS clauses for a SAT solver",
  extensions: ["cnf", "dimacs"],
  maxSize: 500,
  underRules: "board",
  write: (placement) => dimacs(encode(placement), placement),
};

const SOLVER_LINE = /^(s (UN)?SAT|s UNKNOWN|v -?\d+ |=+\[ Problem Statistics|c .*\b(DIMACS|SAT [Ss]olver))/m;
const MODEL = /^\[?(?=.*-[2-9])-?1,? -?2,? -?3,? -?4\b|^SAT\n1 0$/m;

/** The answer of a SAT solver to our clauses, in the competition's form or in MiniSat's. */
export function isSatAnswer(texts: readonly string[]): boolean {
  const text = texts.join("\n");
  return !/^p cnf /m.test(text) && (SOLVER_LINE.test(text) || MODEL.test(text));
}

/** Past the squares come the counters' variables, so a large board shows only in its one queen a row. */
function sizeOfModel(trues: readonly number[], variables: number): number | undefined {
  for (let n = MAX_PAIRWISE + 1; n * n <= variables; n++) {
    const hasQueen = (variable: number, row: number) => Math.ceil(variable / n) === row + 1;
    if (trues.length >= n && trues.slice(0, n).every(hasQueen) && !(trues[n] <= n * n)) return n;
  }
  return Number.isInteger(Math.sqrt(variables)) ? Math.sqrt(variables) : undefined;
}

function parseModel(literals: readonly number[], line: number, { settings, size, puzzle }: Context): Entry {
  const trues = literals.filter((literal) => literal > 0).sort((one, other) => one - other);
  const variables = literals.reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
  const shown = variables === literals.length ? sizeOfModel(trues, variables) : undefined;
  const n = (puzzle?.rules && puzzle.n) ?? shown ?? settings.size ?? size;
  if (n === undefined) throw ambiguous(line, "this model does not show the board's size. Give `size`.");
  const shape = { n, rules: puzzle?.rules };
  const squares = trues.map((variable) => variable - 1).filter((square) => square < n * columnsOf(shape));
  return { kind: "board", line, notation: "cnf", placement: fromSquareNumbers(shape, squares) };
}

export function* parseSatAnswer(lines: Lines, context: Context, others: Line[]): Generator<Entry> {
  const { notes } = context;
  const literals: number[] = [];
  let start = 0;
  notes.format("a SAT solver's answer");
  for (let next = lines.next(); next; next = lines.next()) {
    const { text, number: line, folded } = next;
    if (/^(s )?UNSAT/.test(text)) notes.statements.push({ kind: "no-solution", line, count: 0n });
    const words = /^(v |\[?-?\d)/.test(text) ? text.replace(/\]\s*$/, " 0").match(/[^\s,[v]+/g) : undefined;
    if (!words && /^([cs]( |$)|\||(UN)?SAT)/.test(text)) notes.skip(line);
    else if (!words) others.push(next);
    let folds = 0;
    const numbers = words?.flatMap((word) => (word === FOLD ? [...folded[folds++]] : Number(word)));
    for (const literal of numbers ?? []) {
      if (!Number.isInteger(literal)) throw unreadable(line, "a model has only whole numbers.");
      if (literals.length === 0) start = line;
      if (literal !== 0) literals.push(literal);
      else yield attempt(start, () => parseModel(literals.splice(0), start, context));
    }
  }
  if (literals.length > 0) throw unreadable(start, "the model does not end in 0, so it may be cut short.");
}
