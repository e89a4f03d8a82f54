// Lists a source's placements by backtracking. A thread takes one set of columns, and one choice for its first rows.
// The stage runs twice: first to tally each bucket, and then to store the entries there.

@group(0) @binding(5) var<storage, read_write> cursors: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> lists: array<u32>;

const THREADS = LINES;
const MOST_QUEENS = 16u;

struct Row {
  open: u32,
  lines: vec2u,
}

// The source's rows in turn.
var<workgroup> rows: array<Row, MOST_QUEENS>;
// For each queen that stands: her column in the lowest bit, and above it those still to try.
var<workgroup> trail: array<array<u32, THREADS>, MOST_QUEENS>;

var<private> emptyColumns: u32;
var<private> heldLines: vec2u;
var<private> mask: vec3u;

// Puts a queen in the lowest of these columns, or takes her off.
fn toggle(depth: u32, columns: u32) {
  let column = lowestBit(columns);
  let lines = rows[depth].lines + column;
  emptyColumns ^= 1u << column;
  heldLines ^= vec2u(1u) << lines;
  mask ^= maskOf(lines);
}

fn freeIn(depth: u32) -> u32 {
  let attacked = heldLines >> rows[depth].lines;
  return rows[depth].open & emptyColumns & ~(attacked.x | attacked.y);
}

fn emit(side: u32, to: Side) {
  let bucket = to.firstBucket + bucketOf(mask.z >> (LINE_BITS - to.keyBits));
  if (!STORES) {
    atomicAdd(&cursors[bucket], 1u);
    return;
  }
  let at = to.firstWord + (3u - side) * (atomicSub(&cursors[bucket], 1u) - 1u);
  lists[at] = mask.x;
  lists[at + 1u] = mask.y;
  if (side == EVEN) { lists[at + 2u] = mask.z; }
}

// Each digit of `choice` picks one of the empty columns for a first row, and the search does the other rows.
fn search(thread: u32, choice: u32, choices: u32, side: u32, to: Side) {
  var dealtRows = 0u;
  for (var left = vec2u(choice, choices); left.y > 1u; dealtRows++) {
    let radix = countOneBits(emptyColumns);
    var columns = emptyColumns;
    for (var skipped = left.x % radix; skipped > 0u; skipped--) { columns &= columns - 1u; }
    left /= radix;
    if ((freeIn(dealtRows) & columns & (0u - columns)) == 0u) { return; }
    toggle(dealtRows, columns);
  }
  var depth = dealtRows;
  var untried = freeIn(depth);
  // A turn goes back and then forward, since neighbouring threads would run both branches anyway.
  loop {
    if (emptyColumns == 0u) { emit(side, to); }
    if (untried == 0u) {
      if (depth == dealtRows) { break; }
      depth--;
      untried = trail[depth][thread];
      toggle(depth, untried);
      untried &= untried - 1u;
    }
    if (untried != 0u) {
      trail[depth][thread] = untried;
      toggle(depth, untried);
      depth++;
      untried = freeIn(depth);
    }
  }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = beginTask(group, thread);
  if (!task.isWanted) { return; }
  let job = task.owner / SOURCES;
  let side = task.owner % SOURCES / 2u;
  let layer = task.owner % SOURCES % 2u;
  let source = jobs[job].sources[task.owner % SOURCES];
  let to = jobs[job].sides[side];
  if (thread < 32u && ((source.rows >> thread) & 1u) != 0u) {
    rows[countOneBits(source.rows & ((1u << thread) - 1u))] = Row(tile.open[thread][side], linesAt(thread, side));
  }
  layOutLines(job, thread);

  let item = task.index * THREADS + thread;
  let index = to.firstSet + item / source.threads;
  if (index < to.firstSet + to.sets) {
    let columns = setAt(jobs[job].colour, side, index);
    let tag = layer * tile.height + index;
    emptyColumns = columns.members;
    mask = vec3u(tag, tag >> 8u, 0u) << vec3u(LINE_BITS);
    if (columns.moment >= source.leastMoment) { search(thread, item % source.threads, source.threads, side, to); }
  }
  signTask(job, thread);
}
