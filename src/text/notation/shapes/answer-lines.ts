import { columnsOf, wantedOf } from "../../../problem/problem.ts";
import type { Context } from "../run.ts";

/**
 * Where answers need not fill a square, a list on each line looks like a grid, pairs or other numbers, and no one
 * list shows the base. If the first lines are all such lists, this settles both as the options would.
 */
export function forAnswerLines(texts: readonly string[], context: Context): Context {
  const { puzzle, settings } = context;
  if (
    !puzzle?.rules ||
    (columnsOf(puzzle) === puzzle.n && wantedOf(puzzle) === puzzle.n && !puzzle.rules.walls)
  )
    return context;
  const lines = texts.filter((text) => !/^\s*$|^((row|column) \d+,?)+$/.test(text));
  const base = settings.base ?? (lines.some((text) => /\b0\b/.test(text)) ? 0 : 1);
  const isList = (text: string) =>
    /^[\d_, ]+$/.test(text) &&
    text.match(/\d+/g)?.length === wantedOf(puzzle) &&
    text.match(/\d+|_/g)?.length === (settings.perColumn ? columnsOf(puzzle) : puzzle.n);
  // On a board of two rows, "1 3" and "2 1" are rather one answer's pairs.
  const arePairs =
    lines.length % 2 === 0 && lines.every((text, at) => RegExp(`^${(at % 2) + base}\\W+\\d+$`).test(text));
  const areLists =
    lines[0] && lines.every(isList) && (settings.from ? /list|csv/.test(settings.from) : !arePairs);
  return areLists ? { ...context, settings: { ...settings, base, from: "list" } } : context;
}
