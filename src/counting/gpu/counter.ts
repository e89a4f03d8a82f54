// Takes batches of pieces through the GPU's stages: tally, place, store and join.
import { messageOf } from "../../base/support/errors.ts";
import type { Random } from "../../base/support/random.ts";
import { cutPiece, type Piece } from "../../solvers/half-join/pieces.ts";
import type { Layout } from "../../solvers/half-join/units.ts";
import { Batch } from "./batch.ts";
import { Buffers } from "./buffers.ts";
import type { Stage } from "./device.ts";
import type { Dispatch, Dispatcher } from "./dispatcher.ts";
import { BLOCK, HALF, JOB, MOST_PROBES, RESULT } from "./records.ts";

/** Joins only every `stride`-th block from a random one, and scales the result up, which leaves it unbiased. */
export interface Thinning {
  readonly stride: number;
  readonly random: Random;
}

/** A piece, or a slice that was cut from it. `owner` is the place of its subtotal. */
interface Entry {
  readonly piece: Piece;
  readonly owner: number;
}

/** A job whose lists have been tallied. */
interface Tallied {
  readonly job: number;
  readonly owner: number;
  readonly lengths: readonly number[];
}

/** Every total starts one short of a carry. So each count, and each check of one, tries the carrying too. */
const FIRST_TOTAL = 2 ** 32 - 1;

/** What a task costs before it has met a mask, in the units of the two estimates below. */
const TASK_COST = 200;
const listingCost = (tasks: number, masks: number) => TASK_COST * tasks + masks;
const joinCost = (blocks: number, [top, bottom]: readonly number[]) =>
  TASK_COST * blocks + 0.005 * (top * bottom) ** 0.79;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function wide(results: Uint32Array, job: number, field: number): bigint {
  const at = job * RESULT.words + field;
  return (BigInt(results[at + 1]) << 32n) + BigInt(results[at]);
}

/** The longer list makes the blocks, at two words a mask. A probe takes one. */
const wordsOf = ({ lengths: [top, bottom] }: Tallied) => top + bottom + Math.max(top, bottom);

/** Counts one call at a time. Two on one dispatcher keep the GPU busy while the host prepares a batch. */
export class GpuCounter {
  /** The steps are counted only by a GPU that was opened to do so. Thinned joins are scaled up. */
  readonly work = { joinSteps: 0, visits: 0, masks: 0, cuts: 0, waitingSeconds: 0 };
  readonly #dispatcher: Dispatcher;
  readonly #buffers: Buffers;
  readonly #mostListWords: number;
  readonly #batches = new WeakMap<Layout, Batch>();
  /** For each job, the tasks that were sent. */
  #sent: number[] = [];

  /** Only tests set `mostListWords`. */
  constructor(dispatcher: Dispatcher, memory: number, mostListWords?: number) {
    this.#dispatcher = dispatcher;
    this.#buffers = new Buffers(dispatcher.gpu.device, memory);
    this.#mostListWords = mostListWords ?? this.#buffers.mostListWords;
  }

  get bytes(): number {
    return this.#buffers.bytes;
  }

