// Fills a batch's matrices. It takes their jobs through the stages tally, place, store, join and total.
import { NQueensError } from "../../base/support/errors.ts";
import type { Random } from "../../base/support/random.ts";
import { halve, type Span } from "../../solvers/colour-split/tiles.ts";
import type { Batch, Matrix } from "./batch.ts";
import type { Load } from "./dispatcher.ts";
import { type Job, joinCost, planJob, slicesOf, writeJobs } from "./jobs.ts";
import { BLOCK, ENTRY_WORDS, JOB_SUMS, LISTING_THREADS, MOST, STRIP } from "./records.ts";
import type { Slot } from "./slot.ts";
import type { TileTable } from "./tile-table.ts";

/** Joins only every `stride`-th block of each job, from a random one. */
export interface Thinning {
  readonly stride: number;
  readonly random: Random;
}

/** Hits fall all over a job's cells, so those should fit the cache of a large card, with the probes beside them. */
const CACHED_CELLS = 10_000_000;
/** What a task costs before it has met an entry, in the entries that it could list meanwhile. */
const TASK_COST = 50;

/** A cell that wraps around loses 2^16 hits, and its neighbour may gain one. */
const isOverflow = (lost: number) => lost > 0 && lost >= 0xffff * Math.ceil(lost / 2 ** 16);

const wordsOf = ({ sides }: Job, side: number) => ENTRY_WORDS[side] * sides[side].length;
const bucketsOf = ({ sides }: Job, side: number) => (1 << sides[side].keyBits) + 1;
const placing = (job: Job): Load => ({ tasks: 2, cost: TASK_COST + bucketsOf(job, 0) });

function listing({ sources, sides }: Job): Load[] {
  return sources.map(({ threads, placements }, source) => {
    const tasks = Math.ceil((sides[source >> 1].sets * threads) / LISTING_THREADS);
    return { tasks, cost: TASK_COST * tasks + sides[source >> 1].sets * placements };
  });
}

function totalling({ matrix, sides: [rows, columns] }: Job): Load {
  const tasks = matrix.joined.length * Math.ceil(rows.sets / STRIP);
  return { tasks, cost: tasks * (TASK_COST + columns.sets) };
}

/** Takes the first jobs that have room together, and gives their buckets and lists their places. */
function takeFitting(jobs: Job[], { buffers: { mostWords } }: Slot) {
  let [count, buckets, words] = [0, 0, 0];
  for (; count < Math.min(jobs.length, MOST.records); count++) {
    const job = jobs[count];
    if (buckets + bucketsOf(job, 0) + bucketsOf(job, 1) > mostWords.buckets) break;
    if (words + wordsOf(job, 0) + wordsOf(job, 1) > mostWords.lists || job.sides[1].length > MOST.probes)
      break;
    for (const side of [0, 1]) {
      job.sides[side].firstBucket = buckets;
      job.sides[side].firstWord = words;
      buckets += bucketsOf(job, side);
      words += wordsOf(job, side);
    }
  }
  return { jobs: jobs.splice(0, count), buckets, words };
}

export async function fillMatrices(slot: Slot, table: TileTable, batch: Batch, thinning?: Thinning) {
  const { buffers, dispatcher } = slot;
  const { n } = table.layout;
  const mostKeyBits = Math.min(MOST.keyBits, Math.floor(Math.log2(buffers.mostWords.buckets)) - 1);
  const plan = (matrix: Matrix, spans: readonly Span[]) => cut(planJob(table, matrix, spans, mostKeyBits));

  /** Halves a job until it seems to fit. More lanes make better blocks, so the probes go first. */
  function cut(job: Job): Job[] {
    const [height, width] = job.sides.map(({ sets }) => sets);
    const isCached = job.matrix.joined.length * height * width <= CACHED_CELLS;
    if (isCached && takeFitting([job], slot).jobs.length > 0) return [job];
    if (height <= 1 && width <= 1)
      throw new NQueensError("too-large", `The memory limit is too low for a board of size ${n}.`);
    const side = Number(height <= 1 || (width > 1 && wordsOf(job, 0) <= 0.75 * buffers.mostWords.lists));
    const spans = job.sides.map(({ span }) => span);
    return halve(spans[side]).flatMap((half) => plan(job.matrix, spans.with(side, half)));
  }

  async function join(jobs: readonly Job[]): Promise<void> {
    const stride = thinning?.stride ?? 1;
    const firstBlocks = jobs.map(() => thinning?.random.below(stride) ?? 0);
    const joining = jobs.map((job, at): Load => {
      const blocks = Math.ceil(job.sides[0].length / BLOCK) - firstBlocks[at];
      return {
        tasks: Math.ceil(Math.max(0, blocks) / stride) * slicesOf(job),
        cost: joinCost(job, n) / stride,
      };
    });
    slot.begin(jobs.length, writeJobs(jobs, firstBlocks, stride));
    await slot.run("store", jobs.flatMap(listing));
    await slot.run("join", joining);
    await slot.run("total", jobs.map(totalling));
    const results = await slot.read();
    const lost = jobs.map((_, at) => results(at, JOB_SUMS.hits) - results(at, JOB_SUMS.cells));
    if (lost.some(isOverflow)) throw new NQueensError("too-large", "A cell is too large for the GPU.");
    if (lost.some(Boolean)) throw dispatcher.miscount("a matrix that does not add up to its hits");
  }

  const waiting = batch.matrices.flatMap((matrix) =>
    table.joined[matrix.colour].flatMap((spans) => plan(matrix, spans)),
  );
  for (let matrices = batch.spans; waiting.length > 0; matrices = []) {
    const { jobs, buckets } = takeFitting(waiting, slot);
    buffers.reserve("buckets", buckets);
    slot.begin(jobs.length, writeJobs(jobs));
    await slot.run("tally", jobs.flatMap(listing), { buckets: [[0, buckets]], matrices });
    await slot.run("place", jobs.map(placing));
    const results = await slot.read();
    for (const [at, { sides }] of jobs.entries())
      for (const side of [0, 1]) sides[side].length = results(at, JOB_SUMS.lengths + side);
    // Lists may be longer than they seemed. The jobs that this leaves over are tallied again.
    const stored = takeFitting(jobs, slot);
    buffers.reserve("lists", stored.words);
    if (stored.jobs.length > 0) await join(stored.jobs);
    waiting.push(...jobs.flatMap(cut));
  }
}
