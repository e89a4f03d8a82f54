// What every stage shares. A job is one term of one piece: two lists of halves, and their join.
// ../batch.ts writes these records, and ../records.ts gives their layout to the host.
// No stage may rely on workgroup memory starting at zero, since ../worker.ts turns that off where it can.

struct Half {
  // As a quadrant counts them: the left one's in the low 16 bits, and the right one's in the high 16.
  columns: u32,
  // 1 if the left quadrant also has the middle row.
  middleRow: u32,
  // Whether a left quadrant whose rows equal its columns must lean the right way.
  mustLean: u32,
  // The settled lines that the half must hold, by number.
  holds: u32,
  firstRowSet: u32,
  rowSets: u32,
  // Small quadrants would not repay the start of a workgroup, so a task may take several row sets.
  rowSetsPerTask: u32,
  // The placements of the smaller and of the larger quadrant on one row set are shared among so many tasks.
  fewParts: u32,
  manyParts: u32,
  firstBucket: u32,
  // These two are known only after the tally. Until then the length is 0.
  firstWord: u32,
  length: u32,
  // For each row, the columns that may have its queen, packed like `columns`.
  open: array<u32, 16>,
}

struct Job {
  n: u32,
  keyBits: u32,
  // The bits of a mask's low word that both halves can hold.
  liveBits: u32,
  // The half that makes the blocks. The other gives the probes.
  blockHalf: u32,
  // A count joins every block. A sample joins only some.
  firstBlock: u32,
  blockStride: u32,
  // Each line's place in the order of contention.
  ranks: array<u32, 58>,
  halves: array<Half, 2>,
}

// One workgroup does one task. A stage's tasks stand in rows, and each submission takes some of the columns.
struct Share {
  firstColumn: u32,
  columns: u32,
  tasks: u32,
  owners: u32,
}

// The benchmark's pipelines also count their own work.
override COUNTS_WORK: bool = false;

@group(0) @binding(0) var<storage> jobs: array<Job>;
@group(0) @binding(1) var<storage, read_write> results: array<atomic<u32>>;
@group(0) @binding(2) var<uniform> share: Share;
// The first task of each owner, which is a list or a job.
@group(0) @binding(3) var<storage> firstTasks: array<u32>;

// The words of a job's result. Those from BOARDS on are wide: a low word, and then a high one.
const LENGTHS = 0u;
const TASKS_DONE = 2u;
const BOARDS = 4u;
const LISTING_STEPS = 6u;
const JOIN_STEPS = 8u;
const VISITS = 10u;
const RESULT_WORDS = 12u;

fn taskOf(group: vec3u) -> u32 {
  return group.y * share.columns + share.firstColumn + group.x;
}

fn ownerOf(task: u32) -> u32 {
  var low = 0u;
  var high = share.owners;
  while (high - low > 1u) {
    let middle = (low + high) / 2u;
    if (firstTasks[middle] <= task) { low = middle; } else { high = middle; }
  }
  return low;
}

// The host accepts a result only if all of its tasks have signed it.
fn signTask(job: u32) {
  atomicAdd(&results[job * RESULT_WORDS + TASKS_DONE], 1u);
}

// WGSL has no 64-bit integers, so the one thread whose addition wraps around carries the 1.
fn addWide(job: u32, field: u32, amount: u32) {
  let at = job * RESULT_WORDS + field;
  if (amount != 0u && atomicAdd(&results[at], amount) > ~amount) { atomicAdd(&results[at + 1u], 1u); }
}

// Buckets stand in the Gray order of their keys, so that neighbouring masks share many lines.
fn bucketOf(key: u32) -> u32 {
  var rank = key ^ (key >> 1u);
  rank ^= rank >> 2u;
  rank ^= rank >> 4u;
  rank ^= rank >> 8u;
  return rank ^ (rank >> 16u);
}
