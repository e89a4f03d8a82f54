// What every stage shares. One workgroup does one task, and reports to the result of one record.
// No stage may rely on workgroup memory starting at zero, since ../worker.ts turns that off where it can.

// The tasks of one submission, which stand in rows of `width`.
struct Share {
  first: u32,
  end: u32,
  width: u32,
  owners: u32,
}

// One colour's columns of one parity, in a row or a column of the tile.
struct ColumnSet {
  members: u32,
  moment: u32,
  // A column with another source is a copy. Its cells are those of that source, in the sources of their rows.
  source: u32,
  // A column has four bits for each kind of row, and a row has the place of its kind.
  weights: u32,
}

// ../tile-table.ts writes this. A matrix has 16 bits for each cell, and addresses count cells.
struct Tile {
  n: u32,
  height: u32,
  width: u32,
  // For each row of the board, its open even columns and its open odd ones.
  open: array<vec2u, 32>,
  sets: array<ColumnSet>,
}

// The benchmark's pipelines also count their own work. The listing either tallies or stores.
override COUNTS_WORK: bool = false;
override STORES: bool = false;

@group(0) @binding(0) var<uniform> share: Share;
@group(0) @binding(1) var<storage> tile: Tile;
// An owner is a record, or one of a job's lists.
@group(0) @binding(2) var<storage> firstTasks: array<u32>;
@group(0) @binding(3) var<storage, read_write> results: array<atomic<u32>>;

const EVEN = 0u;
const ODD = 1u;

// A result has this many sums of 64 bits, which ../records.ts names.
const FIELDS = 8u;
const SIGNATURES = 0u;
var<workgroup> sums: array<atomic<u32>, FIELDS>;

fn setAt(colour: u32, side: u32, index: u32) -> ColumnSet {
  return tile.sets[colour * (tile.height + tile.width) + side * tile.height + index];
}

// Dawn turns WGSL's own `firstTrailingBit` into a long chain of selections.
fn lowestBit(bits: u32) -> u32 {
  return countOneBits(~bits & (bits - 1u));
}

struct Task {
  isWanted: bool,
  owner: u32,
  // Its place among its owner's tasks.
  index: u32,
}

fn beginTask(group: vec3u, thread: u32) -> Task {
  if (thread < FIELDS) { atomicStore(&sums[thread], u32(thread == SIGNATURES)); }
  workgroupBarrier();
  let task = share.first + group.y * share.width + group.x;
  var low = 0u;
  var high = share.owners;
  while (high - low > 1u) {
    let middle = (low + high) / 2u;
    if (firstTasks[middle] <= task) { low = middle; } else { high = middle; }
  }
  return Task(task < share.end, low, task - firstTasks[low]);
}

// What one task reports to a field must fit 32 bits.
fn report(field: u32, amount: u32) {
  if (amount != 0u) { atomicAdd(&sums[field], amount); }
}

// The host accepts a result only if all of its tasks have signed it.
fn signTask(record: u32, thread: u32) {
  workgroupBarrier();
  if (thread >= FIELDS) { return; }
  let amount = atomicLoad(&sums[thread]);
  let at = 2u * (record * FIELDS + thread);
  // WGSL has no 64-bit integers, so the one thread whose addition wraps around carries the 1.
  if (amount != 0u && atomicAdd(&results[at], amount) > ~amount) { atomicAdd(&results[at + 1u], 1u); }
}
