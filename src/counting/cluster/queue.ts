import type { Queue } from "bullmq";
import type { Range } from "../ledger/ledger.ts";
import type { Connection } from "./connection.ts";
import { loadBullMq } from "./connection.ts";
import type { Job, Run } from "./records.ts";
import type { Store } from "./store.ts";

const SHORTEST_JOB_SECONDS = 0.05;
const MAX_BATCH = 1000;

/** Where the next `batch` jobs end. They shrink towards the run's end, so that all workers finish together. */
export function jobEnds(run: Run, { from, to }: Range, batch: number, jobsInFlight: number): number[] {
  const { plan, jobSeconds } = run;
  const ends: number[] = [];
  for (let first = from; first < to && ends.length < batch; ) {
    const fairShare = run.plan.workOf({ from: first, to }) / (2 * jobsInFlight);
    const seconds = Math.min(jobSeconds, Math.max(fairShare, SHORTEST_JOB_SECONDS));
    first = Math.min(Math.max(first + 1, plan.pieceAt(plan.workBefore(first) + seconds)), to);
    ends.push(first);
  }
  return ends;
}

/** Shared by BullMQ's queue and worker. The version check is skipped for its warnings, which go to the console. */
export const queueOptions = ({ redis }: Connection) => ({
  connection: redis,
  prefix: "nqueens:queue",
  skipVersionCheck: true,
});

/** A run's queue is named by its token. It only delivers: all of it can be rebuilt from the run's open jobs. */
export async function openQueue(connection: Connection, token: string): Promise<Queue> {
  const { Queue } = await loadBullMq();
  const queue = new Queue(token, {
    ...queueOptions(connection),
    // A finished job must free its id, whatever its end, or it could never be offered again.
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 100 } },
  });
  // The connection reports its own troubles.
  return queue.on("error", () => undefined);
}

export async function discardQueue(connection: Connection, token: string): Promise<void> {
  const queue = await openQueue(connection, token);
  // Workers that leave the run discard it too, and the later of two at once finds it gone.
  await queue.obliterate({ force: true }).catch(() => undefined);
  await queue.close();
}

/** Keeps one run's queue stocked. Any number of feeders may work at once, and any may die at any point. */
export class Feeder {
  readonly #store: Store;
  readonly #run: Run;
  readonly #queue: Queue;

  constructor(store: Store, run: Run, queue: Queue) {
    this.#store = store;
    this.#run = run;
    this.#queue = queue;
  }

  /** Adds a batch of new jobs if too few wait to keep `threads` threads busy. */
  async feed(threads: number): Promise<void> {
    const wanted = 2 * threads + 4;
    if ((await this.#store.connection.ask(() => this.#queue.getWaitingCount())) >= wanted) return;
    const { next, openJobs } = await this.#store.frontier(this.#run);
    if (!next) return;
    // Of feeders that read the same frontier only one succeeds, so a batch grows with the cluster.
    const batch = Math.min(wanted + Math.floor(openJobs / 8), MAX_BATCH);
    const ends = jobEnds(this.#run, next, batch, openJobs + batch);
    await this.#offer(await this.#store.cut(this.#run, next.from, ends));
  }

  /** Offers again the jobs that have been open for `seconds`. The queue ignores those that it still holds. */
  async repair(seconds: number): Promise<void> {
    const jobs = await this.#store.overdue(this.#run, seconds);
    if (jobs.length === 0) return;
    await this.#offer(jobs);
    // Discarding a queue starts by pausing it, and a restart of the server can bring its run back to life.
    const { connection } = this.#store;
    if (await connection.ask(() => this.#queue.isPaused())) await connection.ask(() => this.#queue.resume());
  }

  async #offer(jobs: Job[]): Promise<void> {
    if (jobs.length === 0) return;
    const entries = jobs.map(({ id }) => ({ name: "count", data: {}, opts: { jobId: id } }));
    await this.#store.connection.ask(() => this.#queue.addBulk(entries));
  }
}