  /** The solutions in each piece. It rejects with `environment` unless the GPU has done all the work. */
  async count(layout: Layout, pieces: readonly Piece[], thinning?: Thinning): Promise<bigint[]> {
    const batch = this.#batchFor(layout);
    const solutions = pieces.map(() => 0n);
    const waiting = pieces.map((piece, owner) => ({ piece, owner })).reverse();
    const cut = ({ piece, owner }: Entry) => {
      this.work.cuts++;
      for (const slice of cutPiece(piece, layout.n)) waiting.push({ piece: slice, owner });
    };
    while (waiting.length > 0) {
      const entries = fill(batch, waiting, cut);
      if (batch.jobs.length === 0) continue;
      await this.#tally(batch);
      const lengths = await this.#place(batch);
      const fitting = entries.flatMap(({ entry, firstJob, endJob }) => {
        const jobs = lengths
          .slice(firstJob, endJob)
          .map((each, at) => ({ job: firstJob + at, owner: entry.owner, lengths: each }))
          .filter((job) => !job.lengths.includes(0));
        if (jobs.every((job) => this.#fits(job))) return jobs;
        cut(entry);
        return [];
      });
      for (const jobs of inRounds(fitting, this.#mostListWords)) await this.#join(batch, jobs, thinning);
      const results = await this.#read(batch);
      for (const { job, owner, lengths } of fitting) {
        const stride = batch.records[job * JOB.words + JOB.blockStride];
        const boards = wide(results, job, RESULT.boards) - BigInt(FIRST_TOTAL);
        solutions[owner] += BigInt(batch.jobs[job].weight * stride) * boards;
        this.work.joinSteps += stride * Number(wide(results, job, RESULT.joinSteps));
        this.work.visits += stride * Number(wide(results, job, RESULT.visits));
        this.work.masks += sum(lengths);
      }
    }
    return solutions;
  }

  /** For the benchmark: estimates the nodes and pair tests of a piece's listing from about `tasks` of its tasks. */
  async estimateListing(layout: Layout, piece: Piece, tasks: number, random: Random): Promise<number> {
    const batch = this.#batchFor(layout);
    batch.clear();
    if (batch.add(piece) !== "added") throw new Error("The piece does not fit into a batch.");
    if (batch.jobs.length === 0) return 0;
    const stride = Math.ceil(sum(batch.jobs.flatMap((job) => job.tasks)) / tasks);
    await this.#tally(batch, { first: random.below(stride), stride });
    const results = await this.#buffers.readResults(batch.jobs.length);
    // Storing repeats the tally step for step.
    return 2 * stride * sum(batch.jobs.map((_, job) => Number(wide(results, job, RESULT.listingSteps))));
  }

  #batchFor(layout: Layout): Batch {
    const batch = this.#batches.get(layout) ?? new Batch(layout, this.#buffers.mostBuckets);
    this.#batches.set(layout, batch);
    return batch;
  }

  #fits(job: Tallied): boolean {
    return wordsOf(job) <= this.#mostListWords && Math.min(...job.lengths) <= MOST_PROBES;
  }

  async #tally(batch: Batch, only?: Dispatch["only"]): Promise<void> {
    const { jobs } = batch;
    const blank = new Uint32Array(jobs.length * RESULT.words);
    for (const job of jobs.keys()) blank[job * RESULT.words + RESULT.boards] = FIRST_TOTAL;
    this.#sent = jobs.map(() => 0);
    this.#buffers.write("results", blank);
    this.#buffers.write("jobs", batch.records, jobs.length * JOB.words);
    this.#buffers.write("rowSets", batch.rowSets, batch.rowSetCount);
    this.#buffers.emptyBuckets(batch.buckets);
    const tasks = jobs.flatMap((job) => job.tasks);
    await this.#run("tally", tasks, listingCost(sum(tasks), sum(jobs.map((job) => sum(job.lengths)))), only);
  }

  /** Gives the lengths of each job's lists. */
  async #place(batch: Batch): Promise<number[][]> {
    const { jobs } = batch;
    const tasks = new Array<number>(2 * jobs.length).fill(1);
    await this.#run("place", tasks, listingCost(tasks.length, batch.buckets));
    const results = await this.#read(batch);
    return jobs.map((_, job) => [0, 1].map((half) => results[job * RESULT.words + RESULT.lengths + half]));
  }

