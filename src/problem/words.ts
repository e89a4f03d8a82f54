import { listSome } from "../base/support/text.ts";
import { type ConstraintsField, squareName } from "./board.ts";
import type { Shape } from "./problem.ts";

/** How a message names a board: "n = 8", or "n = 6 (6x7, torus, place 4)". */
export function shapeWords({ n, rules = {}, constraints }: Shape & ConstraintsField): string {
  const { names = [], columns, place, regions, walls } = rules;
  const { fixed, blocked, diagonals } = constraints ?? {};
  const words = [
    columns && `${n}x${columns}`,
    ...names,
    place !== undefined && `place ${place}`,
    regions && "regions",
    walls && `walls at ${listSome(walls.map((wall) => squareName(wall)))}`,
    fixed?.length && `fixed queens: ${fixed.length}`,
    blocked?.length && `blocked: ${blocked.length}`,
    diagonals?.length && `diagonals: ${diagonals.length}`,
  ].filter(Boolean);
  return words.length > 0 ? `n = ${n} (${words.join(", ")})` : `n = ${n}`;
}
