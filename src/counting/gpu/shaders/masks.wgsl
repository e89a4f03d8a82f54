// Gives each line its bits in an entry, by its rank in the order of contention. A line is a diagonal of the job's
// colour: those from 0 have one sum of row and column, and those from 32 one difference.

const LINES = 64u;

var<workgroup> scores: array<u32, LINES>;
var<workgroup> lineMasks: array<vec3u, LINES>;

// The two lines through the side's first square in a row, less 32 for the second. Each further square adds 1 to both.
fn linesAt(row: u32, side: u32) -> vec2u {
  return vec2u(side + row, side + tile.n - row) / 2u;
}

fn squaresOn(line: u32, rows: u32, side: u32) -> u32 {
  var squares = 0u;
  for (var rest = rows; rest != 0u; rest &= rest - 1u) {
    let row = lowestBit(rest);
    squares += ((tile.open[row][side] << linesAt(row, side)[line / 32u]) >> (line % 32u)) & 1u;
  }
  return squares;
}

// At most 2n lines can be held from both sides. Those that the first two words lack are in every key of probes.
fn maskOfRank(rank: u32) -> vec3u {
  let place = rank - (max(2u * tile.n, 2u * LINE_BITS) - 2u * LINE_BITS);
  let bits = vec3u(place, place - LINE_BITS, LINE_BITS - 1u - rank);
  return select(vec3u(), vec3u(1u) << bits, bits < vec3u(LINE_BITS));
}

// Each thread brings one line.
fn layOutLines(job: u32, line: u32) {
  let sources = &jobs[job].sources;
  let even = squaresOn(line, (*sources)[0].rows | (*sources)[1].rows, EVEN);
  let score = even * squaresOn(line, (*sources)[2].rows, ODD) * LINES + line;
  scores[line] = score;
  workgroupBarrier();
  var rank = 0u;
  for (var other = 0u; other < LINES; other++) { rank += u32(scores[other] > score); }
  lineMasks[line] = maskOfRank(rank);
  workgroupBarrier();
}

fn maskOf(lines: vec2u) -> vec3u {
  return lineMasks[lines.x] | lineMasks[32u + lines.y];
}
