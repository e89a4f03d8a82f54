import { NQueensError, quote } from "../../base/support/errors.ts";
import type { Board } from "../../problem/board.ts";
import { boardOf } from "../../problem/placement.ts";
import { columnsOf, type Shape } from "../../problem/problem.ts";
import { entriesOf, withoutReprints } from "./assemble.ts";
import { type Entry, faultOf, type Note, Notes, notDecoded, type Statement, unreadable } from "./entry.ts";
import { isFacts, parseFacts } from "./formats/asp.ts";
import { isSatAnswer, parseSatAnswer } from "./formats/cnf.ts";
import { isCubeText, parseCubes } from "./formats/cube.ts";
import { isModel, parseModels } from "./formats/models.ts";
import { LOST } from "./marks.ts";
import { type ReadOptions, settingsOf } from "./options.ts";
import { type Context, entryRun, Run } from "./run.ts";
import { undecorated, unwrapped } from "./scan/decoration.ts";
import {
  comingTexts,
  type Line,
  type Lines,
  Lookahead,
  type Source,
  splitLines,
  textAfter,
} from "./scan/lines.ts";
import { forAnswerLines } from "./shapes/answer-lines.ts";
import { gather } from "./shapes/gather.ts";
import { runsOf } from "./shapes/lines.ts";
import { puzzlesIn } from "./shapes/puzzles.ts";
import { withoutStrays } from "./shapes/strays.ts";

/** The formats that fill a whole file, told by its first lines. */
const FILE_FORMATS = [
  { parse: parseSatAnswer, test: isSatAnswer },
  { parse: parseCubes, test: isCubeText },
  { parse: parseModels, test: isModel },
  { parse: parseFacts, test: isFacts },
];

/** The lines that a file's own format leaves are read like any other text, so that they hide no board. */
function* candidatesOf(lines: Lines, context: Context): Generator<Run[]> {
  const [texts, others]: [string[], Line[]] = [comingTexts(lines), []];
  const file = FILE_FORMATS.find(({ test }) => test(texts));
  for (const board of file?.parse(lines, context, others) ?? [])
    yield [board instanceof Run ? board : entryRun(board, context)];
  const apart = (line: Line, at: number) =>
    others[at + 1]?.number > line.number + 1 ? [line, ...Array(3).fill({ ...line, text: "" })] : [line];
  yield* gather(
    runsOf(unwrapped(file ? new Lookahead(others.map(apart)) : lines), forAnswerLines(texts, context)),
  );
}

/** Applies the options that concern a board whatever its notation. */
function settled(entry: Entry, { settings, notes }: Context): Entry {
  const { line } = entry;
  if (entry.kind === "error" && entry.error.message.includes(LOST)) return faultOf(notDecoded(line));
  if (entry.kind !== "board") return entry;
  const { size, diagonals: count } = settings;
  const { notation, placement, doubt } = entry;
  if (doubt && settings.isExact) return faultOf(doubt);
  const refuse = (message: string) => faultOf(unreadable(line, message));
  // To a judge, a board of another size is a wrong answer rather than bad input.
  if (settings.isExact && (size ?? placement.n) !== placement.n)
    return refuse(`the board has size ${placement.n}, but \`size\` is ${size}.`);
  const { length } = placement.diagonals;
  if (count === undefined) {
    if (length > 0 && notation === "param")
      notes.assume(line, `all ${length} diagonals (else give \`diagonals\`)`);
    return entry;
  }
  if (count > length)
    return refuse(`the board has ${length} excluded diagonals, fewer than \`diagonals: ${count}\`.`);
  notes.format(`the first ${count} of ${length} diagonals`);
  return { ...entry, placement: { ...placement, diagonals: placement.diagonals.slice(0, count) } };
}

