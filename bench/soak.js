// Kills checkpointed counts and disturbs cluster runs, and checks every total. The cluster needs redis-server.
//   npm run bench -- soak [--kills 1000] [--faults 100] [--seed 1] [--at-once 2] [--minutes 60] [--method colour-split]
// The seed fixes the counts, the faults and their delays. Where each one strikes depends on the machine.
import { parseArgs } from "node:util";
import { target } from "./harness.js";
import { soakCheckpoints } from "./soak/checkpoints.js";
import { soakCluster } from "./soak/cluster.js";

const DEFAULTS = { kills: 1000, faults: 100, seed: 1, "at-once": 2, minutes: 60 };

const { values } = parseArgs({
  options: {
    ...Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" }])),
    method: { type: "string", default: "colour-split" },
  },
});
const { method } = values;
const [kills, faults, seed, atOnce, minutes] = Object.entries(DEFAULTS).map(([name, usual]) => {
  if (!/^\d*$/.test(values[name] ?? "")) throw new Error(`--${name} must be a whole number.`);
  return Number(values[name] ?? usual);
});
const signal = AbortSignal.timeout(minutes * 60_000);
// Exiting, unlike the default, runs the hooks that end the children.
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(130));

async function report(title, wanted, soak) {
  if (wanted === 0) return;
  const { done, inexact, figures } = await soak();
  console.log(`\n${title} (${method}, seed ${seed})`);
  console.table(figures);
  target(title, done, { atLeast: wanted });
  target("totals that are not exact", inexact, { atMost: 0 });
}

await Promise.all([
  report("kills of checkpointed counts", kills, () =>
    soakCheckpoints({ kills, method, seed, atOnce, signal }),
  ),
  report("faults in cluster runs", faults, () => soakCluster({ faults, method, seed, signal })),
]).catch((error) => {
  console.error(`bench: ${error.message}`);
  process.exit(1);
});
