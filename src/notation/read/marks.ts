import { quote } from "../../support/errors.ts";
import { ambiguous, type Reading } from "./reading.ts";

const QUEENS = new Set("q♛♕👑👸1");
const EMPTIES = new Set(["", ..."._-0·∙⋅□■▢◻◼▫▪⬜⬛░▒▓█🟫🟨🟦🟩"]);
const BLOCKED = "#";
/** Each is a queen in some programs, and an empty or a blocked square in others. */
const UNSURE = new Set("*xo+@•●○×~");

export function isMark(cell: string, { options }: Reading): boolean {
  return (
    QUEENS.has(cell) ||
    EMPTIES.has(cell) ||
    UNSURE.has(cell) ||
    cell === BLOCKED ||
    cell === options.queenMark ||
    cell === options.blockMark
  );
}

export type Meaning = "queen" | "empty" | "blocked";

function sureMeaning(mark: string, { options }: Reading): Meaning | undefined {
  if (mark === options.queenMark) return "queen";
  if (mark === options.blockMark) return "blocked";
  if (QUEENS.has(mark)) return "queen";
  return EMPTIES.has(mark) ? "empty" : mark === BLOCKED ? "blocked" : undefined;
}

function askAbout(mark: string, line: number): Error {
  const flag = (name: string) => `\`${name}Mark: ${quote(mark)}\``;
  return ambiguous(
    line,
    `${quote(mark)} may be a queen or a blocked square. Give ${flag("queen")} or ${flag("block")}.`,
  );
}

/** A mark beside empty squares, in a grid that has no sure queen. */
function loneMeaning(mark: string, grid: readonly string[][], line: number, reading: Reading): Meaning {
  const isOnePerRow = grid.every((cells) => cells.filter((cell) => cell === mark).length === 1);
  if (reading.purpose === "check" || (reading.purpose === "show" && isOnePerRow)) return "queen";
  if (reading.purpose === "solve" && mark === "*") return "blocked";
  throw askAbout(mark, line);
}

/** What each mark of a grid means, going by the flags, the other marks, and the purpose. */
export function meaningsOf(grid: readonly string[][], line: number, reading: Reading): Map<string, Meaning> {
  const counts = new Map<string, number>();
  for (const cells of grid) for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const meanings = new Map<string, Meaning>();
  const unsure: string[] = [];
  for (const [mark] of [...counts].sort((one, other) => other[1] - one[1])) {
    const meaning = sureMeaning(mark, reading);
    if (meaning) meanings.set(mark, meaning);
    else unsure.push(mark);
  }
  const has = (meaning: Meaning) => [...meanings.values()].includes(meaning);
  const guess = (mark: string, meaning: Meaning) => {
    meanings.set(mark, meaning);
    const flag = meaning === "queen" ? "`blockMark`" : "`queenMark`";
    reading.note(`${quote(mark)} as ${meaning === "queen" ? "a queen" : meaning} (else give ${flag})`);
  };
  if (!has("empty") && unsure.length > 0 && counts.size > 1) guess(unsure.shift() as string, "empty");
  const knowsQueens = has("queen") || reading.options.queenMark !== undefined;
  for (const mark of unsure) {
    if (knowsQueens && UNSURE.has(mark)) guess(mark, "blocked");
    else if (knowsQueens || unsure.length > 1) throw askAbout(mark, line);
    else guess(mark, loneMeaning(mark, grid, line, reading));
  }
  if (meanings.get(BLOCKED) === "blocked" && !has("queen") && reading.purpose === "check")
    guess(BLOCKED, "blocked");
  return meanings;
}
