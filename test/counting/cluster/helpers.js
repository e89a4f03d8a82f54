import { setTimeout as delay } from "node:timers/promises";
import { expect } from "vitest";
import { chooseCounter } from "../../../src/counting/counters.ts";
import { MIN_MEMORY } from "../../../src/counting/resources.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { startNqueens } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";
import { range, sum } from "../plans.js";

/** OEIS A000170. */
export const Q = { 0: 1n, 1: 1n, 2: 0n, 3: 0n, 4: 2n, 10: 724n, 12: 14200n, 13: 73712n, 18: 666090624n };

export const until = (probe) => expect.poll(probe, { interval: 5, timeout: PATIENCE });

export const start = (server, words, options) =>
  startNqueens(`cluster ${words} --redis ${server.url}`, options);

export const cluster = (server, words, options) => start(server, words, options).ended;

export const startWorker = (server, words = "--drain") =>
  start(server, `work --threads 1 --lock-seconds 0.5 ${words}`);

export async function trueThirds(n, { from, to }) {
  const { count } = (await chooseCounter(toBoard(n))).open(toBoard(n), "primary", MIN_MEMORY);
  return 3n * sum(range(to - from).map((at) => count(from + at)));
}

/** Records a job as a worker would: rightly, unless `thirds` is given. */
export async function deliver(store, run, job, { worker = "ada", thirds, wasRedelivered = false } = {}) {
  return store.record(run, { job, worker, wasRedelivered, thirds: thirds ?? (await trueThirds(run.n, job)) });
}

/** Opens up to `count` jobs of `size` pieces each, and does not queue them. */
export async function cut(store, run, count, size) {
  const { next } = await store.frontier(run);
  const ends = Array.from({ length: count }, (_, at) => Math.min(next.from + (at + 1) * size, next.to));
  return store.cut(run, next.from, [...new Set(ends)]);
}

export async function createRun(store, n, { method, ...settings } = {}) {
  await store.create(toBoard(n), await chooseCounter(toBoard(n), { method }), {
    jobSeconds: 5,
    recheck: 0,
    ...settings,
  });
  return store.read(n);
}

/** Stops the process of a run's only worker while it holds a job that it has not recorded. Gives that job. */
export async function freezeMidJob({ client, store }, n, { child }) {
  const { token } = await store.read(n);
  await until(() => client.zcard(`nqueens:${n}:ledger`)).toBeGreaterThan(0);
  for (;;) {
    child.kill("SIGSTOP");
    await delay(100);
    const [id] = await client.lrange(`nqueens:queue:${token}:active`, 0, 0);
    if (id && (await client.zscore(`nqueens:${n}:open`, id))) {
      const [from, to] = id.split("-").map(Number);
      return { id, from, to };
    }
    expect((await store.read(n)).state).toBe("running");
    child.kill("SIGCONT");
    await delay(3);
  }
}
