import { allowedSquares } from "../../board/constraints.ts";
import { boardOf, fromSquareNumbers, type Placement } from "../../board/placement.ts";
import { columnsOf, type Shape } from "../../board/problem.ts";
import { ambiguous, attempt, type Entry, unreadable } from "../entry.ts";
import type { Lines } from "../scan/lines.ts";
import { FOLD } from "../scan/numbers.ts";
import type { Context } from "../span.ts";
import type { Writer } from "./writer.ts";

/** Up to here, at-most-one is written pair by pair, as is usual; the clauses of a longer line grow too fast. */
const MAX_PAIRWISE = 64;

export type Formula = { variables: number; readonly clauses: string[] };

export function atMostOne(formula: Formula, line: readonly number[]): void {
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

/** Squares that are closed, or attacked by a fixed queen, get a unit clause and appear in no other. */
function encode(placement: Placement): Formula {
  const board = boardOf(placement);
  const { n, queens } = board;
  const isAllowed = allowedSquares(board);
  const formula: Formula = { variables: n * n, clauses: [] };
  const linesThrough = (row: number, at: number) => [row, n + at, 2 * n + row + at, 5 * n + row - at];
  const variable = (row: number, column: number) => row * n + column + 1;
  const fixed = new Set(queens.map(([row, column]) => variable(row, column)));
  const taken = new Set(queens.flatMap(([row, column]) => linesThrough(row, column)));
  const lines = Array.from({ length: 6 * n }, (): number[] => []);
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const square = variable(row, column);
      const through = linesThrough(row, column);
      if (isAllowed(row, column) && (fixed.has(square) || !through.some((line) => taken.has(line))))
        for (const line of through) lines[line].push(square);
      else formula.clauses.push(`-${square} 0\n`);
    }
  }
  for (const square of fixed) formula.clauses.push(`${square} 0\n`);
  for (const line of lines.slice(0, 2 * n)) formula.clauses.push(`${[...line, 0].join(" ")}\n`);
  for (const line of lines) atMostOne(formula, line);
  return formula;
}

const CLAUSES_PER_CHUNK = 4096;

export function* dimacs({ variables, clauses }: Formula, shape: Shape): Generator<string> {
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
  const n = puzzle?.n ?? shown ?? settings.size ?? size;
  if (n === undefined) throw ambiguous(line, "this model does not show the board's size. Give `size`.");
  const shape = { n, rules: puzzle?.rules };
  const squares = trues.map((variable) => variable - 1).filter((square) => square < n * columnsOf(shape));
  return { kind: "board", line, notation: "cnf", placement: fromSquareNumbers(shape, squares) };
}

export function* parseSatAnswer(lines: Lines, context: Context): Generator<Entry> {
  const { notes } = context;
  const literals: number[] = [];
  let start = 0;
  notes.format("a SAT solver's answer");
  for (let next = lines.next(); next; next = lines.next()) {
    const { text, number: line, folded } = next;
    if (/^(s )?UNSAT/.test(text)) notes.statements.push({ kind: "no-solution", line, count: 0n });
    const words = /^(v |\[?-?\d)/.test(text) ? text.replace(/\]\s*$/, " 0").match(/[^\s,[v]+/g) : undefined;
    if (!words && text !== "") notes.skip(line);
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
