import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeStatus } from "../../../src/cli/commands/cluster/status-text.ts";
import { cancel, exportCheckpoint, status, submit, wait, work } from "../../../src/cluster.ts";
import { jobEnds } from "../../../src/counting/cluster/queue.ts";
import { planOf } from "../../../src/counting/cluster/records.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { halfJoin } from "../../../src/solvers/half-join/counter.ts";
import { nqueens, scratchFolder } from "../../support/cli.js";
import { describeWithRedis } from "../../support/needs.js";
import { describeWithAdapter } from "../gpu/adapter.js";
import { cluster, createRun, cut, deliver, Q, until } from "./helpers.js";
import { startRedis, startScene } from "./redis.js";

test.each([12, 20, 22])("the jobs of size %i tile its pieces, keep to their length, and end short", (n) => {
  const run = { plan: planOf(toBoard(n), halfJoin), jobSeconds: 5 };
  const ends = jobEnds(run, { from: 0, to: run.plan.pieces }, Infinity, 10);
  const seconds = ends.map((to, at) => run.plan.workOf({ from: ends[at - 1] ?? 0, to }));
  expect(ends.at(-1)).toBe(run.plan.pieces);
  expect(Math.min(...seconds)).toBeGreaterThan(0);
  expect(Math.max(...seconds)).toBeLessThanOrEqual(5.001);
  expect(Math.max(...seconds.slice(-10))).toBeLessThan(0.1);
});

