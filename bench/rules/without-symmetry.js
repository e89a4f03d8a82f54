// The search of `count`, with symmetry off, which no public option offers. It is bundled before it runs.
import { toAnyBoard } from "../../src/problem/board.ts";
import { openProblemOf } from "../../src/solvers/lines/problem.ts";
import { Search } from "../../src/solvers/lines/search.ts";

const [name, n] = process.argv.slice(2);
const problem = openProblemOf(toAnyBoard({ n: Number(n), rules: { names: [name] } }));
let total = 0;
for (const { count } of new Search(problem).walk(problem)) total += count;
console.log(String(total));
