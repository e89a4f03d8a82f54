/** Every solution as 1-based columns, by the plainest search, to hold the page's figures against. */
export function plainSolutions(n, placed = []) {
  if (placed.length === n) return [placed];
  const isSafe = (column) =>
    placed.every((other, row) => other !== column && Math.abs(other - column) !== placed.length - row);
  const columns = Array.from({ length: n }, (_, at) => at + 1);
  return columns.filter(isSafe).flatMap((column) => plainSolutions(n, [...placed, column]));
}
