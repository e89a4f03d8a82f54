import { quote } from "../../base/support/text.ts";
import { ambiguous } from "./entry.ts";
import type { Settings } from "./options.ts";
import type { Context } from "./run.ts";

/** What a decoder puts for a byte that it cannot read. */
export const LOST = "\ufffd";

export const QUEENS = new Set("q♛♕👑👸1");
const EMPTIES = new Set(["", ..."._-0·∙⋅□■▢◻◼▫▪⬜⬛░▒▓█🟫🟨🟦🟩"]);
/** Each is a queen in some programs, and an empty or a blocked square in others. */
const UNSURE = new Set(`*xo+@•●○×~${LOST}`);

type Meaning = "queen" | "empty" | "blocked" | "wall";

function sureMeaning(mark: string, { queenMark, blockMark }: Settings): Meaning | undefined {
  if (mark === queenMark) return "queen";
  if (mark === blockMark) return "blocked";
  if (QUEENS.has(mark)) return "queen";
  return EMPTIES.has(mark) ? "empty" : mark === "#" ? "blocked" : undefined;
}

export const isMark = (mark: string) =>
  QUEENS.has(mark) || EMPTIES.has(mark) || UNSURE.has(mark) || /^[#w]$/.test(mark);

export const askAbout = (mark: string) =>
  `${quote(mark)} may mark a queen or a blocked square. Give \`queenMark: ${quote(mark)}\` or \`blockMark: ${quote(mark)}\`.`;

/** What each mark of a grid means, going by the options and the other marks. */
export function meaningsOf(grid: readonly string[][], line: number, context: Context): Map<string, Meaning> {
  const { settings, notes } = context;
  const counts = new Map<string, number>();
  for (const cells of grid) for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const marks = [...counts].sort((one, other) => other[1] - one[1]).map(([mark]) => mark);
  // Some programs write each queen's own number.
  const numbers = marks.filter((mark) => /^[1-9]\d*$/.test(mark) && mark !== settings.blockMark);
  const isNumbered = numbers.length === 1 || (numbers.length > 2 && counts.get(numbers[0]) === 1);
  const meanings = new Map<string, Meaning>();
  for (const mark of marks) {
    const meaning = isNumbered && numbers.includes(mark) ? "queen" : sureMeaning(mark, settings);
    if (meaning) meanings.set(mark, meaning);
  }
  const marked = (meaning: Meaning) => marks.filter((mark) => meanings.get(mark) === meaning);
  const assume = (mark: string, meaning: Meaning) => {
    meanings.set(mark, meaning);
    const isOther = meaning === "queen" || EMPTIES.has(mark);
    const option = mark === LOST ? "encoding" : isOther ? "blockMark" : "queenMark";
    notes.assume(line, `${quote(mark)} as ${meaning.replace("queen", "a queen")} (else give \`${option}\`)`);
  };
  const isOnePerRow = (mark: string) =>
    grid.every((cells) => cells.filter((cell) => cell === mark).length === 1);
  const hasQueens = marked("queen").length > 0 || settings.queenMark !== undefined;
  const mayBeWall =
    context.header || hasQueens || settings.isPuzzle || (settings.isExact && !isOnePerRow("w"));
  if (mayBeWall && counts.has("w") && !meanings.has("w")) meanings.set("w", "wall");
  const [, rarer] = marked("empty");
  const isChequered = () =>
    grid.every((cells, row) => cells.every((cell, at) => cell !== grid[row + 1]?.[at]));
  // Of filled and hollow squares, the rarer kind is no empty square, unless the two are a chessboard's colours.
  if (rarer && !isChequered() && !hasQueens && counts.get(rarer) !== 1 && marked("empty").length === 2)
    meanings.delete(rarer);
  else if (rarer && settings.isExact && !isChequered()) assume(rarer, "empty");
  const unsure = marks.filter((mark) => !meanings.has(mark));
  if (marked("empty").length === 0 && unsure.length > 0 && marks.length > 1)
    assume(unsure.shift() ?? "", "empty");
  for (const mark of unsure) {
    const isLone = !hasQueens && unsure.length === 1;
    if (hasQueens && UNSURE.has(mark) && mark !== LOST) assume(mark, "blocked");
    else if (isLone && !settings.isPuzzle && (isOnePerRow(mark) || !settings.isExact)) assume(mark, "queen");
    else if (isLone && settings.isPuzzle && mark === "*") assume(mark, "blocked");
    else throw ambiguous(line, askAbout(mark));
  }
  if (meanings.get("#") === "blocked" && !hasQueens && !settings.isExact) assume("#", "blocked");
  return meanings;
}
