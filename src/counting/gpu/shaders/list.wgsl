// Lists a half. A row set is one way to share the half's rows between its quadrants, whose placements are
// then paired. The stage runs twice: first to tally each bucket, and then to store the masks there.

@group(0) @binding(4) var<storage, read_write> cursors: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> lists: array<u32>;
@group(0) @binding(6) var<storage> rowSets: array<u32>;

// The smaller quadrant has at most seven queens, and then a task fixes the first. That leaves 6! placements.
var<workgroup> few: array<vec2u, 720>;
var<workgroup> fewCount: atomic<u32>;

// Where a list's masks go.
struct Destination {
  keyMask: u32,
  liveBits: u32,
  firstBucket: u32,
  firstWord: u32,
  // False during the tally.
  isPlaced: bool,
  makesBlocks: bool,
}

fn emit(mask: vec2u, to: Destination) {
  let key = mask.y & to.keyMask;
  let bucket = to.firstBucket + bucketOf(key);
  if (!to.isPlaced) {
    atomicAdd(&cursors[bucket], 1u);
  } else if (to.makesBlocks) {
    let at = atomicSub(&cursors[bucket], 1u) - 1u;
    lists[to.firstWord + 2u * at] = mask.x;
    lists[to.firstWord + 2u * at + 1u] = key;
  } else {
    // A probe's bucket tells its key.
    lists[to.firstWord + atomicSub(&cursors[bucket], 1u) - 1u] = mask.x & to.liveBits;
  }
}

// Matches are rare and slow to emit. Testing 32 pairs first lets neighbouring threads emit together.
fn pairWithFew(mask: vec2u, held: vec2u, count: u32, to: Destination) {
  let tested = mask | held;
  let wanted = held & ~mask;
  for (var first = 0u; first < count; first += 32u) {
    var matches = 0u;
    for (var at = 0u; at < min(32u, count - first); at++) {
      matches |= u32(all((few[first + at] & tested) == wanted)) << at;
    }
    for (; matches != 0u; matches &= matches - 1u) { emit(mask | few[first + firstTrailingBit(matches)], to); }
  }
  steps += count;
}

// The first turn keeps the smaller quadrant's masks, and the second pairs each of the larger's with them.
fn takeTurn(turn: u32, otherRows: u32, held: vec2u, mustLean: bool, to: Destination) {
  // A quadrant must hold each line of `held` that the other cannot reach.
  var needed = held;
  if (any(held != vec2u())) { needed &= ~linesWithinReach(1u - quadrant.wing, otherRows); }
  let count = atomicLoad(&fewCount);
  isExhausted = (turn == 1u) & (count == 0u);
  while (!isExhausted) {
    // Threads wait for each other after the search, so that they all pair at the same time.
    var isFull = false;
    while (!(isFull | isExhausted)) { isFull = stepSearch(); }
    if (isFull) {
      let mask = maskOf(quadrant.wing, placement.outward, placement.across);
      // No two queens share column + row, so the outermost queen off the diagonal decides this comparison.
      let leansWrongly = mustLean & (placement.leaning.y > placement.leaning.x);
      if (!leansWrongly & all((mask & needed) == needed)) {
        if (turn == 0u) { few[atomicAdd(&fewCount, 1u)] = mask; } else { pairWithFew(mask, held, count, to); }
      }
    }
  }
}

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = taskOf(group);
  if (task >= share.tasks) { return; }
  let list = ownerOf(task);
  let job = list / 2u;
  let which = list % 2u;
  let half = &jobs[job].halves[which];
  side = (jobs[job].n + 1u) / 2u;
  odd = jobs[job].n % 2u;
  if (thread < 16u) { openColumns[thread] = (*half).open[thread]; }
  for (var wing = LEFT; wing <= RIGHT; wing++) {
    diagonalMasks[wing][thread] = maskOfDiagonal(job, which, wing, thread);
  }
  let held = maskOfLines(job, (*half).holds);
  let to = Destination(
    (1u << jobs[job].keyBits) - 1u,
    jobs[job].liveBits,
    (*half).firstBucket,
    (*half).firstWord,
    (*half).length != 0u,
    which == jobs[job].blockHalf,
  );

  let within = task - firstTasks[list];
  let parts = vec2u((*half).fewParts, (*half).manyParts);
  let part = vec2u(within, within / parts.x) % parts;
  let first = within / (parts.x * parts.y) * (*half).rowSetsPerTask;
  for (var at = first; at < min((*half).rowSets, first + (*half).rowSetsPerTask); at++) {
    let rowSet = rowSets[(*half).firstRowSet + at] << odd;
    let rows = vec2u(rowSet | (*half).middleRow, rowSet ^ ((1u << side) - 1u - odd));
    let smaller = u32(countOneBits(rows[RIGHT]) < countOneBits(rows[LEFT]));
    for (var turn = 0u; turn < 2u; turn++) {
      if (thread == 0u) {
        atomicStore(&prefixesTaken, 0u);
        if (turn == 0u) { atomicStore(&fewCount, 0u); }
      }
      workgroupBarrier();
      let wing = smaller ^ turn;
      beginSearch(Quadrant(wing, rows[wing], wingOf((*half).columns, wing), part[turn], parts[turn]));
      let mustLean = ((*half).mustLean != 0u) & (wing == LEFT) & (quadrant.rows == quadrant.columns);
      takeTurn(turn, rows[1u - wing], held, mustLean, to);
      workgroupBarrier();
    }
  }
  if (COUNTS_WORK) { addWide(job, LISTING_STEPS, steps); }
  if (thread == 0u) { signTask(job); }
}
