/** What the search has done so far. Doubles count exactly up to 2^53, which takes years to reach. */
@unmanaged
class Totals {
  /** In units of about one placement of the leaf search. Budgets count work, so runs can be repeated. */
  work: f64;
  placements: f64;
  solutions: f64;
  /** The estimated fraction of the search that is done. */
  progress: f64;
}

export const totals = changetype<Totals>(memory.data(offsetof<Totals>(), 8));

export function resetTotals(): void {
  memory.fill(changetype<usize>(totals), 0, offsetof<Totals>());
}
