// Reads one answer a line, for a puzzle whose answers need not fill a square. Without the puzzle, such lines
// look like a grid, a table of other numbers, or the parts of one board.
import type { Square } from "../../../problem/board.ts";
import { toPlacement } from "../../../problem/placement.ts";
import { columnsOf, type Shape, wantedOf } from "../../../problem/problem.ts";
import type { Entry } from "../entry.ts";
import type { Context } from "../run.ts";
import { comingTexts, type Lines } from "../scan/lines.ts";

const LIST = /^(\d+|_)((, ?| +)(\d+|_))*$/;
const PAIRS = /^(\(\d+, ?\d+\) *)+$/;
const NO_ANSWER = /^\s*$|^((row|column) \d+,?)+$/;

/** The queens of a line, if it has as many as are wanted, all on the board. */
function answerOf(text: string, puzzle: Shape, base: number, perColumn = false): Square[] | undefined {
  const [{ n }, columns, wanted] = [puzzle, columnsOf(puzzle), wantedOf(puzzle)];
  const entries = text.match(/\d+|_/g) ?? [];
  const at = (index: number) => Number(entries[index]) - base;
  // A full row of numbers on a square may be a row of a grid.
  const isList =
    LIST.test(text) && entries.length === (perColumn ? columns : n) && (columns !== n || wanted < n);
  if (!isList && !PAIRS.test(text)) return undefined;
  const queens = entries.flatMap((entry, index): Square[] => {
    if (!isList) return index % 2 === 0 ? [[at(index), at(index + 1)]] : [];
    return entry === "_" ? [] : [perColumn ? [at(index), index] : [index, at(index)]];
  });
  const fits = queens.every(([row, column]) => row >= 0 && row < n && column >= 0 && column < columns);
  return fits && queens.length === wanted ? queens : undefined;
}

/** Takes lines for as long as they are such answers, and none unless the first lines all are. */
export function* parseAnswerLines(lines: Lines, { puzzle, settings, notes }: Context): Generator<Entry> {
  const { columns, place, walls } = puzzle?.rules ?? {};
  if (!puzzle || (columns ?? place ?? walls) === undefined) return;
  const { from = "list", columnFirst, origin, perColumn } = settings;
  if (!/list|csv/.test(from) || columnFirst || origin === "bottom") return;
  const texts = comingTexts(lines).filter((text) => !NO_ANSWER.test(text));
  const base = settings.base ?? (texts.some((text) => /\b0\b/.test(text)) ? 0 : 1);
  const read = (text: string) => answerOf(text.trim(), puzzle, base, perColumn);
  // On a board of two rows, "1 3" and "2 1" are rather one answer's pairs.
  const isPair = (text: string, at: number) => RegExp(`^${(at % 2) + base}\\W+\\d+$`).test(text);
  const arePairs = !settings.from && texts.length % 2 === 0 && texts.every(isPair);
  if (texts.length === 0 || arePairs || !texts.every(read)) return;
  for (let next = lines.peek(); next; next = lines.peek()) {
    const queens = read(next.text);
    if (!queens && !NO_ANSWER.test(next.text)) return;
    lines.next();
    if (!queens) continue;
    const [line, notation] = [next.number, next.text.includes("(") ? "pairs" : "list"] as const;
    const what =
      notation === "pairs" ? "pairs, (row, column)" : `a list, per ${perColumn ? "column" : "row"}`;
    notes.format(`${what}, ${base}-based`);
    const placement = toPlacement({ n: puzzle.n, rules: puzzle.rules, queens });
    yield { kind: "board", line, notation, placement, base };
  }
}
