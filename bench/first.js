// npm run bench -- first [--from 1] [--to 41] [--step 1] [--cap 120] [--peer 'COMMAND {n}']
// npm run bench -- first --threads   two threads against one, at n = 40
// The time to the lexicographically first solution, start-up aside. A peer is timed as a whole process.
import { parseArgs } from "node:util";
import { solve } from "../dist/index.js";
import { fill, measure, nqueens, paired, rounded, target } from "./harness.js";

const { values: flags } = parseArgs({
  options: {
    from: { type: "string", default: "1" },
    to: { type: "string", default: "41" },
    step: { type: "string", default: "1" },
    cap: { type: "string", default: "120" },
    threads: { type: "boolean" },
    peer: { type: "string" },
  },
});

if (flags.threads) {
  const on = (threads) => nqueens(`solve 40 --first --threads ${threads}`);
  const { one, two } = await paired("solve 40 --first", { one: on(1), two: on(2) }, { runs: 2 });
  target("one thread's time over two threads'", one.seconds / two.seconds, { atLeast: 1.6 });
  process.exit();
}

const timeout = Number(flags.cap);
const PROMISED = { upTo: 41, seconds: 120 };

const promisedTimes = [];
for (let n = Number(flags.from); n <= Number(flags.to); n += Number(flags.step)) {
  const { outcome, seconds } = await solve(n, { first: true, timeout });
  const isFinished = outcome === "solved" || outcome === "impossible";
  const peer = flags.peer && (await measure(fill(flags.peer, { n }), { timeout }));
  const peerText = peer ? `; peer ${peer.timedOut ? "timeout" : `${rounded(peer.seconds)} s`}` : "";
  console.log(`n = ${n}: ${isFinished ? `${rounded(seconds)} s` : outcome}${peerText}`);
  if (n <= PROMISED.upTo) promisedTimes.push(isFinished ? seconds : Number.POSITIVE_INFINITY);
}
if (promisedTimes.length > 0)
  target(`the slowest size up to ${PROMISED.upTo}, in seconds`, Math.max(...promisedTimes), {
    atMost: PROMISED.seconds,
  });