  /** Stores the lists of these jobs side by side, and joins them. */
  async #join({ jobs, records }: Batch, round: readonly Tallied[], thinning?: Thinning): Promise<void> {
    const listTasks = new Array<number>(2 * jobs.length).fill(0);
    const blockTasks = new Array<number>(jobs.length).fill(0);
    let words = 0;
    let cost = 0;
    for (const { job, lengths } of round) {
      const at = job * JOB.words;
      const blockHalf = Number(lengths[1] > lengths[0]);
      const blocks = Math.ceil(lengths[blockHalf] / BLOCK);
      const stride = Math.min(blocks, thinning?.stride ?? 1);
      const firstBlock = thinning?.random.below(stride) ?? 0;
      records[at + JOB.blockHalf] = blockHalf;
      records[at + JOB.firstBlock] = firstBlock;
      records[at + JOB.blockStride] = stride;
      for (const [half, length] of lengths.entries()) {
        records[at + JOB.halves + half * HALF.words + HALF.firstWord] = words;
        records[at + JOB.halves + half * HALF.words + HALF.length] = length;
        words += half === blockHalf ? 2 * length : length;
        listTasks[2 * job + half] = jobs[job].tasks[half];
      }
      blockTasks[job] = Math.ceil((blocks - firstBlock) / stride);
      cost += joinCost(blocks, lengths) / stride;
    }
    this.#buffers.reserveLists(words);
    this.#buffers.write("jobs", records, jobs.length * JOB.words);
    await this.#run("store", listTasks, listingCost(sum(listTasks), words));
    await this.#run("join", blockTasks, cost);
  }

  /** `counts` has the number of tasks of each job in the join, and otherwise of each list. */
  #run(stage: Stage, counts: readonly number[], cost: number, only?: Dispatch["only"]): Promise<void> {
    const firstTasks = new Uint32Array(counts.length);
    let tasks = 0;
    for (let owner = 0; owner < counts.length; owner++) {
      firstTasks[owner] = tasks;
      tasks += counts[owner];
      this.#sent[stage === "join" ? owner : owner >> 1] += counts[owner];
    }
    this.#buffers.write("firstTasks", firstTasks);
    const buffers = this.#buffers.boundIn(stage);
    return this.#waitFor(this.#dispatcher.run({ stage, buffers, tasks, owners: counts.length, cost, only }));
  }

  /** A lost device or a refused command leaves work undone without a word, and that must not read as 0. */
  async #read({ jobs }: Batch): Promise<Uint32Array> {
    const results = await this.#waitFor(this.#buffers.readResults(jobs.length));
    if (this.#sent.every((tasks, job) => results[job * RESULT.words + RESULT.tasksDone] === tasks))
      return results;
    throw this.#dispatcher.failure("it left some of its work undone");
  }

  async #waitFor<Result>(answer: Promise<Result>): Promise<Result> {
    const since = performance.now();
    try {
      return await answer;
    } catch (error) {
      throw this.#dispatcher.failure(messageOf(error));
    } finally {
      this.work.waitingSeconds += (performance.now() - since) / 1000;
    }
  }
}

/** Moves entries from the end of `waiting` into the batch, and tells which jobs each became. */
function fill(batch: Batch, waiting: Entry[], cut: (entry: Entry) => void) {
  const entries: { entry: Entry; firstJob: number; endJob: number }[] = [];
  batch.clear();
  for (let entry = waiting.at(-1); entry; entry = waiting.at(-1)) {
    const firstJob = batch.jobs.length;
    const outcome = batch.add(entry.piece);
    if (outcome === "full") break;
    waiting.pop();
    if (outcome === "added") entries.push({ entry, firstJob, endJob: batch.jobs.length });
    else cut(entry);
  }
  return entries;
}

/** Groups of jobs whose lists fit the buffer together. */
function inRounds(jobs: readonly Tallied[], mostWords: number): Tallied[][] {
  const rounds: Tallied[][] = [];
  let room = 0;
  for (const job of jobs) {
    if (wordsOf(job) > room) {
      rounds.push([]);
      room = mostWords;
    }
    rounds[rounds.length - 1].push(job);
    room -= wordsOf(job);
  }
  return rounds;
}
