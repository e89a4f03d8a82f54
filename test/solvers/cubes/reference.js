export function attack(first, second) {
  const gaps = new Set(first.map((coordinate, axis) => Math.abs(coordinate - second[axis])));
  gaps.delete(0);
  return gaps.size === 1;
}

export const attackingPairs = (cells) =>
  cells.flatMap((cell, at) => cells.slice(0, at).filter((other) => attack(cell, other))).length;
