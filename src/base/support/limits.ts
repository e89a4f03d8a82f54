/** The largest values that the library takes. Anything past one is refused at once. */
export const limits = Object.freeze({
  /** A board's size. */
  size: 100_000_000,
  /** The size of an empty board that is counted exactly. */
  countSize: 30,
  /** The size of a board whose estimate is sampled. A larger one gets only the fit. */
  sampledSize: 1000,
  estimateSamples: 100_000_000_000,
  /** The longer side of a board with rules. */
  rulesSize: 1000,
  dimensions: 8,
  threads: 1024,
  seed: 2 ** 32 - 1,
  /** The size of each kind of board that `generate` makes. */
  generatedSize: Object.freeze({
    puzzle: 200,
    completion: 1_000_000,
    blocked: 1_000_000,
    diagonals: 10_000,
    regions: 20,
  }),
  /** The longer side of a board that is explained. */
  explainedSize: 200,
  /** The steps that an explanation may try. */
  effort: 100_000,
  /** The puzzles in one set. */
  puzzles: 1000,
  /** The size of a puzzle on a sheet to print. */
  sheetSize: 40,
  /** The boards in one SVG. */
  drawnBoards: 1000,
  /** The runs of one method on one board in a comparison. */
  runs: 100_000,
  treeSize: 100,
  treeNodes: 1_000_000_000,
});
