// Reads matrices. A task takes a strip of 16 rows, a square at a time, so that a transposed one is read in runs too.

@group(0) @binding(7) var<storage, read_write> matrices: array<u32>;

const STRIP = 16u;

fn cellAt(matrix: u32, row: u32, column: u32) -> u32 {
  let cell = matrix + row * tile.width + column;
  return (matrices[cell / 2u] >> (cell % 2u * 16u)) & 0xffffu;
}
