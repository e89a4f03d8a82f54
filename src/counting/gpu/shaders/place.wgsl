// Turns a list's tallies into the ends of its buckets. Storing counts each down to the bucket's start, and
// one more entry after the last bucket holds the list's length.

@group(0) @binding(5) var<storage, read_write> cursors: array<u32>;

const THREADS = 128u;

var<workgroup> lengths: array<u32, THREADS>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = beginTask(group, thread);
  if (!task.isWanted) { return; }
  let side = jobs[task.owner].sides[task.index];
  let buckets = 1u << side.keyBits;
  let each = (buckets + THREADS - 1u) / THREADS;
  let first = side.firstBucket + min(buckets, thread * each);
  let end = side.firstBucket + min(buckets, (thread + 1u) * each);

  var length = 0u;
  for (var at = first; at < end; at++) { length += cursors[at]; }
  lengths[thread] = length;
  report(LENGTHS + task.index, length);
  workgroupBarrier();

  var sum = 0u;
  for (var other = 0u; other < min(thread, buckets); other++) { sum += lengths[other]; }
  for (var at = first; at < end; at++) {
    sum += cursors[at];
    cursors[at] = sum;
  }
  if (thread == THREADS - 1u) { cursors[end] = sum; }
  signTask(task.owner, thread);
}
