// The rules written out pair by pair, with no lines, and a search that tries every square in turn.
import fc from "fast-check";

const same = (one) => (other) => one[0] === other[0] && one[1] === other[1];

export function attack({ n, rules = {} }, from, to) {
  const { names = [], columns = n, walls = [], regions } = rules;
  const longest = names.includes("torus") ? n * columns : Math.max(n, columns);
  const move = ([row, column], down, across) =>
    names.includes("torus")
      ? [(row + down + 2 * n) % n, (column + across + 2 * columns) % columns]
      : [row + down, column + across];
  if (same(from)(to) || (regions && regions[from[0]][from[1]] === regions[to[0]][to[1]])) return true;
  for (const down of [-2, -1, 0, 1, 2])
    for (const across of [-2, -1, 0, 1, 2]) {
      const isKnight = Math.abs(down * across) === 2;
      if (isKnight && names.includes("superqueen") && same(to)(move(from, down, across))) return true;
      if (Math.max(Math.abs(down), Math.abs(across)) !== 1) continue;
      if (down === -across && names.includes("semiqueen")) continue;
      let square = from;
      for (let left = regions && down * across !== 0 ? 1 : longest; left > 0; left--) {
        square = move(square, down, across);
        if (walls.some(same(square))) break;
        if (same(to)(square)) return true;
      }
    }
  return false;
}

export function squaresOf({ n, rules: { columns = n } = {} }) {
  return Array.from({ length: n * columns }, (_, at) => [Math.floor(at / columns), at % columns]);
}

export const wanted = ({ n, rules: { columns = n, place = Math.min(n, columns) } = {} }) => place;

export const isClosed = ({ blocked = [], rules: { walls = [] } = {} }, square) =>
  [...blocked, ...walls].some(same(square));

export function referenceSolutions(board) {
  const squares = squaresOf(board).filter((square) => !isClosed(board, square));
  const attacks = squares.map((one) => squares.map((other) => attack(board, one, other)));
  const extend = (placed, free) =>
    placed.length === wanted(board)
      ? [placed.map((at) => squares[at])]
      : free.flatMap((queen) =>
          extend(
            [...placed, queen],
            free.filter((other) => other > queen && !attacks[queen][other]),
          ),
        );
  return extend([], [...squares.keys()]).filter((cells) =>
    (board.queens ?? []).every((queen) => cells.some(same(queen))),
  );
}

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Any mix of the rules, with fixed queens and blocked squares. */
export const ruledBoards = fc
  .tuple(fc.integer({ min: 1, max: 6 }), sometimes(fc.integer({ min: 1, max: 6 })))
  .chain(([n, columns = n]) => {
    const squares = (maxLength) => fc.array(fc.tuple(fc.nat(n - 1), fc.nat(columns - 1)), { maxLength });
    const letters = fc.string({ unit: fc.constantFrom(..."ABCDE"), minLength: columns, maxLength: columns });
    return fc
      .record({
        queens: fc.oneof(fc.constant([]), squares(2)),
        blocked: fc.oneof(fc.constant([]), squares(4)),
        walls: fc.oneof(fc.constant([]), squares(6)),
        names: fc.subarray(["torus", "superqueen", "semiqueen"]),
        place: sometimes(fc.nat(Math.min(n * columns, Math.min(n, columns) + 1))),
        regions: fc.oneof(fc.constant(), fc.constant(), fc.array(letters, { minLength: n, maxLength: n })),
      })
      .map(({ queens, blocked, walls, names, place, regions }) => {
        const ofRegions = regions && {
          regions,
          names: names.filter((name) => name !== "semiqueen"),
          place: place ?? Math.min(n, columns),
        };
        return { n, queens, blocked, rules: { columns, walls, names, place, ...ofRegions } };
      });
  });
