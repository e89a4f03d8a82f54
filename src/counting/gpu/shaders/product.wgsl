// Adds up black × white × weight over the tile. Copies and transposes are never made, but read from their sources.

// ../counter.ts writes these records.
struct Product {
  black: u32,
  white: u32,
  // Whether black's matrix is read transposed.
  isTransposed: u32,
  // The cell whose two factors go back to the host, for the CPU to check.
  shownRow: u32,
  shownColumn: u32,
}

@group(0) @binding(4) var<storage> products: array<Product>;

// The fields of a product's result. Its terms are cut into three digits, whose sums over a strip fit 32 bits.
const FACTORS = 1u;
const DIGITS = 3u;
const DIGIT_BITS = 11u;

fn factorAt(colour: u32, matrix: u32, row: u32, column: u32) -> u32 {
  let source = setAt(colour, ODD, column).source;
  return cellAt(matrix, select(setAt(colour, EVEN, row).source, row, source == column), source);
}

@compute @workgroup_size(STRIP * STRIP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = beginTask(group, thread);
  if (!task.isWanted) { return; }
  let product = products[task.owner];
  let row = task.index * STRIP + thread / STRIP;
  var digits = vec3u();
  for (var column = thread % STRIP; row < tile.height && column < tile.width; column += STRIP) {
    let at = select(vec2u(row, column), vec2u(column, row), product.isTransposed != 0u);
    let black = factorAt(0u, product.black, at.x, at.y);
    let white = factorAt(1u, product.white, row, column);
    let weight = (setAt(0u, ODD, column).weights >> setAt(0u, EVEN, row).weights) & 15u;
    digits += weight * ((vec3u(black * white) >> (DIGIT_BITS * vec3u(0u, 1u, 2u))) % (1u << DIGIT_BITS));
    if (row == product.shownRow && column == product.shownColumn) {
      report(FACTORS, black);
      report(FACTORS + 1u, white);
    }
  }
  for (var digit = 0u; digit < 3u; digit++) { report(DIGITS + digit, digits[digit]); }
  signTask(task.owner, thread);
}
