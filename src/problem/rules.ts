// Checks rules at the public boundary, and numbers the squares under them. problem.ts says what they mean.
import { refuseValue, requireChoice, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { counted, groupDigits, quote } from "../base/support/text.ts";
import { distinctSquares } from "./cell-lists.ts";
import { columnsOf, RULE_NAMES, type RuleName, type Rules, type Shape, type Square } from "./problem.ts";

/** What a method declares that it can honour. */
export type RuleKind = RuleName | "columns" | "place" | "walls" | "regions";

const FIELDS = ["names", "columns", "place", "walls", "regions"] as const;

export const RULE_KINDS = /* @__PURE__ */ [RULE_NAMES, FIELDS.slice(1)].flat() as RuleKind[];

export const ruleKindsOf = ({ rules = {} }: Shape): RuleKind[] =>
  RULE_KINDS.filter((kind) => kind in rules || rules.names?.includes(kind as RuleName));

const refuse = (message: string) => new NQueensError("invalid-argument", message, { option: "rules" });

function checkedRegions({ regions, names, place }: Rules, n: number, columns: number): readonly string[] {
  if (!Array.isArray(regions) || regions.length !== n)
    return refuseValue("The regions", `a list of ${counted(n, "row")}`, regions);
  for (const [row, letters] of regions.entries())
    if (typeof letters !== "string" || letters.length !== columns || !/^[a-z]+$/i.test(letters))
      refuseValue(`Row ${row + 1} of the regions`, counted(columns, "letter"), letters);
  if (names?.includes("semiqueen"))
    throw refuse("Regions have no long diagonals, so semiqueen does not apply.");
  const [count, wanted] = [new Set(regions.join("")).size, Math.min(n, columns)];
  if (place !== undefined || count === wanted) return [...regions];
  throw refuse(
    `A board of ${n} × ${columns} needs ${counted(wanted, "region")}, but its letters name ${count}.`,
  );
}

/** Gives only what differs from the ordinary board, in one order, and undefined if nothing does. */
export function checkedRules(given: Rules, n: number): Rules | undefined {
  if (!(given instanceof Object) || Array.isArray(given))
    refuseValue(["The rules", "rules"], 'an object such as { names: ["torus"] }', given);
  const stranger = Object.keys(given).find((key) => !FIELDS.some((field) => field === key));
  if (stranger) throw refuse(`The rules have no field ${quote(stranger)}; they have ${FIELDS.join(", ")}.`);
  if (!Array.isArray(given.names ?? []))
    refuseValue(["The names of rules", "rules"], "an array", given.names);
  const names = (given.names ?? []).map((name) => requireChoice(["A rule", "rules"], name, RULE_NAMES));
  const columns = requireWhole("The number of columns", given.columns ?? n, Math.min(n, 1));
  const shorter = Math.min(n, columns);
  // More queens than squares are a fair question: a table of counts starts with such boards.
  const most = Math.max(shorter, limits.rulesSize ** 2);
  const place = requireWhole(["The number of queens", "place"], given.place ?? shorter, 0, most);
  const walls = distinctSquares("walls", given.walls, n, columns).toSorted(
    (one, other) => one[0] - other[0] || one[1] - other[1],
  );
  const regions = given.regions === undefined ? undefined : checkedRegions(given, n, columns);
  // With too many or too few regions, `place` is what shows that they are meant.
  const needsPlace = place !== shorter || (regions && new Set(regions.join("")).size !== shorter);
  const rules = {
    ...(names.length > 0 && { names: RULE_NAMES.filter((name) => names.includes(name)) }),
    ...(columns !== n && { columns }),
    ...(needsPlace && { place }),
    ...(walls.length > 0 && { walls }),
    ...(regions && { regions }),
  };
  if (Object.keys(rules).length === 0) return undefined;
  requireWhole("Under other rules, the size", n, 1);
  if (Math.max(n, columns) <= limits.rulesSize) return rules;
  const sides = `up to ${groupDigits(limits.rulesSize)}, not ${groupDigits(Math.max(n, columns))}`;
  throw new NQueensError("too-large", `A board with rules takes sides ${sides}.`);
}

export const numberOfSquare = (shape: Shape, [row, column]: Square): number =>
  row * columnsOf(shape) + column;

export function squareOfNumber(shape: Shape, square: number): Square {
  const columns = columnsOf(shape);
  return [Math.floor(square / columns), square % columns];
}

/** A method's solution under rules is the numbers of its squares. */
export const cellsOf = (shape: Shape, squares: ArrayLike<number>): Square[] =>
  Array.from(squares, (square) => squareOfNumber(shape, square));

/** Cuts a list with an entry for each square into rows. */
export function byRows<Entry>(shape: Shape, entries: readonly Entry[]): Entry[][] {
  const columns = columnsOf(shape);
  return Array.from({ length: shape.n }, (_, row) => entries.slice(row * columns, (row + 1) * columns));
}

/** Names and walls add up. Of any other rule, the added one counts. */
export function joinRules(own: Rules = {}, added: Rules = {}): Rules {
  const given = Object.entries(added).filter(([, value]) => value !== undefined);
  const names = [own.names ?? [], added.names ?? []].flat();
  return { ...own, ...Object.fromEntries(given), names, walls: [own.walls ?? [], added.walls ?? []].flat() };
}