/** A text without boards is an answer only if it is empty, or says that there is no solution and nothing else. */
function noBoard({ notes: { statements, skipped, isProgram, hasText } }: Context): Entry {
  const [first] = statements;
  if (first && !isProgram && statements.every(({ count }) => count === 0n))
    return { kind: "none", line: first.line, isStated: true, n: statements.at(-1)?.n };
  if (skipped === 0 && !hasText) return { kind: "none", line: 1, isStated: false };
  const message =
    "No board was found in the text. Boards look like 2 4 1 3, (1,2) (2,4) or rows of . Q . . If it has one, give `size` or `from`.";
  throw new NQueensError("invalid-input", message);
}

export interface EntryStream {
  readonly entries: Generator<Entry>;
  /** How the entries so far were read. */
  notes(): Note[];
  /** What the text so far claims in words. */
  statements(): readonly Statement[];
  /** Where something below the last board so far could be an answer of the wrong length. */
  fragmentLine(): number | undefined;
}

/** Reads a text lazily. `expected` is the size, or the puzzle, of a board that does not show its own. */
export function readEntries(
  source: Source,
  options: ReadOptions = {},
  expected?: number | Shape,
): EntryStream {
  const isText = Array.isArray(source) ? source.every(ArrayBuffer.isView) : source?.[Symbol.iterator];
  const wanted = "The text must be a string or a Uint8Array";
  if (!isText) throw new NQueensError("invalid-argument", `${wanted}, not ${quote(source)}.`);
  const notes = new Notes();
  const puzzle = typeof expected === "number" ? { n: expected } : expected;
  const size = puzzle && Math.max(puzzle.n, columnsOf(puzzle));
  const context = { settings: settingsOf(options), notes, size, puzzle };
  const { after, encoding, isPuzzle } = context.settings;
  function* entries(): Generator<Entry> {
    const lines = splitLines(after === undefined ? source : textAfter(source, after, encoding), encoding);
    let hasEntries = false;
    try {
      const candidates = candidatesOf(new Lookahead(undecorated(lines, isPuzzle)), context);
      const boards = isPuzzle ? [puzzlesIn([...candidates].flat())] : withoutStrays(candidates, context);
      for (const batch of withoutReprints(new Lookahead(entriesOf(new Lookahead(boards))), context)) {
        hasEntries = true;
        for (let at = 0; at < batch.length; at++) yield settled(batch[at], context);
      }
    } finally {
      lines.return(undefined);
    }
    if (!hasEntries) yield noBoard(context);
  }
  return {
    entries: entries(),
    notes: () => notes.list(),
    statements: () => [...notes.statements, ...notes.lastNumbers],
    fragmentLine: () => notes.fragmentLine,
  };
}

/** The entry's board. Throws if it has none. */
export function placementOf(entry: Entry) {
  if (entry.kind === "board") return entry.placement;
  if (entry.kind === "error") throw entry.error;
  if (entry.kind === "unsolved")
    throw unreadable(entry.line, `this is the answer ${quote(entry.outcome)}, which has no queens.`);
  const why = entry.isStated
    ? "No board was found: the text says that there is no solution."
    : "There is no board: the text is empty.";
  throw new NQueensError("invalid-input", why);
}

/** The entry's queens become the board's fixed queens. Throws if the entry is no flat board. */
export function boardOfEntry(entry: Entry): Board {
  const placement = placementOf(entry);
  if (entry.kind === "board" && entry.doubt) throw entry.doubt;
  if (placement.layers) throw unreadable(entry.line, "this has more than two dimensions.");
  return boardOf(placement);
}

export interface BoardsRead {
  boards: Board[];
  /** How the text was read, in phrases for people. */
  notes: string[];
}

/** Every board in a text, or in the bytes of a file, in any notation. Their queens may attack each other. */
export function readBoards(text: Source, options: ReadOptions = {}): BoardsRead {
  const { entries, notes } = readEntries(text, options);
  return { boards: Array.from(entries, boardOfEntry), notes: notes().map(({ text }) => text) };
}
