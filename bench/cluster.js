// npm run bench -- cluster [--size 20] [--only speed|load] [--server redis-server]
// Workers against a local count, and what a job costs the server. It starts a server of its own on loopback.
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Redis } from "ioredis";
import { remove, submit, wait, work } from "../dist/cluster.js";
import { launchRedis } from "../test/counting/cluster/redis-server.js";
import { measure, nqueens, rounded, scratch, target } from "./harness.js";

const { values: flags } = parseArgs({
  options: {
    size: { type: "string", default: "20" },
    only: { type: "string" },
    server: { type: "string", default: "redis-server" },
  },
});

const server = await launchRedis(flags.server, scratch);
const redis = server.url;
const client = new Redis(redis);
const cluster = (words) => measure(nqueens(`cluster ${words} --redis ${redis}`));

/** From the start of the submitting process to the exit of the last worker. */
async function timeWorkers(n, workers, expected) {
  const start = performance.now();
  await cluster(`submit ${n}`);
  await Promise.all(Array.from({ length: workers }, () => cluster("work --drain --threads 1")));
  const seconds = (performance.now() - start) / 1000;
  if ((await wait(n, { redis })) !== expected) throw new Error("The cluster and the local count disagree.");
  await remove(n, { redis });
  return seconds;
}

async function compareSpeed(n) {
  const local = await measure(nqueens(`count ${n} --threads 2`));
  const two = await timeWorkers(n, 2, BigInt(local.stdout));
  const one = await timeWorkers(n, 1, BigInt(local.stdout));
  console.log(`\nSize ${n}, wall seconds`);
  console.table({
    "local, two threads": rounded(local.seconds),
    "one worker": rounded(one),
    "two workers": rounded(two),
  });
  target("speed-up of two workers over one", one / two, { atLeast: 1.8 });
  target("two workers' time over the local count's", two / local.seconds, { atMost: 1.1 });
}

async function serverCounters() {
  const info = await client.info("all");
  const read = (name) => Number(info.match(new RegExp(`^${name}:(.*)`, "m"))[1]);
  return {
    "server CPU µs": 1e6 * (read("used_cpu_user") + read("used_cpu_sys")),
    "commands, with those in scripts": read("total_commands_processed"),
    "network bytes": read("total_net_input_bytes") + read("total_net_output_bytes"),
    "log bytes": read("aof_current_size"),
  };
}

/** What the server spends on each of the things that `action` does, and counts. */
async function costOfEach(action) {
  const before = await serverCounters();
  const things = await action();
  const after = await serverCounters();
  return Object.fromEntries(
    Object.keys(after).map((name) => [name, rounded((after[name] - before[name]) / things)]),
  );
}

async function bytesOf(pattern) {
  const sizes = await Promise.all(
    (await client.keys(pattern)).map((key) => client.memory("USAGE", key, "SAMPLES", 0)),
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

async function measureLoad() {
  await client.config("SET", "auto-aof-rewrite-percentage", "0");
  // Very short jobs pass through the same steps as long ones, and enough of them fill the ledger and receipts.
  await submit(19, { redis, jobSeconds: 0.001 });
  const jobs = async () => Number(await client.hget("nqueens:19:run", "jobs"));
  const perJob = await costOfEach(() => work({ redis, drain: true, threads: 1 }).then(jobs));
  const perEntry = async (key, entries) => rounded((await bytesOf(key)) / entries);
  const memory = {
    "ledger entry": await perEntry("nqueens:19:ledger", await client.zcard("nqueens:19:ledger")),
    receipt: await perEntry("nqueens:19:rece*", await client.hlen("nqueens:19:receipts")),
  };
  console.log(`\nThe server's costs, over ${await jobs()} jobs`);
  await remove(19, { redis });

  const submitSeconds = {};
  for (const n of [18, 28]) submitSeconds[`size ${n}`] = rounded((await cluster(`submit ${n}`)).seconds);
  await remove(18, { redis });
  // One job outlasts the measurement, which leaves only the worker's reports.
  await submit(24, { redis, jobSeconds: 600 });
  const controller = new AbortController();
  const working = work({ redis, threads: 1, signal: controller.signal }).catch(() => undefined);
  await delay(1000);
  const perWorkerSecond = await costOfEach(() => delay(5000, 5));
  const open = await client.zcard("nqueens:24:open");
  memory["open job"] =
    (await perEntry("nqueens:queue:*-[12]", open)) + (await perEntry("nqueens:24:open", open));
  controller.abort();
  await working;
  console.table({ "a job": perJob, "a busy worker, each second": perWorkerSecond });
  console.log("Bytes of memory:", memory);
  console.log("Seconds to submit:", submitSeconds);
}

try {
  if (flags.only !== "load") await compareSpeed(Number(flags.size));
  if (flags.only !== "speed") await measureLoad();
} finally {
  client.disconnect();
  await server.kill();
}
