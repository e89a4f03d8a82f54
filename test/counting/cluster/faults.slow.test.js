import { readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { remove, status, submit, wait, work } from "../../../src/cluster.ts";
import { loadBullMq } from "../../../src/counting/cluster/connection.ts";
import { discardQueue, Feeder, openQueue, queueOptions } from "../../../src/counting/cluster/queue.ts";
import { scratchFolder } from "../../support/cli.js";
import { describeWithRedis, REDIS_SERVER } from "../../support/needs.js";
import { createRun, cut, deliver, freezeMidJob, Q, start, startWorker, until } from "./helpers.js";
import { startScene } from "./redis.js";
import { launchPair } from "./redis-server.js";

/** Size 18 under way, with its one worker stopped in the middle of a job. */
async function sceneMidJob(workerWords) {
  const scene = await startScene();
  await submit(18, { redis: scene.redis, jobSeconds: 0.02 });
  const worker = startWorker(scene.server, workerWords);
  const job = await freezeMidJob(scene, 18, worker);
  return { ...scene, worker, job, run: await scene.store.read(18) };
}

async function feed(store, run) {
  const queue = await openQueue(store.connection, run.token);
  await new Feeder(store, run, queue).feed(1);
  await queue.close();
}

async function expectExact(redis, ...workers) {
  for (const { ended } of workers) expect(await ended).toMatchObject({ status: 0 });
  expect(await status({ redis })).toMatchObject([{ state: "complete", count: Q[18] }]);
}

describeWithRedis("the total is exact", () => {
  test("when a worker is killed mid-job", async () => {
    const { server, redis, worker } = await sceneMidJob();
    worker.child.kill("SIGKILL");
    await expectExact(redis, startWorker(server));
  });

  test("when a worker is paused past its lock, and wakes after another has counted its job", async () => {
    const { server, client, redis, worker, job } = await sceneMidJob();
    const other = startWorker(server);
    await until(() => client.zscore("nqueens:18:open", job.id)).toBeNull();
    worker.child.kill("SIGCONT");
    await expectExact(redis, worker, other);
  });

  test("when a paused worker wakes to a run that was removed and submitted again", async () => {
    const { client, redis, worker } = await sceneMidJob();
    await remove(18, { redis });
    await submit(18, { redis, jobSeconds: 0.02 });
    worker.child.kill("SIGCONT");
    await expectExact(redis, worker);
    expect(await client.keys("nqueens:queue:*")).toEqual([]);
  });

  test.each([0, 0.3])("when the server is killed, and restarts without %d of its log", async (lost) => {
    const { server, redis, worker } = await sceneMidJob();
    let isWaiting = false;
    const total = wait(18, { redis, onProgress: () => (isWaiting = true) });
    await until(() => isWaiting).toBe(true);
    await server.kill();
    worker.child.kill("SIGCONT");
    await until(() => worker.output.stderr).toContain("Waiting for it to return");
    const log = readdirSync(server.folder, { recursive: true }).find((name) => name.endsWith(".aof"));
    const path = join(server.folder, log);
    truncateSync(path, Math.floor(statSync(path).size * (1 - lost)));
    await server.restart();
    expect(await total).toBe(Q[18]);
    await expectExact(redis, worker);
  });

  test("when the server runs out of memory for a while", async () => {
    const { client, redis, worker } = await sceneMidJob();
    await client.config("SET", "maxmemory", "1");
    worker.child.kill("SIGCONT");
    await until(() => worker.output.stderr).toMatch(/OOM.*Trying again/);
    await client.config("SET", "maxmemory", "0");
    await expectExact(redis, worker);
  });

  test("when the server lacks replicas for a while", async () => {
    const { client, redis, worker } = await sceneMidJob();
    await client.config("SET", "min-replicas-to-write", "1");
    worker.child.kill("SIGCONT");
    await until(() => worker.output.stderr).toMatch(/NOREPLICAS.*Trying again/);
    await client.config("SET", "min-replicas-to-write", "0");
    await expectExact(redis, worker);
  });

  test("when the server fails over behind one address, of which a worker says little", async () => {
    const pair = await launchPair(REDIS_SERVER, () => scratchFolder());
    onTestFinished(pair.kill);
    await pair.settle();
    await submit(18, { redis: pair.url, jobSeconds: 0.02 });
    const worker = startWorker(pair);
    await until(() => pair.ask("ZCARD", "nqueens:18:ledger")).toBeGreaterThan(0);
    worker.child.kill("SIGSTOP");
    await pair.failOver();
    worker.child.kill("SIGCONT");
    await expectExact(pair.url, worker);
    expect(worker.output.stderr).not.toMatch(/READONLY.*READONLY/s);
  });

  test("when the submitter is killed while it waits", async () => {
    const { server, redis } = await startScene();
    const submitter = start(server, "submit 13 --wait");
    await until(() => submitter.output.stderr).toContain("Submitted");
    submitter.child.kill("SIGKILL");
    await work({ redis, drain: true });
    expect(await wait(13, { redis })).toBe(Q[13]);
  });

  const mishaps = {
    async "the submitter dies half-way, with the run written and nothing else"({ client }) {
      expect(await client.keys("nqueens:queue:*")).toEqual([]);
    },
    "a worker dies between cutting jobs and queueing them": ({ store }, run) => cut(store, run, 4, 3),
    async "a worker dies between recording the last open job and feeding the queue"({ store }, run) {
      await deliver(store, run, (await cut(store, run, 1, 3))[0]);
    },
    async "the queue is lost"({ store }, run) {
      await feed(store, run);
      await discardQueue(store.connection, run.token);
    },
    async "the queue is left half discarded"({ store }, run) {
      const queue = await openQueue(store.connection, run.token);
      await queue.pause();
      await queue.close();
    },
    async "a job fails for good"({ store }, run) {
      await feed(store, run);
      const { Worker } = await loadBullMq();
      const saboteur = new Worker(run.token, null, queueOptions(store.connection));
      await (await saboteur.getNextJob("lock")).moveToFailed(new Error("Out of luck"), "lock");
      await saboteur.close();
    },
    async "the queue holds jobs that the run never cut"({ store }, run) {
      const queue = await openQueue(store.connection, run.token);
      for (const jobId of ["0-7-1", "0-99999999-1", "lunch"]) await queue.add("count", {}, { jobId });
      await queue.close();
    },
  };

  test.each(Object.keys(mishaps))("when %s", async (name) => {
    const scene = await startScene();
    await mishaps[name](scene, await createRun(scene.store, 12));
    await work({ redis: scene.redis, drain: true, threads: 2 });
    expect(await wait(12, { redis: scene.redis })).toBe(Q[12]);
  });
});

describeWithRedis("a worker", () => {
  test("that wakes with a different result stops the run, and is named", async () => {
    const { store, worker, run, job } = await sceneMidJob("--drain --name sleeper");
    await deliver(store, run, job, { worker: "stand-in", thirds: 1n });
    worker.child.kill("SIGCONT");
    const stderr = expect.stringMatching(/disagree: stand-in found 1 thirds, and sleeper found/);
    expect(await worker.ended).toMatchObject({ status: 4, stderr });
  });

  test("that is told to stop hands its job back, and leaves the status", async () => {
    const { server, client, store, redis } = await startScene();
    await submit(24, { redis, jobSeconds: 600 });
    const active = `nqueens:queue:${(await store.read(24)).token}:active`;
    const worker = start(server, "work --threads 1 --name spot");
    await until(() => client.llen(active)).toBe(1);
    await until(() => status({ redis })).toMatchObject([{ workers: [{ name: "spot", threads: 1 }] }]);
    worker.child.kill("SIGTERM");
    expect(await worker.ended).toMatchObject({ status: 130 });
    expect(await client.llen(active)).toBe(0);
    expect(await status({ redis })).toMatchObject([{ state: "running", workers: [] }]);
  });

  test("fails under --drain if its run is erased", async () => {
    const { client, worker } = await sceneMidJob();
    await client.flushall();
    worker.child.kill("SIGCONT");
    const stderr = expect.stringContaining("The unfinished run of size 18 is gone");
    expect(await worker.ended).toMatchObject({ status: 4, stderr });
  });

  test("does not fail if others complete its run and remove it at once", async () => {
    const { client, redis, worker } = await sceneMidJob();
    await client.hset("nqueens:18:run", "state", "complete");
    await remove(18, { redis });
    worker.child.kill("SIGCONT");
    expect(await worker.ended).toMatchObject({ status: 0 });
    expect(await client.keys("nqueens:18:*")).toEqual([]);
  });

  test("can be stopped while the server is away", async () => {
    const { server, worker } = await sceneMidJob();
    await server.kill();
    worker.child.kill("SIGCONT");
    await until(() => worker.output.stderr).toContain("Waiting for it to return");
    worker.child.kill("SIGINT");
    expect(await worker.ended).toMatchObject({ status: 130 });
  });
});
