// Turns a list's tallies into the ends of its buckets. Storing counts each down to the bucket's start, and
// one more entry after the last bucket holds the list's length.

const THREADS = 256u;

@group(0) @binding(4) var<storage, read_write> cursors: array<u32>;

var<workgroup> sums: array<u32, THREADS>;

// A list of 2^32 masks or more must not seem short.
fn addOrSaturate(a: u32, b: u32) -> u32 {
  return a + min(b, ~a);
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = taskOf(group);
  if (task >= share.tasks) { return; }
  let list = ownerOf(task);
  let job = list / 2u;
  let buckets = 1u << jobs[job].keyBits;
  let firstBucket = jobs[job].halves[list % 2u].firstBucket;
  let each = (buckets + THREADS - 1u) / THREADS;
  let first = firstBucket + min(buckets, thread * each);
  let end = firstBucket + min(buckets, (thread + 1u) * each);

  var sum = 0u;
  for (var at = first; at < end; at++) { sum = addOrSaturate(sum, cursors[at]); }
  sums[thread] = sum;
  workgroupBarrier();

  if (thread == 0u) {
    var length = 0u;
    for (var other = 0u; other < min(buckets, THREADS); other++) {
      let own = sums[other];
      sums[other] = length;
      length = addOrSaturate(length, own);
    }
    cursors[firstBucket + buckets] = length;
    atomicStore(&results[job * RESULT_WORDS + LENGTHS + list % 2u], length);
    signTask(job);
  }
  workgroupBarrier();

  sum = sums[thread];
  for (var at = first; at < end; at++) {
    sum += cursors[at];
    cursors[at] = sum;
  }
}
