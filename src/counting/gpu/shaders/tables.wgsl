// The tables of one block of 128 masks. An entry has a bit for each mask, which is set if the mask holds
// none of the lines in the entry's number.

const THREADS = 256u;
const BLOCK = 128u;
// No line has this bit of a mask, so only the places beyond a short block's end hold it.
const NO_LINE = 63u;

var<workgroup> exchanged: array<array<u32, THREADS>, 2>;
// Words 4l to 4l + 3: the masks that lack the line at bit l.
var<workgroup> planes: array<u32, THREADS>;
// The key lines that some mask lacks.
var<workgroup> lackedKeyLines: atomic<u32>;

// Sixteen small tables of four lines: two for each field, one for the low word's last four bits, and then
// those of the key. Rows of 17 spread both a table's entries and an entry's tables over the memory's banks.
var<workgroup> smallTables: array<vec4u, 16 * 17>;
const REST_TABLE = 8u;
const FIRST_KEY_TABLE = 9u;

// Four fields of seven lines. Entry v of field f is at 8v + f, and again at 8v + f + 4. A card serves eight
// threads at a time, and if each reads another of these eight places, no two of them meet in a bank.
var<workgroup> fieldTables: array<vec4u, 8 * 128>;
const FIELD_BITS = 7u;

fn planeOf(bit: u32) -> vec4u {
  return vec4u(planes[4u * bit], planes[4u * bit + 1u], planes[4u * bit + 2u], planes[4u * bit + 3u]);
}

fn smallEntry(table: u32, lines: u32) -> vec4u {
  return smallTables[17u * (lines & 15u) + table];
}

// Each 32 threads hold a square of bits, a row each. Five swaps of ever smaller squares transpose it.
fn transpose(thread: u32, row: u32) -> u32 {
  var word = row;
  var low = 0xffffu;
  for (var step = 0u; step < 5u; step++) {
    let width = 16u >> step;
    exchanged[step % 2u][thread] = word;
    workgroupBarrier();
    let other = exchanged[step % 2u][thread ^ width];
    let isUpper = (thread & width) != 0u;
    word = select((word & low) | ((other & low) << width), (word & ~low) | ((other & ~low) >> width), isUpper);
    low ^= low << (width / 2u);
  }
  return word;
}

// Thread t brings word t / 128 of mask t % 128. A barrier must follow.
fn buildTables(thread: u32, word: u32, keyBits: u32) {
  let plane = ~transpose(thread, word);
  let bit = 32u * (thread / BLOCK) + thread % 32u;
  planes[4u * bit + thread / 32u % 4u] = plane;
  if (plane != 0u && bit >= 32u && bit < 32u + keyBits) { atomicOr(&lackedKeyLines, 1u << (bit - 32u)); }
  workgroupBarrier();

  let table = thread / 16u;
  let firstBit = select(4u * table - 4u, FIELD_BITS * (table / 2u) + 4u * (table % 2u), table < REST_TABLE);
  var entry = planeOf(NO_LINE);
  for (var line = 0u; line < 4u; line++) {
    if (((thread >> line) & 1u) != 0u) { entry &= planeOf(firstBit + line); }
  }
  smallTables[17u * (thread % 16u) + table] = entry;
  workgroupBarrier();

  let field = thread % 4u;
  for (var at = thread; at < 8u * 128u; at += THREADS) {
    fieldTables[at] = smallEntry(2u * field, at / 8u) & smallEntry(2u * field + 1u, at / 128u);
  }
}

fn masksLackingKey(key: u32) -> vec4u {
  var masks = smallEntry(FIRST_KEY_TABLE, key);
  for (var table = 1u; (key >> (4u * table)) != 0u; table++) {
    masks &= smallEntry(FIRST_KEY_TABLE + table, key >> (4u * table));
  }
  return masks;
}

// Those of `masks` that have no line in common with a probe.
fn visit(thread: u32, probe: u32, masks: vec4u) -> vec4u {
  let places = (vec4u(thread) + vec4u(0u, 1u, 2u, 3u)) % 8u;
  let at = 8u * ((vec4u(probe) >> (FIELD_BITS * (places % 4u))) & vec4u(127u)) + places;
  var matches = masks & fieldTables[at.x] & fieldTables[at.y] & fieldTables[at.z] & fieldTables[at.w];
  let rest = probe >> (4u * FIELD_BITS);
  if (rest != 0u) { matches &= smallEntry(REST_TABLE, rest); }
  return matches;
}