describeWithRedis("a run", () => {
  test("goes from submit to export to removal on the command line", async () => {
    const { server, client } = await startScene();
    const file = join(scratchFolder(), "q13.ledger");
    const json = async (words) => JSON.parse((await cluster(server, `${words} --json`)).stdout);
    expect(await json("submit 13 --recheck 0.5")).toMatchObject({ n: 13, count: null, joined: false });
    expect(await cluster(server, "work --drain")).toMatchObject({ status: 0, stdout: "" });
    const done = await json("status");
    expect(done).toMatchObject({ state: "complete", count: "73712", fraction: 1, workers: [] });
    expect(done.compared).toBeGreaterThan(0);
    expect(await cluster(server, "submit 13 --wait")).toMatchObject({ status: 0, stdout: "73712\n" });
    expect(await cluster(server, `export 13 -o ${file}`)).toMatchObject({ status: 0 });
    expect(nqueens(["merge", file, "--audit", "1"])).toMatchObject({ status: 0, stdout: "73712\n" });
    expect(await cluster(server, "remove 13")).toMatchObject({ status: 0 });
    expect(await client.keys("*")).toEqual([]);
    expect(await cluster(server, "wait 13")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no run"),
    });
  });

  test("of a board with other rules stands beside the ordinary one of its size", async () => {
    const { server, client } = await startScene();
    const file = join(scratchFolder(), "torus.ckpt");
    await cluster(server, "submit 13");
    const { name } = JSON.parse((await cluster(server, "submit 13 --rules torus --json")).stdout);
    expect(await cluster(server, "work --drain")).toMatchObject({ status: 0 });
    expect(await status({ redis: server.url })).toMatchObject([
      { name: "13", count: 73712n },
      { name, n: 13, rules: { names: ["torus"] }, counter: "lines", count: 4524n },
    ]);
    await cluster(server, `export ${name} -o ${file}`);
    expect(nqueens(["merge", file, "--audit", "3"]).stdout).toBe("4524\n");
    await client.hset(`nqueens:${name}:run`, "board", '{"n":13}');
    expect((await cluster(server, "wait 13 --rules torus")).stderr).toContain("is damaged");
  });

  describeWithAdapter("with a GPU", () => {
    test("is counted by a worker whose jobs the CPU then audits", async () => {
      const { server } = await startScene();
      const file = join(scratchFolder(), "q8.ledger");
      await cluster(server, "submit 8 --method colour-split");
      await cluster(server, "submit 6 --method half-join");
      expect(await cluster(server, "work --drain --engine gpu --threads 1")).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(/threads take it.*size 6 with 1 thread.*joins size 8 with the GPU\./s),
      });
      await cluster(server, `export 8 -o ${file}`);
      expect(nqueens(["merge", file, "--audit", "100"])).toMatchObject({ status: 0, stdout: "92\n" });
    });
  });

  test("of the smallest sizes is exact too", async () => {
    const { url: redis } = await startRedis();
    const sizes = [0, 1, 2, 3, 4];
    for (const n of sizes) await submit(n, { redis });
    await work({ redis, drain: true });
    expect((await status({ redis })).map(({ count }) => count)).toEqual(sizes.map((n) => Q[n]));
  });

  test("is joined by a second submission, and even size 29 is submitted as a single range", async () => {
    const { client, redis } = await startScene();
    const both = await Promise.all([submit(18, { redis }), submit(18, { redis })]);
    expect(both.map(({ joined }) => joined).sort()).toEqual([false, true]);
    await submit(29, { redis });
    expect((await client.keys("nqueens:29:*")).sort()).toEqual(["nqueens:29:run", "nqueens:29:todo"]);
    expect(await client.llen("nqueens:29:todo")).toBe(1);
    const notices = [];
    await submit(18, { redis, recheck: 1, onNotice: (text) => notices.push(text) });
    expect(notices).toEqual([expect.stringContaining("keeps its recheck share of 0")]);
  });

  test("shows its workers and rate, yields to a smaller run, and keeps its work when cancelled", async () => {
    const { url: redis } = await startRedis();
    const controller = new AbortController();
    const working = work({ redis, threads: 1, name: "ada", signal: controller.signal }).catch(
      (error) => error,
    );
    await submit(21, { redis, jobSeconds: 0.05 });
    await until(async () => (await status({ redis }))[0].rate).toBeGreaterThan(0);
    const [running] = await status({ redis });
    expect(running.secondsLeft * running.rate).toBeCloseTo(1 - running.fraction, 9);
    expect(describeStatus(running)).toMatch(
      /% done.*\n {2}1 worker, 1 thread: .*% per \w+, .* left\n {4}ada: /,
    );
    await submit(12, { redis });
    expect(await wait(12, { redis })).toBe(Q[12]);
    const cancelled = await cancel(21, { redis });
    expect(cancelled).toMatchObject({ state: "cancelled", workers: [] });
    await expect(wait(21, { redis })).rejects.toThrow("was cancelled");
    controller.abort();
    expect(await working).toMatchObject({ code: "aborted" });
    await work({ redis, drain: true });
    const resumed = await submit(21, { redis });
    expect(resumed).toMatchObject({ state: "running", joined: true });
    expect(resumed.fraction).toBeGreaterThanOrEqual(running.fraction - 1e-11);
  });

  test("can be exported half-way and finished by count --checkpoint", async () => {
    const { store, redis } = await startScene();
    const run = await createRun(store, 13);
    const jobs = await cut(store, run, 4, 9);
    for (const job of [jobs[0], jobs[2]]) await deliver(store, run, job);
    const file = join(scratchFolder(), "q13.ledger");
    await exportCheckpoint(13, file, { redis });
    expect(nqueens(["merge", file]).status).toBe(1);
    expect(nqueens(["count", "13", "--checkpoint", file])).toMatchObject({ status: 0, stdout: "73712\n" });
    writeFileSync(file, "my notes\n");
    await expect(exportCheckpoint(13, file, { redis })).rejects.toThrow(file);
    expect(readFileSync(file, "utf8")).toBe("my notes\n");
  });

  test("that is long draws a warning about a server that could lose it", async () => {
    const { url: redis } = await startRedis({
      flags: ["--appendonly", "no", "--maxmemory-policy", "allkeys-lru"],
    });
    const notices = [];
    await submit(25, { redis, onNotice: (text) => notices.push(text) });
    expect(notices).toEqual([
      expect.stringContaining("noeviction"),
      expect.stringContaining("--appendonly yes"),
    ]);
  });
});
