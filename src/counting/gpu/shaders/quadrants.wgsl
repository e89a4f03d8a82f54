// The attack-free placements of one quadrant. The threads of a workgroup take placements of its first rows,
// the prefixes, from one counter, and each backtracks from its own. All state fits in registers.

const LEFT = 0u;
const RIGHT = 1u;

struct Quadrant {
  wing: u32,
  rows: u32,
  columns: u32,
  // This task takes the prefixes part, part + parts, and so on.
  part: u32,
  parts: u32,
}

struct Placement {
  emptyRows: u32,
  emptyColumns: u32,
  // The diagonals that are held, by column − row and by column + row.
  outward: u32,
  across: u32,
  // The bits of `across` whose queen has column > row, and those whose queen has column < row.
  leaning: vec2u,
}

// A quadrant's rows and columns: half the size, rounded up. On an odd board, number 0 is the middle one.
var<private> side: u32;
var<private> odd: u32;
var<workgroup> openColumns: array<u32, 16>;
var<workgroup> prefixesTaken: atomic<u32>;

var<private> quadrant: Quadrant;
var<private> prefixRows: u32;
var<private> prefixes: u32;
var<private> placement: Placement;
var<private> rowsAfterPrefix: u32;
// The columns of the queens after the prefix, in four bits each. So a prefix leaves at most eight rows.
var<private> trail: u32;
// The columns still to try in the first empty row.
var<private> untried: u32;
var<private> isExhausted: bool;
var<private> steps: u32;

fn wingOf(packed: u32, wing: u32) -> u32 {
  return (packed >> (16u * wing)) & 0xffffu;
}

// Puts a queen on a square, or takes her off it.
fn toggle(row: u32, column: u32) {
  let across = 1u << (column + row);
  placement.emptyRows ^= 1u << row;
  placement.emptyColumns ^= 1u << column;
  placement.outward ^= 1u << (column + side - 1u - row);
  placement.across ^= across;
  placement.leaning ^= select(vec2u(), vec2u(across), vec2((column > row), (column < row)));
}

fn freeIn(row: u32) -> u32 {
  let attacked = (placement.outward >> (side - 1u - row)) | (placement.across >> row);
  return wingOf(openColumns[row], quadrant.wing) & placement.emptyColumns & ~attacked;
}

fn beginSearch(searched: Quadrant) {
  quadrant = searched;
  let queens = countOneBits(quadrant.rows);
  prefixRows = select(min(queens, 3u), max(queens, 12u) - 8u, queens >= 8u);
  prefixes = 1u;
  for (var row = 0u; row < prefixRows; row++) { prefixes *= queens - row; }
  placement.emptyRows = 0u;
  rowsAfterPrefix = 0u;
  untried = 0u;
}

// Each digit of a prefix's number chooses among the empty columns. False if a queen is attacked.
fn placePrefix(prefix: u32) -> bool {
  placement = Placement(quadrant.rows, quadrant.columns, 0u, 0u, vec2u());
  var digits = prefix;
  var isSound = prefix < prefixes;
  for (var placed = 0u; isSound & (placed < prefixRows); placed++) {
    var columns = placement.emptyColumns;
    let choices = countOneBits(columns);
    for (var skipped = digits % choices; skipped > 0u; skipped--) { columns &= columns - 1u; }
    digits /= choices;
    let row = firstTrailingBit(placement.emptyRows);
    let column = firstTrailingBit(columns);
    isSound = (freeIn(row) & (1u << column)) != 0u;
    toggle(row, column);
    steps++;
  }
  rowsAfterPrefix = placement.emptyRows;
  return isSound;
}

// Places a queen, takes one back, or turns to a new prefix. True if that has filled the quadrant.
fn stepSearch() -> bool {
  var wanted = ~0u;
  if ((untried != 0u) | (placement.emptyRows != rowsAfterPrefix)) {
    let isForward = untried != 0u;
    let lastRow = firstLeadingBit(quadrant.rows ^ placement.emptyRows);
    let column = select(trail & 15u, firstTrailingBit(untried), isForward);
    toggle(select(lastRow, firstTrailingBit(placement.emptyRows), isForward), column);
    trail = select(trail >> 4u, (trail << 4u) | column, isForward);
    wanted = select(~1u << column, ~0u, isForward);
    steps += u32(isForward);
  } else {
    let prefix = quadrant.part + quadrant.parts * atomicAdd(&prefixesTaken, 1u);
    isExhausted = prefix >= prefixes;
    wanted = select(0u, ~0u, placePrefix(prefix));
  }
  // A full quadrant has no empty column, so nothing is free in whichever row this names.
  untried = freeIn(firstTrailingBit(placement.emptyRows) % 16u) & wanted;
  return (placement.emptyRows == 0u) & (wanted != 0u);
}
