import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { remove, submit, wait } from "../../dist/cluster.js";
import { launchPair, waitFor } from "../../test/counting/cluster/redis-server.js";
import { ALL } from "../../test/counting/known.js";
import { scratch } from "../harness.js";
import { addOne, seeded, start } from "./tools.js";

const SIZE = 18;
const LOCK_SECONDS = 0.5;

export async function soakCluster({ faults, method, seed, signal }) {
  const random = seeded(seed);
  const pair = await launchPair("redis-server", () => mkdtempSync(join(scratch, "redis-")));
  process.prependListener("exit", pair.kill);
  const redis = pair.url;
  const startWorker = () =>
    start(["cluster", "work", "--redis", redis, "--threads", 1, "--lock-seconds", LOCK_SECONDS]);
  const workers = [startWorker(), startWorker()];

  // A worker outlasts the server's faults only once it has reached it. Its first words come after that.
  const untilConnected = ({ output }) => waitFor(() => output.stderr !== "", { everyMs: 20 });

  const FAULTS = {
    async "worker killed"(at) {
      workers[at].child.kill("SIGKILL");
      await workers[at].ended;
      workers[at] = startWorker();
      await untilConnected(workers[at]);
    },
    async "worker paused past its lock"(at) {
      workers[at].child.kill("SIGSTOP");
      await sleep(2000 * LOCK_SECONDS);
      workers[at].child.kill("SIGCONT");
    },
    "server killed and restarted": pair.restart,
    "server failed over": pair.failOver,
    "connections cut": pair.cutConnections,
  };

  const figures = {};
  let [done, inexact] = [0, 0];
  const drawFault = () => ({
    name: random.pick(Object.keys(FAULTS)),
    at: random.below(2),
    delay: random.below(20),
  });
  let fault = drawFault();

  /** A fault strikes only an unfinished run that has moved on since the last one. */
  async function soakOneRun() {
    await pair.settle();
    await submit(SIZE, { redis, method, jobSeconds: 0.01, recheck: 0.05 });
    const results = () => pair.ask("HLEN", `nqueens:${SIZE}:receipts`);
    const isRunning = async () => (await pair.ask("HGET", `nqueens:${SIZE}:run`, "state")) === "running";
    const requireWorkers = () => {
      if (workers.some(({ isOver }) => isOver())) throw new Error("A worker ended by itself.");
    };
    for (;;) {
      const before = await results();
      await waitFor(async () => requireWorkers() || (await results()) > before || !(await isRunning()), {
        everyMs: 100,
      });
      await sleep(fault.delay);
      if (!(await isRunning())) break;
      if (done === faults || signal.aborted) continue;
      await FAULTS[fault.name](fault.at);
      addOne(figures, fault.name);
      if (++done % 10 === 0) console.error(`${done} faults`);
      fault = drawFault();
      await pair.settle();
    }
    const total = await wait(SIZE, { redis });
    if (total !== BigInt(ALL[SIZE])) inexact++;
    addOne(figures, "runs finished");
    await remove(SIZE, { redis });
  }

  try {
    await Promise.all(workers.map(untilConnected));
    while (done < faults && !signal.aborted) await soakOneRun();
  } catch (error) {
    const logs = workers.map(({ output }) => output.stderr.slice(-1000)).join("\n");
    throw new Error(
      `${error.message}\nFaults so far: ${JSON.stringify(figures)}. The workers said:\n${logs}`,
    );
  } finally {
    for (const { child } of workers) child.kill("SIGKILL");
    await pair.kill();
  }
  return { done, inexact, figures };
}
