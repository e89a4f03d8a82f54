import { randomUUID } from "node:crypto";
import type { Job as Delivery, Queue, Worker } from "bullmq";
import * as v from "valibot";
import type { Engine } from "../engine.ts";
import type { Lanes } from "../lanes.ts";
import { toThirds } from "../ledger/tally.ts";
import { loadBullMq } from "./connection.ts";
import { Feeder, openQueue, queueOptions } from "./queue.ts";
import { emptyTally, type Job, job as jobSchema, type Run } from "./records.ts";
import type { Store } from "./store.ts";
import { sleep, tryBriefly } from "./waiting.ts";

export interface WorkerSettings {
  engine: Engine;
  name: string;
  lockSeconds: number;
}

const BUSY_REST_SECONDS = 1;
const SHORTEST_REST_SECONDS = 0.1;
const IDLE_REPAIR_SECONDS = 1;
/** The rate follows about this many of each thread's latest jobs. */
const REMEMBERED_JOBS = 50;

/** Works on one run. The counting is done on threads, which leaves this one free to renew locks. */
export class RunWorker {
  readonly run: Run;
  readonly #store: Store;
  readonly #settings: WorkerSettings;
  readonly #id = randomUUID();
  readonly #lanes: Lanes;
  readonly #queue: Queue;
  readonly #feeder: Feeder;
  readonly #worker: Worker;
  readonly #deliveries = new Set<Promise<void>>();
  #jobs = 0;
  #jobsUnderWay = 0;
  /** The estimated work and the true seconds of an average recent job. */
  readonly #typical = { work: 0, seconds: 0 };
  #alarm = new AbortController();
  #failure: unknown;
  #isLeaving = false;

  static async begin(store: Store, run: Run, settings: WorkerSettings): Promise<RunWorker> {
    const lanes = await settings.engine.open(emptyTally(run).task("main"));
    const queue = await openQueue(store.connection, run.token);
    return new RunWorker(store, run, settings, lanes, queue, await loadBullMq());
  }

  constructor(
    store: Store,
    run: Run,
    settings: WorkerSettings,
    lanes: Lanes,
    queue: Queue,
    bullMq: typeof import("bullmq"),
  ) {
    this.run = run;
    this.#store = store;
    this.#settings = settings;
    this.#queue = queue;
    this.#feeder = new Feeder(store, run, queue);
    this.#lanes = lanes;
    const take = (delivery: Delivery) => {
      const handled = this.#handle(delivery, bullMq.WaitingError);
      this.#deliveries.add(handled);
      return handled.finally(() => this.#deliveries.delete(handled));
    };
    this.#worker = new bullMq.Worker(run.token, take, {
      ...queueOptions(store.connection),
      concurrency: lanes.slots,
      lockDuration: Math.round(settings.lockSeconds * 1000),
      stalledInterval: Math.round((settings.lockSeconds * 1000) / 3),
      // A stall is a machine that left, and says nothing against the job.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
    });
    // Lost locks are harmless, since a result counts once. Trouble with the server also reaches `tend`.
    this.#worker.on("error", () => undefined);
    this.#worker.on("drained", () => this.#alarm.abort());
  }

  /** Reports to the server and mends the queue. Throws if this worker cannot go on. */
  async tend(): Promise<void> {
    if (this.#failure) throw this.#failure;
    const { name, lockSeconds } = this.#settings;
    const threads = this.#lanes.slots;
    const { work, seconds } = this.#typical;
    const jobs = this.#jobs;
    const rate = jobs && (threads * work) / seconds / this.run.plan.work;
    const lifetime = Math.max(lockSeconds, 3 * BUSY_REST_SECONDS);
    await this.#store.announce(this.run, this.#id, { name, threads, jobs, rate }, lifetime);
    await this.#feeder.repair(this.#isIdle ? IDLE_REPAIR_SECONDS : lockSeconds);
    await this.#feeder.feed(threads);
  }

  /** Waits until it is time to tend again, or until the queue runs dry. */
  async rest(): Promise<void> {
    const { signal } = this.#store.connection;
    const wake = () => this.#alarm.abort();
    signal?.addEventListener("abort", wake);
    if (!signal?.aborted) await sleep(this.#restSeconds, this.#alarm.signal);
    signal?.removeEventListener("abort", wake);
    this.#alarm = new AbortController();
  }

  /** Waits for the last check of the GPU's subtotals. */
  confirm(): Promise<void> {
    return this.#lanes.confirm();
  }

  /** Stops at once, and hands back the jobs under way so that nobody waits for their locks to lapse. */
  async leave(): Promise<void> {
    this.#isLeaving = true;
    await this.#worker.pause(true);
    this.#lanes.close();
    await tryBriefly(Promise.allSettled([...this.#deliveries, this.#store.signOff(this.run, this.#id)]));
    await tryBriefly(Promise.all([this.#worker.close(true), this.#queue.close()]));
  }

  get #isIdle(): boolean {
    return this.#jobsUnderWay < this.#lanes.slots;
  }

  /** An idle worker expects the run to end within a job's length, so it looks ten times in that while. */
  get #restSeconds(): number {
    if (!this.#isIdle) return BUSY_REST_SECONDS;
    const jobSeconds = this.#jobs ? this.#typical.seconds : this.run.plan.work;
    return Math.min(Math.max(SHORTEST_REST_SECONDS, jobSeconds / 10), BUSY_REST_SECONDS);
  }

  async #handle(delivery: Delivery, HandedBack: new () => Error): Promise<void> {
    // An id that is no job of this run fails here, and the queue drops it.
    const job = v.parse(jobSchema(this.run.pieces), delivery.id);
    try {
      const thirds = await this.#count(job);
      const wasRedelivered = delivery.attemptsStarted > 1;
      await this.#store.record(this.run, { job, thirds, worker: this.#settings.name, wasRedelivered });
      await this.#feeder.feed(this.#lanes.slots);
    } catch (error) {
      if (!this.#isLeaving) this.#failure ??= error;
      this.#alarm.abort();
      await this.#worker.pause(true);
      await delivery.moveToWait(delivery.token);
      throw new HandedBack();
    }
  }

  async #count(job: Job): Promise<bigint> {
    this.#jobsUnderWay++;
    try {
      const since = performance.now();
      const thirds = toThirds(await this.#lanes.countInOneSlot(job));
      const weight = 1 / Math.min(++this.#jobs, REMEMBERED_JOBS * this.#lanes.slots);
      this.#typical.work += weight * (this.run.plan.workOf(job) - this.#typical.work);
      this.#typical.seconds += weight * ((performance.now() - since) / 1000 - this.#typical.seconds);
      return thirds;
    } finally {
      this.#jobsUnderWay--;
    }
  }
}
