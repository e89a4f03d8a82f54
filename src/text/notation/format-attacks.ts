import { csvLine } from "../../base/support/csv.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { attackCountsOf } from "../../problem/attack-counts.ts";
import type { Placement } from "../../problem/placement.ts";
import { framed } from "./formats/grid.ts";

/** For each square, how many queens share a line with it. */
export function attackCountText(placement: Placement, format: string, base: number): string {
  const counts = attackCountsOf(placement);
  if (format === "json")
    return `${JSON.stringify({ n: placement.n, rules: placement.rules, attackCounts: counts })}\n`;
  if (format === "csv") return counts.map(csvLine).join("");
  const rows = counts.map((row) => row.map(String));
  if (format === "unicode") return framed(rows, base);
  if (format !== "grid") {
    const message = `Attack counts can be written as grid, unicode, csv, json or svg, not ${format}.`;
    throw new NQueensError("unsupported", message, { option: "format" });
  }
  const width = rows.flat().reduce((most, count) => Math.max(most, count.length), 0);
  return rows.map((row) => `${row.map((count) => count.padStart(width)).join(" ")}\n`).join("");
}
