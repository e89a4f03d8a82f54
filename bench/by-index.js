// npm run bench -- by-index [--size 18] [--index 300000000] [--runs 3] [--threads 2]
// Finding the solution at an index, beside one count of the same board.
import { parseArgs } from "node:util";
import { nqueens, paired, target } from "./harness.js";

const { values: flags } = parseArgs({
  options: {
    size: { type: "string", default: "18" },
    index: { type: "string", default: "300000000" },
    runs: { type: "string", default: "3" },
    threads: { type: "string" },
  },
});

const threads = flags.threads ? `--threads ${flags.threads}` : "";
const { count, solve } = await paired(
  `Solution ${flags.index} of size ${flags.size}`,
  {
    count: nqueens(`count ${flags.size} ${threads}`),
    solve: nqueens(`solve ${flags.size} --index ${flags.index} --format list ${threads}`),
  },
  { runs: Number(flags.runs) },
);
console.log(solve.stdout);
target("the time for the index, in counts", solve.seconds / count.seconds, { atMost: 15 });
