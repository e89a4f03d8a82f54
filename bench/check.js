// `check` must grow in step with the board, and stay lean on a long list.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measure, nqueens, paired, scratch, target } from "./harness.js";

const file = (name) => join(scratch, name);

await measure(nqueens(`solve 1000000 --seed 1 -o ${file("small")}`));
await measure(nqueens(`solve 10000000 --seed 1 -o ${file("large")}`));
await measure(nqueens(`list 14 -o ${file("list")}`));

const { small, large } = await paired(
  "check of 1 and 10 million queens, and of the 365,596 solutions of size 14",
  Object.fromEntries(["small", "large", "list"].map((name) => [name, nqueens(`check ${file(name)}`)])),
  { runs: 3 },
);
target("time from 1 to 10 million queens", large.seconds / small.seconds, { atMost: 15 });
target("memory from 1 to 10 million queens", large.megabytes / small.megabytes, { atMost: 10 });

const n = 1_000_001;
const facts = Array.from({ length: n }, (_, row) => `queen(${row + 1},${((2 * row) % n) + 1}).\n`);
writeFileSync(file("facts"), facts.join(""));
const { seconds: factSeconds } = await measure(nqueens(`check ${file("facts")}`));
target("seconds for a million answer-set facts", factSeconds, { atMost: 3 });

// RELEASE is the command of an earlier build, such as "node ../old/bin/nqueens.js".
for (const name of process.env.RELEASE ? ["large", "list"] : []) {
  const { now, before } = await paired(`check of the ${name} file, against an earlier build`, {
    now: nqueens(`check ${file(name)}`),
    before: `${process.env.RELEASE} check ${file(name)}`,
  });
  target("time against the earlier build", now.seconds / before.seconds, { atMost: 1.05 });
}

const PAST_LIMITS = {
  nesting: "[".repeat(10_000_000),
  "long line": "word ".repeat(10_000_000),
  chatter: "some words\n".repeat(1_000_000),
  grid: `${"Q".padEnd(3000, ".")}\n`.repeat(3000),
};

for (const [name, text] of Object.entries(PAST_LIMITS)) {
  writeFileSync(file("past"), text);
  const { seconds } = await measure(
    `NODE_OPTIONS=--max-old-space-size=512 ${nqueens(`check ${file("past")}`)}`,
    { statuses: [2] },
  );
  target(`seconds to refuse: ${name}`, seconds, { atMost: 1 });
}
