// The search of `count`, with symmetry off, which no public option offers. It is bundled before it runs.
import { toAnyBoard } from "../../src/board/rules.ts";
import { Counter } from "../../src/rules/counter.ts";
import { openProblemOf } from "../../src/rules/problem.ts";
import { finishNow } from "../../src/work/pump.ts";

const [name, n] = process.argv.slice(2);
const board = toAnyBoard({ n: Number(n), rules: { names: [name] } });
const counter = new Counter(board, openProblemOf(board));
console.log(String(counter.cut(false).reduce((sum, piece) => sum + finishNow(counter.count(piece)), 0n)));
