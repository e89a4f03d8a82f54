// Joins one block with the probes. In each round, every thread looks up one bucket that the block leaves
// free. The probes of these buckets are then numbered through, and dealt evenly to the threads.

@group(0) @binding(5) var<storage, read_write> bucketStarts: array<u32>;
@group(0) @binding(6) var<storage, read_write> lists: array<u32>;

// So many threads read consecutive probes.
const TEAM = 32u;

struct Bucket {
  // The number after that of its last probe.
  end: u32,
  // A probe's place in its list, less its number.
  offset: u32,
}

var<workgroup> buckets: array<Bucket, THREADS>;
// For each of `buckets`, the lanes that its key allows.
var<workgroup> allowed: array<vec4u, THREADS>;
// A round's buckets in the top byte, and its probes below, so that one addition claims room for both.
// The host keeps a list of probes short enough.
var<workgroup> claimed: atomic<u32>;
const ONE_BUCKET = 1u << 24u;
// Only a plain value may decide about barriers, so the first thread copies an atomic one here.
var<workgroup> announced: u32;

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

fn claimBucket(key: u32, probes: Side) {
  if (COUNTS_WORK) { report(LOOK_UPS, 1u); }
  let bucket = probes.firstBucket + bucketOf(key);
  let start = bucketStarts[bucket];
  let size = bucketStarts[bucket + 1u] - start;
  if (size == 0u) { return; }
  let lacking = lanesLacking(key, KEY_PLANES + LINE_BITS - probes.keyBits);
  if (all(lacking == vec4u())) { return; }
  let before = atomicAdd(&claimed, ONE_BUCKET + size);
  let first = before % ONE_BUCKET;
  buckets[before / ONE_BUCKET] = Bucket(first + size, start - first);
  allowed[before / ONE_BUCKET] = lacking;
}

fn bucketHolding(probe: u32, count: u32) -> u32 {
  var low = 0u;
  var high = count;
  while (low < high) {
    let middle = (low + high) / 2u;
    if (buckets[middle].end <= probe) { low = middle + 1u; } else { high = middle; }
  }
  return low;
}

fn scan(thread: u32, claims: u32, firstWord: u32) {
  let probes = claims % ONE_BUCKET;
  let turns = (probes + THREADS - 1u) / THREADS;
  let first = thread / TEAM * turns * TEAM + thread % TEAM;
  var bucket = bucketHolding(first, claims / ONE_BUCKET);
  for (var turn = 0u; turn < turns; turn++) {
    let number = first + turn * TEAM;
    if (number < probes) {
      while (number >= buckets[bucket].end) { bucket++; }
      let at = firstWord + 2u * (buckets[bucket].offset + number);
      let probe = vec2u(lists[at], lists[at + 1u]);
      noteHits(allowed[bucket] & visit(thread, probe), indexOf(probe));
    }
    addHits(thread, false);
  }
  if (COUNTS_WORK && thread == 0u) {
    report(VISITS, probes);
    report(TURNS, THREADS * (1u + turns));
  }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = beginTask(group, thread);
  if (!task.isWanted) { return; }
  let job = &jobs[task.owner];
  let listed = (*job).sides[EVEN];
  let probes = (*job).sides[ODD];
  let slices = (*job).slices;

  // Blocks differ much in cost, and neighbours are alike. Steps of a prime give each submission a fair share.
  let blocks = (listed.length + THREADS - 1u) / THREADS;
  let prime = select(1021u, 1031u, blocks % 1021u == 0u);
  let block = ((*job).firstBlock + task.index / slices * (*job).blockStride) * prime % blocks;
  let lane = block * THREADS + thread;
  let at = listed.firstWord + 3u * lane;
  var entry = vec3u(~0u);
  if (lane < listed.length) { entry = vec3u(lists[at], lists[at + 1u], lists[at + 2u]); }
  beginHits(thread, (*job).matrix + indexOf(entry.xy) * tile.width);
  buildTables(thread, entry);
  if (thread == 0u) {
    announced = atomicLoad(&lackedKeyLines) >> (LINE_BITS - probes.keyBits);
    atomicStore(&claimed, 0u);
  }
  let free = workgroupUniformLoad(&announced);

  let keys = 1u << countOneBits(free);
  let firstKey = task.index % slices * THREADS;
  let keyStep = deposit(slices * THREADS, free);
  var key = deposit(firstKey + thread, free);
  for (var first = firstKey; first < keys; first += slices * THREADS) {
    if (first + thread < keys) { claimBucket(key, probes); }
    key = ((key | ~free) + keyStep) & free;
    workgroupBarrier();
    if (thread == 0u) { announced = atomicExchange(&claimed, 0u); }
    scan(thread, workgroupUniformLoad(&announced), probes.firstWord);
  }
  addHits(thread, true);
  signTask(task.owner, thread);
}
