// A job fills a rectangle of one colour's matrix, or of both layers of twins. ../jobs.ts writes these records.
// The even side's list fills the lanes of blocks, and the odd side's gives the probes.

struct Side {
  firstSet: u32,
  sets: u32,
  keyBits: u32,
  firstBucket: u32,
  // These two are known only after the tally.
  firstWord: u32,
  length: u32,
}

// The placements on some rows. A job has one source for each layer of its even side, and then its odd side's.
struct Source {
  rows: u32,
  // Sets with a lesser moment have no placement that can be part of a hit.
  leastMoment: u32,
  // For each set: one for each way to give columns to some first rows.
  threads: u32,
}

struct Job {
  colour: u32,
  matrix: u32,
  // A count joins every block. A sample joins only some.
  firstBlock: u32,
  blockStride: u32,
  // So many tasks share each block.
  slices: u32,
  sides: array<Side, 2>,
  sources: array<Source, SOURCES>,
}

@group(0) @binding(4) var<storage> jobs: array<Job>;

const SOURCES = 3u;

// The fields of a job's result.
const LENGTHS = 1u;
const HITS = 3u;
const CELLS = 4u;
const VISITS = 5u;
const LOOK_UPS = 6u;
const TURNS = 7u;

// An entry's first two words each have this many lines, and above them a byte of the index of its set. A lane has
// a third word, with as many of the most contended lines. A key is the first of these, and a probe's bucket tells it.
const LINE_BITS = 24u;

fn indexOf(entry: vec2u) -> u32 {
  return (entry.x >> LINE_BITS) | ((entry.y >> LINE_BITS) << 8u);
}

// Buckets stand in the Gray order of their keys, so that neighbouring lanes share many lines.
fn bucketOf(key: u32) -> u32 {
  var rank = key ^ (key >> 1u);
  rank ^= rank >> 2u;
  rank ^= rank >> 4u;
  rank ^= rank >> 8u;
  return rank ^ (rank >> 16u);
}
