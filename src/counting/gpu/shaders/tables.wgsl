// The tables of one block. Each gives, for every set of its lines, the lanes that hold none of them.

// One for each lane.
const THREADS = 128u;

var<workgroup> lanes: array<vec3u, THREADS>;
// Words 4b to 4b + 3: the lanes that lack bit b of an entry's three words.
var<workgroup> planes: array<u32, 4 * 96>;
const KEY_PLANES = 64u;
// Only the places beyond a short block's end hold this bit.
const NO_LINE = 95u;
// The bits of the third word that some lane lacks.
var<workgroup> lackedKeyLines: atomic<u32>;

// Eight tables of six lines. Entry v of table t is at 8v + t. A card serves eight threads at a time, and if each
// reads another table, no two of them meet in a bank of its memory.
const TABLE_BITS = 6u;
var<workgroup> tables: array<vec4u, 8 * 64>;

fn planeOf(bit: u32) -> vec4u {
  return vec4u(planes[4u * bit], planes[4u * bit + 1u], planes[4u * bit + 2u], planes[4u * bit + 3u]);
}

// The lanes that hold none of these lines, the lowest of which has the plane `first`.
fn lanesLacking(lines: u32, first: u32) -> vec4u {
  var lacking = planeOf(NO_LINE);
  for (var rest = lines; rest != 0u; rest &= rest - 1u) { lacking &= planeOf(first + lowestBit(rest)); }
  return lacking;
}

// Each thread brings its lane's entry. A barrier must follow.
fn buildTables(thread: u32, entry: vec3u) {
  lanes[thread] = entry;
  if (thread == 0u) { atomicStore(&lackedKeyLines, 0u); }
  workgroupBarrier();

  let bit = thread % 32u;
  var holders = vec3u();
  for (var lane = 0u; lane < 32u; lane++) {
    holders |= ((lanes[thread - bit + lane] >> vec3u(bit)) & vec3u(1u)) << vec3u(lane);
  }
  for (var word = 0u; word < 3u; word++) { planes[4u * (32u * word + bit) + thread / 32u] = ~holders[word]; }
  if (bit < LINE_BITS && holders.z != ~0u) { atomicOr(&lackedKeyLines, 1u << bit); }
  workgroupBarrier();

  let first = thread % 8u / 4u * 32u + thread % 4u * TABLE_BITS;
  let lacking = lanesLacking(thread / 8u, first);
  tables[thread] = lacking;
  tables[thread + THREADS] = lacking & planeOf(first + 4u);
  tables[thread + 2u * THREADS] = lacking & planeOf(first + 5u);
  tables[thread + 3u * THREADS] = lacking & planeOf(first + 4u) & planeOf(first + 5u);
}

// `word` is the probe's first word if `firstTable` is 0, and its second if that is 4.
fn lanesFitting(word: u32, firstTable: u32, thread: u32) -> vec4u {
  let fields = (vec4u(thread) + vec4u(0u, 1u, 2u, 3u)) % 4u;
  let at = 8u * ((vec4u(word) >> (TABLE_BITS * fields)) & vec4u(63u)) + firstTable + fields;
  return tables[at.x] & tables[at.y] & tables[at.z] & tables[at.w];
}

// The lanes that have no line of the tables in common with a probe.
fn visit(thread: u32, probe: vec2u) -> vec4u {
  let first = thread & 4u;
  let words = select(probe, probe.yx, first != 0u);
  return lanesFitting(words.x, first, thread) & lanesFitting(words.y, first ^ 4u, thread);
}
