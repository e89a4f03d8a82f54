import { parseWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { groupDigits, quote } from "../base/support/text.ts";

const MAX_BOARDS = 10_000;

export function requireFewBoards(count: number): void {
  if (count <= MAX_BOARDS) return;
  const counts = `${groupDigits(MAX_BOARDS)} sizes or boards, not ${groupDigits(count)}`;
  const advice = "A range can have a step: 100..1000:100";
  throw new NQueensError("too-large", `Give at most ${counts}. ${advice}.`, { option: "sizes" });
}

function parseRange(text: string, min: number, max: number): number[] {
  const [, first, last, step = "1"] = text.match(/^(\d+)(?:\.\.|-)(\d+)(?::(\d+))?$/) ?? [];
  if (last === undefined && /^-?\d*\.?\d+$/.test(text))
    return [parseWhole(["A size", "sizes"], text, min, max)];
  if (last === undefined) {
    const message = `Sizes are written like 8, 4..12 or 10..100:10, not ${quote(text)}.`;
    throw new NQueensError("invalid-argument", message, { option: "sizes" });
  }
  const from = parseWhole(["A size", "sizes"], first, min, max);
  const to = parseWhole([`The end of the range ${text}`, "sizes"], last, from, max);
  const stride = parseWhole([`The step of the range ${text}`, "sizes"], step, 1);
  const length = Math.floor((to - from) / stride) + 1;
  requireFewBoards(length);
  return Array.from({ length }, (_, at) => from + at * stride);
}

/** No size starts with 0, so the comma of `1,024` groups digits. Beside it, that of `1,500` could do either. */
function withoutGroups(text: string): string {
  const joined = text.replace(/(?<=\d),(?=0\d\d(?!\d))/g, "");
  if (joined === text || !/\d,[1-9]\d\d(?!\d)/.test(text)) return joined;
  const message = `A comma in ${quote(text)} could group digits or part two sizes. Write 1000 for 1,000.`;
  throw new NQueensError("invalid-argument", message, { option: "sizes" });
}

/** Reads sizes and ranges, such as `4..12,20,100..500:100`. */
export function parseSizes(
  text: string,
  { min = 1, max = limits.size }: { min?: number; max?: number } = {},
): number[] {
  const parts = withoutGroups(text)
    .trim()
    .replace(/\s*(\.\.|:)\s*/g, "$1")
    .split(/[\s,]+/)
    .filter(Boolean);
  return (parts.length > 0 ? parts : [""]).flatMap((part) => parseRange(part, min, max));
}

/** Sizes for people, with runs joined: "4 to 12, 20". */
export function formatSizes(sizes: readonly number[]): string {
  const runs: number[][] = [];
  for (const n of sizes) {
    const run = runs.at(-1);
    if (run?.at(-1) === n - 1) run.push(n);
    else runs.push([n]);
  }
  return runs
    .flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run.map(String)))
    .join(", ");
}
