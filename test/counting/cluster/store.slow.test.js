import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cancel, exportCheckpoint, remove, status, submit, wait, work } from "../../../src/cluster.ts";
import { RECEIPTS } from "../../../src/counting/cluster/scripts.ts";
import { BLOCKS } from "../../../src/counting/ledger/folding.ts";
import { merge } from "../../../src/node.ts";
import { scratchFolder } from "../../support/cli.js";
import { describeWithRedis } from "../../support/needs.js";
import { createRun, cut, deliver, Q } from "./helpers.js";
import { startScene } from "./redis.js";

const drain = (redis, options) => work({ redis, drain: true, threads: 1, ...options });

describeWithRedis("the ledger on the server", () => {
  test("records each job once, in any order, however often it is delivered, in sums of any size", async () => {
    const { store, redis } = await startScene();
    const thirdsOf = ({ from, to }) => BigInt(to - from) * 3n * 33333333333333333333n;
    const shuffles = fc.array(fc.nat(), { maxLength: 60, size: "max" });
    const property = fc.asyncProperty(shuffles, fc.constantFrom(0, 0.3, 1), async (picks, recheck) => {
      const run = await createRun(store, 29, { recheck });
      const jobs = [...(await cut(store, run, 20, 1)), ...(await cut(store, run, 100, 100_000))];
      const send = (job) => deliver(store, run, job, { thirds: thirdsOf(job) });
      for (const pick of picks) await send(jobs[pick % jobs.length]);
      const { subtotals, unfinished } = await store.snapshot(29, { withLedger: true });
      const ranges = [...subtotals, ...unfinished].sort((a, b) => a.from - b.from);
      expect([...ranges.map(({ from }) => from), run.pieces]).toEqual([0, ...ranges.map(({ to }) => to)]);
      for (const subtotal of subtotals) expect(subtotal.thirds).toBe(thirdsOf(subtotal));
      await Promise.all(jobs.map(send));
      expect(await wait(29, { redis })).toBe(thirdsOf({ from: 0, to: run.pieces }) / 3n);
      await store.remove(29);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test("withholds a total that contradicts the published one, and exports it to be mended", async () => {
    const { store, redis } = await startScene();
    const run = await createRun(store, 12);
    for (const job of await cut(store, run, run.pieces, 1))
      await deliver(store, run, job, { thirds: job.from === 30 ? 3_000_000n : undefined });
    await expect(wait(12, { redis })).rejects.toThrow("published count");
    const path = join(scratchFolder(), "q.ckpt");
    await expect(exportCheckpoint(12, path, { redis })).rejects.toThrow("is written");
    expect(await merge([path], { mend: true })).toMatchObject({ count: Q[12], mended: [{ from: 30 }] });
  });

  test("gives the next pieces to only one of two feeders", async () => {
    const { store } = await startScene();
    const run = await createRun(store, 12);
    const cuts = await Promise.all([store.cut(run, 0, [3, 9]), store.cut(run, 0, [5])]);
    expect(cuts.map((jobs) => jobs.map(({ id }) => id))).toEqual([["0-3-1", "3-9-1"], []]);
  });

  test("folds finished jobs, and keeps old receipts only for jobs that changed hands", async () => {
    const { store, client } = await startScene();
    const run = await createRun(store, 26, { method: "half-join" });
    const jobs = await cut(store, run, RECEIPTS + 50, 1);
    await Promise.all(
      jobs.map((job, at) => deliver(store, run, job, { thirds: 3n, wasRedelivered: at === 1 })),
    );
    const blocks = Math.ceil(jobs.length / Math.ceil(run.pieces / BLOCKS));
    expect(await client.zcard("nqueens:26:ledger")).toBe(blocks);
    expect(await client.hlen("nqueens:26:receipts")).toBe(RECEIPTS + 1);
    await deliver(store, run, jobs[0], { thirds: 3n });
    const { subtotals } = await store.snapshot(26, { withLedger: true });
    expect(subtotals.reduce((sum, { thirds }) => sum + thirds, 0n)).toBe(3n * BigInt(jobs.length));
    await deliver(store, run, jobs[1], { thirds: 4n });
    expect((await store.read(26)).state).toBe("disputed");
  });

  test.each([0, 1])("a disagreement stops the run until it is recounted (recheck %i)", async (recheck) => {
    const { store, redis } = await startScene();
    const run = await createRun(store, 12, { recheck });
    const jobs = await cut(store, run, 1, 5);
    await deliver(store, run, jobs[0], { worker: "faulty box", thirds: 999_999n });
    await deliver(store, run, jobs.at(-1), { worker: "sound box" });
    const namesBoth = expect.stringMatching(
      /pieces 0 to 4 disagree: faulty box found 999999 .* sound box found/,
    );
    expect(await status({ redis })).toMatchObject([{ state: "disputed", count: null, reason: namesBoth }]);
    await expect(wait(12, { redis })).rejects.toMatchObject({ code: "self-check", message: namesBoth });
    await expect(submit(12, { redis })).rejects.toThrow("--recount");
    expect((await store.snapshot(12, { withLedger: true })).subtotals).toEqual([]);
    await submit(12, { redis, recount: true });
    await drain(redis);
    expect(await wait(12, { redis })).toBe(Q[12]);
  });

  test("a disagreement that arrives after the end withdraws the total", async () => {
    const { store, redis } = await startScene();
    const run = await createRun(store, 10);
    const [job] = await cut(store, run, 1, run.pieces);
    await deliver(store, run, job);
    expect(await wait(10, { redis })).toBe(Q[10]);
    await deliver(store, run, job, { thirds: 3n });
    expect(await status({ redis })).toMatchObject([{ state: "disputed", count: null }]);
  });

  test("a run that was removed or resumed is deaf to the workers of its former life", async () => {
    const { store, redis } = await startScene();
    const removed = await createRun(store, 12);
    const [job] = await cut(store, removed, 1, 5);
    await remove(12, { redis });
    await deliver(store, removed, job, { thirds: 999n });
    expect(await status({ redis })).toEqual([]);
    const cancelled = await createRun(store, 12);
    expect(await cut(store, cancelled, 1, 5)).toEqual([job]);
    await cancel(12, { redis });
    await submit(12, { redis });
    for (const run of [removed, cancelled]) {
      await deliver(store, run, job, { thirds: 999n });
      expect(await cut(store, run, 1, 5)).toEqual([]);
    }
    await drain(redis);
    expect(await wait(12, { redis })).toBe(Q[12]);
  });

  test.each(["todo", "open", "ledger", "receipts"])(
    "a run that loses its %s key still ends exact",
    async (key) => {
      const { store, client, redis } = await startScene();
      const run = await createRun(store, 12);
      const jobs = await cut(store, run, 3, 5);
      await deliver(store, run, jobs[1]);
      await client.del(`nqueens:12:${key}`);
      await drain(redis);
      expect(await wait(12, { redis })).toBe(Q[12]);
    },
  );

  test("a run stored in format 1 can be finished", async () => {
    const { client, redis } = await startScene();
    const commands = JSON.parse(readFileSync(new URL("fixtures/run-format-1.json", import.meta.url), "utf8"));
    for (const command of commands) await client.call(...command);
    const [before] = await status({ redis });
    expect(before).toMatchObject({ n: 12, state: "running", count: null });
    expect(before.fraction).toBeGreaterThan(0);
    await drain(redis);
    expect(await wait(12, { redis })).toBe(Q[12]);
  });
});

describeWithRedis("what is read from the server", () => {
  test.each([
    ["format", /run format 999, where this version has 1/],
    ["pieceFormat", /piece format 999/],
    ["pieces", /piece count 999/],
  ])("a worker refuses a run with another %s, and counts the others", async (field, message) => {
    const { client, redis } = await startScene();
    await submit(10, { redis });
    await submit(12, { redis });
    await client.hset("nqueens:10:run", field, 999);
    const refusal = { code: "unsupported", message: expect.stringMatching(message) };
    await expect(drain(redis)).rejects.toMatchObject(refusal);
    await expect(submit(10, { redis })).rejects.toMatchObject(refusal);
    expect(await client.exists("nqueens:10:ledger")).toBe(0);
    expect(await status({ redis })).toMatchObject([{ state: "unreadable" }, { count: Q[12] }]);
  });

  test("damage is named, never counted, and can be removed", async () => {
    const { store, client, redis } = await startScene();
    const damages = [
      [["hset", "nqueens:10:run", "state", "paused"], /damaged: its record .*"state"/],
      [["hdel", "nqueens:10:run", "format"], /damaged: its record .*"format"/],
      [["hset", "nqueens:10:run", "dispute", "{"], /damaged: its record .*"dispute"/],
      [["rpush", "nqueens:10:todo", "9-3"], /damaged: its list of pieces/],
      [["zadd", "nqueens:10:open", 0, "0-99999999-1"], /damaged: its list of open jobs/],
      [["zadd", "nqueens:10:ledger", 0, "0-1-1e3"], /damaged: its ledger/],
      [
        ["hset", "nqueens:10:workers", "w", '99999999999999 {"name":"\\u001b[2J"}'],
        /damaged: its list of workers/,
      ],
      [["zadd", "nqueens:10:ledger", 1, "1-2-3"], /already holds piece 1/],
      [["del", "nqueens:10:ledger"], /withheld/],
    ];
    for (const [command, reason] of damages) {
      const run = await createRun(store, 10);
      await deliver(store, run, (await cut(store, run, 1, run.pieces))[0]);
      await client.call(...command);
      const unreadable = { state: "unreadable", count: null, reason: expect.stringMatching(reason) };
      expect(await status({ redis })).toMatchObject([unreadable]);
      await expect(wait(10, { redis })).rejects.toThrow(reason);
      await remove(10, { redis });
      // A complete run's list of workers waits for them to sign off, and expires if they never do.
      const hasWorker = command[1].endsWith("workers");
      expect(await client.keys("*")).toEqual(hasWorker ? [command[1]] : []);
      if (hasWorker) expect(await client.ttl(command[1])).toBeGreaterThan(0);
    }
  });
});
