/** Only tests set these. None changes a subtotal. */
export interface Tuning {
  /** The width of the sort key. By default it follows the length of the lists. */
  readonly keyBits?: number;
  /** The most placements that are listed at a time on one side. */
  readonly longestList?: number;
  /** The digits of the tallies at the start of each join. */
  readonly digits?: number;
  /** Cells from this power of two up are taken to have overflowed, and are counted again. */
  readonly fullCell?: number;
  /** The most cells in a tile. */
  readonly mostCells?: number;
  /** About how much of each join a sample does. */
  readonly sampledSeconds?: number;
}
