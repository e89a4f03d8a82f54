// Plans the jobs that fill a matrix, and writes them in the layout of shaders/jobs.wgsl.
import { countWhile } from "../../base/support/bisect.ts";
import { bitCount } from "../../base/support/bits.ts";
import { joinSeconds } from "../../solvers/colour-split/cost.ts";
import type { Span } from "../../solvers/colour-split/tiles.ts";
import type { Matrix } from "./batch.ts";
import { BLOCK, TABLE_LINES } from "./records.ts";
import type { TileTable } from "./tile-table.ts";

/** A side's length is an estimate until the tally. */
type Side = ReturnType<typeof sideOf>;

export interface Job {
  readonly matrix: Matrix;
  readonly sources: readonly ReturnType<typeof sourceOf>[];
  readonly sides: readonly Side[];
}

const NO_TWIN = { rows: 0, leastMoment: 0, threads: 0, placements: 0 };
const PLACEMENTS_PER_THREAD = 40;
/** A block that leaves most keys free would keep one workgroup busy long after the rest. So several share it. */
const PROBES_PER_SLICE = 2 ** 18;
/** A longer key saves visits, until the buckets hold too few probes to be worth looking up. */
const LEAST_BUCKET = 16;

export const slicesOf = ({ sides }: Job) => Math.ceil(sides[1].length / PROBES_PER_SLICE);

/** A hit is nearly free on the CPU, but here costs as much as a visit. A colour with few queens has dozens for each. */
export function joinCost({ matrix, sides: [lanes, probes] }: Job, n: number): number {
  const [even, odd] = [matrix.evenRows[0], matrix.oddRows].map(bitCount);
  const hits = lanes.length * probes.length * Math.exp((-4 * even * odd) / Math.max(1, n));
  return joinSeconds(lanes, probes, (even + odd) / Math.max(1, n)) + 1.2e-9 * hits;
}

/** `threads` and `placements` are those of an average set of columns. */
function sourceOf(table: TileTable, { colour, leastMoments }: Matrix, side: number, rows: number, layer = 0) {
  const moments = table.moments[colour][side];
  const least = Math.max(0, leastMoments[side][layer]);
  const hopeful = 1 - countWhile(moments.length, (at) => moments[at] < least) / moments.length;
  const placements = table.placementsOf(bitCount(rows));
  let threads = Math.ceil(hopeful);
  for (let left = bitCount(rows); threads && threads * PLACEMENTS_PER_THREAD < placements; )
    threads *= left--;
  return { rows, leastMoment: least, threads, placements: hopeful * placements };
}

function sideOf(span: Span, entries: number, bits: number) {
  const [sets, length, keyBits] = [span[1] - span[0], Math.ceil(entries), Math.round(bits)];
  return { span, sets, length, keyBits, firstBucket: 0, firstWord: 0 };
}

export function planJob(table: TileTable, matrix: Matrix, spans: readonly Span[], mostKeyBits: number): Job {
  const { n } = table.layout;
  const { evenRows, oddRows } = matrix;
  const sources = evenRows.map((rows, layer) => sourceOf(table, matrix, 0, rows, layer));
  sources[1] ??= NO_TWIN;
  sources.push(sourceOf(table, matrix, 1, oddRows));
  const lanes = (spans[0][1] - spans[0][0]) * (sources[0].placements + sources[1].placements);
  const probes = (spans[1][1] - spans[1][0]) * sources[2].placements;
  const laneBits = Math.min(mostKeyBits, Math.log2(1 + lanes / BLOCK) + 3);
  const probeBits = Math.max(
    2 * n - TABLE_LINES,
    Math.min(laneBits - 2, Math.log2(1 + probes / LEAST_BUCKET)),
  );
  return { matrix, sources, sides: [sideOf(spans[0], lanes, laneBits), sideOf(spans[1], probes, probeBits)] };
}

export function writeJobs(jobs: readonly Job[], firstBlocks: readonly number[] = [], blockStride = 1) {
  const words: number[] = [];
  for (const [at, job] of jobs.entries()) {
    words.push(job.matrix.colour, job.matrix.address, firstBlocks[at] ?? 0, blockStride, slicesOf(job));
    for (const { span, sets, keyBits, firstBucket, firstWord, length } of job.sides)
      words.push(span[0], sets, keyBits, firstBucket, firstWord, length);
    for (const { rows, leastMoment, threads } of job.sources) words.push(rows, leastMoment, threads);
  }
  return new Uint32Array(words);
}
