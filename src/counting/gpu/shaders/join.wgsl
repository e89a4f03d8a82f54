// Joins one block with the probes. In each round, every thread looks up one bucket that the block leaves
// free. The probes of these buckets are then numbered through, and dealt evenly to the threads.

@group(0) @binding(4) var<storage> bucketStarts: array<u32>;
@group(0) @binding(5) var<storage> lists: array<u32>;

// So many threads read consecutive probes.
const TEAM = 32u;

struct Bucket {
  // The number after that of its last probe.
  end: u32,
  // A probe's place in `lists`, less its number.
  offset: u32,
}

var<workgroup> buckets: array<Bucket, THREADS>;
// For each of `buckets`, the masks that its key allows.
var<workgroup> allowed: array<vec4u, THREADS>;
// A round's buckets in the top byte, and its probes below, so that one addition claims room for both.
// The host keeps a list of probes short enough. Rounds take turns with the two counters.
var<workgroup> claimed: array<atomic<u32>, 2>;
const ONE_BUCKET = 1u << 24u;
var<workgroup> freeKeyLines: u32;
var<workgroup> blockBoards: atomic<u32>;

// Spreads the bits of `index` over those of `lines`.
fn deposit(index: u32, lines: u32) -> u32 {
  var spread = 0u;
  var rest = lines;
  for (var bits = index; bits != 0u; bits >>= 1u) {
    spread |= (rest & (0u - rest)) * (bits & 1u);
    rest &= rest - 1u;
  }
  return spread;
}

fn claimBucket(key: u32, firstBucket: u32, firstWord: u32, turn: u32) {
  let bucket = firstBucket + bucketOf(key);
  let start = bucketStarts[bucket];
  let size = bucketStarts[bucket + 1u] - start;
  if (size == 0u) { return; }
  let masks = masksLackingKey(key);
  if (all(masks == vec4u())) { return; }
  let before = atomicAdd(&claimed[turn], ONE_BUCKET + size);
  let first = before % ONE_BUCKET;
  buckets[before / ONE_BUCKET] = Bucket(first + size, firstWord + start - first);
  allowed[before / ONE_BUCKET] = masks;
}

fn bucketHolding(probe: u32, lastBucket: u32) -> u32 {
  var low = 0u;
  var high = lastBucket;
  while (low < high) {
    let middle = (low + high) / 2u;
    if (buckets[middle].end <= probe) { low = middle + 1u; } else { high = middle; }
  }
  return low;
}

// The boards that this thread's share of a round's probes makes.
fn scan(thread: u32, probes: u32, lastBucket: u32) -> u32 {
  let perTeam = (probes + THREADS - 1u) / THREADS * TEAM;
  let first = thread / TEAM * perTeam + thread % TEAM;
  let end = min(probes, (thread / TEAM + 1u) * perTeam);
  if (first >= end) { return 0u; }
  var index = bucketHolding(first, lastBucket);
  var bucket = buckets[index];
  var masks = allowed[index];
  var boards = 0u;
  for (var probe = first; probe < end; probe += TEAM) {
    if (probe >= bucket.end) {
      while (probe >= bucket.end) {
        index++;
        bucket = buckets[index];
      }
      masks = allowed[index];
    }
    boards += dot(countOneBits(visit(thread, lists[bucket.offset + probe], masks)), vec4u(1u));
  }
  return boards;
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = taskOf(group);
  if (task >= share.tasks) { return; }
  let job = ownerOf(task);
  let blockHalf = &jobs[job].halves[jobs[job].blockHalf];
  let probeHalf = &jobs[job].halves[1u - jobs[job].blockHalf];

  if (thread == 0u) {
    atomicStore(&lackedKeyLines, 0u);
    atomicStore(&claimed[0], 0u);
    atomicStore(&blockBoards, 0u);
  }
  let block = jobs[job].firstBlock + (task - firstTasks[job]) * jobs[job].blockStride;
  let mask = block * BLOCK + thread % BLOCK;
  var word = ~0u;
  if (mask < (*blockHalf).length) { word = lists[(*blockHalf).firstWord + 2u * mask + thread / BLOCK]; }
  buildTables(thread, word, jobs[job].keyBits);
  if (thread == 0u) { freeKeyLines = atomicLoad(&lackedKeyLines); }
  let free = workgroupUniformLoad(&freeKeyLines);

  let keys = 1u << countOneBits(free);
  let keyStep = deposit(THREADS, free);
  var key = deposit(thread, free);
  var boards = 0u;
  for (var first = 0u; first < keys; first += THREADS) {
    let turn = first / THREADS % 2u;
    if (first + thread < keys) { claimBucket(key, (*probeHalf).firstBucket, (*probeHalf).firstWord, turn); }
    key = ((key | ~free) + keyStep) & free;
    workgroupBarrier();

    let claims = atomicLoad(&claimed[turn]);
    let probes = claims % ONE_BUCKET;
    // A count of 256 buckets has wrapped around to 0, and subtracting 1 brings it back.
    boards += scan(thread, probes, (claims - ONE_BUCKET) / ONE_BUCKET);
    if (thread == 0u) { atomicStore(&claimed[1u - turn], 0u); }
    if (COUNTS_WORK && thread == 0u) {
      addWide(job, JOIN_STEPS, THREADS * (1u + (probes + THREADS - 1u) / THREADS));
      addWide(job, VISITS, probes);
    }
    workgroupBarrier();
  }

  atomicAdd(&blockBoards, boards);
  workgroupBarrier();
  if (thread == 0u) {
    addWide(job, BOARDS, atomicLoad(&blockBoards));
    signTask(job);
  }
}
