// Adds each hit to its cell, by an atomic addition in the card's cache. One visit may find no hit and the next
// dozens. So they wait in a queue, 32 lanes to an item, until there are enough to keep all threads busy.

@group(0) @binding(7) var<storage, read_write> matrices: array<atomic<u32>>;

struct Hits {
  lanes: u32,
  // Four times the probe's column of the matrix, plus which quarter of the block the lanes are.
  place: u32,
}

const QUEUE_LENGTH = 2048u;
var<workgroup> queue: array<Hits, QUEUE_LENGTH>;
// The items so far, and those of them that have left the queue. Neither is ever reset, which saves a barrier.
var<workgroup> queued: atomic<u32>;
var<private> dequeued: u32;
// Where each lane's row of the matrix starts.
var<workgroup> rowStarts: array<u32, THREADS>;
var<workgroup> mostHits: atomic<u32>;
var<private> hits: u32;

// A barrier must follow.
fn beginHits(thread: u32, rowStart: u32) {
  rowStarts[thread] = rowStart;
  if (thread == 0u) {
    atomicStore(&queued, 0u);
    atomicStore(&mostHits, 0u);
  }
}

fn noteHits(fitting: vec4u, column: u32) {
  let items = dot(min(fitting, vec4u(1u)), vec4u(1u));
  if (items == 0u) { return; }
  var at = atomicAdd(&queued, items) - dequeued;
  for (var quarter = 0u; quarter < 4u; quarter++) {
    if (fitting[quarter] != 0u) {
      queue[at] = Hits(fitting[quarter], 4u * column + quarter);
      at++;
    }
  }
}

fn emptyQueue(thread: u32, length: u32) {
  let before = hits;
  var item = Hits();
  for (var at = thread; item.lanes != 0u || at < length; item.lanes &= item.lanes - 1u) {
    if (item.lanes == 0u) {
      item = queue[at];
      at += THREADS;
    }
    let cell = rowStarts[item.place % 4u * 32u + lowestBit(item.lanes)] + item.place / 4u;
    atomicAdd(&matrices[cell / 2u], 1u << (cell % 2u * 16u));
    hits++;
  }
  dequeued += length;
  if (COUNTS_WORK) { atomicMax(&mostHits, hits - before); }
}

// All threads call this together, after at most one visit each. It leaves room for the next, or nothing after the last.
fn addHits(thread: u32, isLast: bool) {
  workgroupBarrier();
  let length = atomicLoad(&queued) - dequeued;
  if (isLast || length > QUEUE_LENGTH - 4u * THREADS) { emptyQueue(thread, length); }
  workgroupBarrier();
  if (COUNTS_WORK && thread == 0u) { report(TURNS, THREADS * atomicExchange(&mostHits, 0u)); }
  if (isLast) { report(HITS, hits); }
}
