import fc from "fast-check";
import { expect, test } from "vitest";
import { checkText, formatBoard } from "../../../src/index.ts";
import { toAnyBoard } from "../../../src/problem/board.ts";
import {
  attack,
  isClosed,
  referenceSolutions,
  ruledBoards,
  squaresOf,
} from "../../solvers/lines/reference.js";

/** Every model of a DIMACS text, as its true variables. It tries both values of whatever the clauses do not force. */
function* modelsOf(text) {
  const [, header, ...lines] = text.trimEnd().split("\n");
  const [variables, clauseCount] = header.split(" ").slice(2).map(Number);
  const clauses = lines.map((line) => line.split(" ").slice(0, -1).map(Number));
  expect(clauses).toHaveLength(clauseCount);
  const clausesWith = new Map();
  for (const clause of clauses)
    for (const literal of clause)
      (clausesWith.get(literal) ?? clausesWith.set(literal, []).get(literal)).push(clause);

  /** `signs` holds 1, −1 or 0 for each variable, and `waiting` the clauses that may force one. */
  function* extend(signs, waiting) {
    for (const clause of waiting) {
      const open = clause.filter((literal) => signs[Math.abs(literal)] !== -Math.sign(literal));
      if (open.length === 0) return;
      if (open.length > 1 || signs[Math.abs(open[0])] !== 0) continue;
      signs[Math.abs(open[0])] = Math.sign(open[0]);
      waiting.push(...(clausesWith.get(-open[0]) ?? []));
    }
    const free = signs.indexOf(0, 1);
    if (free < 0) yield [...signs.keys()].filter((variable) => signs[variable] > 0);
    else for (const literal of [free, -free]) yield* extend(signs.slice(), [[literal]]);
  }
  yield* extend(new Int8Array(variables + 1), clauses);
}

function expectOneModelEach(board, solutions = referenceSolutions(board)) {
  const models = [];
  // Free variables may give more models than could ever be listed.
  for (const model of modelsOf(formatBoard(board, { format: "cnf" })))
    if (models.push(model) > solutions.length) break;
  const squares = squaresOf(board);
  expect(models.map((trues) => trues.map((at) => squares[at - 1]).filter(Boolean))).toEqual(solutions);
  if (solutions[0]?.length > 0)
    expect(checkText(`s SATISFIABLE\nv ${models[0].join(" ")} 0\n`, { board }).valid).toBe(true);
}

const squaresIn = (rows, columns, maxLength) =>
  fc.array(fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1)), { maxLength });

test("each solution of a small board has one model", () => {
  const boards = fc
    .integer({ min: 1, max: 6 })
    .chain((n) => fc.record({ n: fc.constant(n), queens: squaresIn(n, n, 2), blocked: squaresIn(n, n, 4) }));
  fc.assert(fc.property(boards, (board) => expectOneModelEach(board)));
  const [sum] = referenceSolutions({ n: 4 })[0].map(([row, column]) => row + column);
  const blocked = squaresOf({ n: 4 }).filter(([row, column]) => row + column === sum);
  expectOneModelEach(
    { n: 4, diagonals: [{ kind: "sum", index: sum }] },
    referenceSolutions({ n: 4, blocked }),
  );
});

test("each solution under any rules has one model", () => {
  const boards = ruledBoards.filter(
    (board) => squaresOf(board).length <= 20 && toAnyBoard(board).rules !== undefined,
  );
  fc.assert(fc.property(boards, (board) => expectOneModelEach(board)));
});

test("each solution has one model if the lines are too long to write pair by pair", () => {
  const shapes = fc.tuple(fc.integer({ min: 2, max: 3 }), fc.integer({ min: 64, max: 68 }), fc.boolean());
  const boards = shapes.chain(([short, long, isTall]) => {
    const [n, columns] = isTall ? [long, short] : [short, long];
    const names = fc.subarray(["superqueen", "semiqueen", "torus"]);
    const rules = fc.record({ columns: fc.constant(columns), names, walls: squaresIn(n, columns, 1) });
    return fc.record({
      n: fc.constant(n),
      queens: squaresIn(n, columns, 1),
      blocked: squaresIn(n, columns, 3),
      rules,
    });
  });
  // With one queen left to place, the solutions are few, and each square can be tried for her.
  const agrees = ({ rules, ...rest }) => {
    const board = { ...rest, rules: { ...rules, place: rest.queens.length + 1 } };
    const isSafe = (square) =>
      !isClosed(board, square) &&
      board.queens.every((queen) => !isClosed(board, queen) && !attack(board, queen, square));
    const inOrder = (one, other) => one[0] - other[0] || one[1] - other[1];
    expectOneModelEach(
      board,
      squaresOf(board)
        .filter(isSafe)
        .map((square) => [square, ...board.queens].sort(inOrder)),
    );
  };
  const examples = [[{ n: 2, queens: [], rules: { columns: 66 } }]];
  fc.assert(fc.property(boards, agrees), { examples, numRuns: 15 });
});

test("a long diagonal without a queen leaves an ordinary board's one solution with one model", () => {
  const n = 67;
  const solution = Array.from({ length: n }, (_, row) => [row, (2 * row + 65) % n]);
  // A queen here would take another row's column, and so force a second queen onto this diagonal.
  const diagonal = Array.from({ length: n - 2 }, (_, column) => [column + 2, column]);
  const open = new Set([...solution, ...diagonal].map(String));
  const blocked = squaresOf({ n }).filter((square) => !open.has(String(square)));
  expectOneModelEach({ n, blocked }, [solution]);
});
