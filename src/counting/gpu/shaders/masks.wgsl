// Turns a quadrant's diagonals into a mask of lines. The most contended lines are the key, at the bottom of
// the high word. The next 32 fill the low word. Any others matter only within a half, and lie above the key.

// For each wing: the mask of each outward diagonal, and from 32 on, of each that runs across.
var<workgroup> diagonalMasks: array<array<vec2u, 64>, 2>;

fn maskOfLine(job: u32, line: u32) -> vec2u {
  let rank = jobs[job].ranks[line];
  let keyBits = jobs[job].keyBits;
  if (rank < keyBits) { return vec2u(0u, 1u << (keyBits - 1u - rank)); }
  if (rank < keyBits + 32u) { return vec2u(1u << (rank - keyBits), 0u); }
  return vec2u(0u, 1u << (rank - 32u));
}

fn maskOfLines(job: u32, lines: u32) -> vec2u {
  var mask = vec2u();
  for (var rest = lines; rest != 0u; rest &= rest - 1u) { mask |= maskOfLine(job, firstTrailingBit(rest)); }
  return mask;
}

// Lines are numbered as in ../lines.ts. A diagonal that stays within its quadrant is no line.
fn maskOfDiagonal(job: u32, half: u32, wing: u32, diagonal: u32) -> vec2u {
  let isOutward = diagonal < 32u;
  let distance = i32(diagonal) - i32(select(31u + odd, side - 1u, isOutward));
  if (abs(distance) >= i32(side)) { return vec2u(); }
  let v = select(-distance, distance, wing == RIGHT);
  let rises = half != wing;
  return maskOfLine(job, 2u * u32(select(-2 * v, 2 * v - 1, v > 0)) + u32(isOutward == rises));
}

fn maskOf(wing: u32, outward: u32, across: u32) -> vec2u {
  var mask = vec2u();
  for (var rest = outward; rest != 0u; rest &= rest - 1u) {
    mask |= diagonalMasks[wing][firstTrailingBit(rest)];
  }
  for (var rest = across & ((1u << side) - 1u); rest != 0u; rest &= rest - 1u) {
    mask |= diagonalMasks[wing][32u + firstTrailingBit(rest)];
  }
  return mask;
}

// The lines through a quadrant's open squares.
fn linesWithinReach(wing: u32, rows: u32) -> vec2u {
  var outward = 0u;
  var across = 0u;
  for (var rest = rows; rest != 0u; rest &= rest - 1u) {
    let row = firstTrailingBit(rest);
    let columns = wingOf(openColumns[row], wing);
    outward |= columns << (side - 1u - row);
    across |= columns << row;
  }
  return maskOf(wing, outward, across);
}
