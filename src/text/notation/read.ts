import { NQueensError, quote } from "../../base/support/errors.ts";
import type { Board } from "../../problem/board.ts";
import { boardOf, type Placement, squaresOf, toPlacement } from "../../problem/placement.ts";
import { columnsOf, type Shape } from "../../problem/problem.ts";
import { joinRules } from "../../problem/rules.ts";
import { doubtLabels, dropReprints, type Found, joinNeighbours } from "./assemble.ts";
import { FILE_FORMATS, parseSpan } from "./detect.ts";
import {
  attempt,
  type BoardEntry,
  type Entry,
  faultOf,
  type Note,
  Notes,
  notDecoded,
  type Statement,
  unreadable,
} from "./entry.ts";
import { undecorated } from "./extract/decoration.ts";
import { partsOf } from "./extract/parts.ts";
import { spansOf } from "./extract/spans.ts";
import { parseRuledList } from "./formats/answer-lines.ts";
import { LOST } from "./marks.ts";
import { type ReadOptions, settingsOf } from "./options.ts";
import { comingTexts, type Line, Lookahead, type Source, splitLines } from "./scan/lines.ts";
import type { Context } from "./span.ts";

/** The comments are read only if nothing else in the text is a board. */
function* draftsOf(source: Iterable<Line>, context: Context): Generator<Found> {
  const comments: Line[] = [];
  const lines = new Lookahead(undecorated(source, comments));
  let hasBoards = false;
  for (const draft of parseRuledList(lines, context)) {
    hasBoards = true;
    yield { draft, context };
  }
  const texts = comingTexts(lines);
  const file = FILE_FORMATS.find(({ test }) => test(texts, context));
  hasBoards ||= file !== undefined;
  for (const draft of file?.parse(lines, context) ?? []) yield { draft, context };
  for (const span of file ? [] : spansOf(partsOf(lines, texts, context), context))
    for (const draft of parseSpan(span)) {
      hasBoards ||= draft.kind !== "size" || (draft.isAlone === true && context.settings.isPuzzle);
      yield { draft, context: span };
    }
  if (!hasBoards && !context.notes.isProgram && comments[0]) yield* draftsOf(comments, context);
}

/** A list or pairs do not show a rectangle, so they were read on a square that holds the expected one. */
function reshaped({ placement, notation }: BoardEntry, { puzzle }: Context): Placement {
  if (!puzzle || placement.rules || placement.layers || notation === "grid") return placement;
  const [n, columns] = [puzzle.n, columnsOf(puzzle)];
  if (columns === n || placement.n !== Math.max(n, columns)) return placement;
  const queens = squaresOf(placement);
  const fits = queens.every(([row, column]) => row < n && column < columns);
  return fits ? toPlacement({ n, queens, rules: { columns } }) : placement;
}

/** Gives a board the expected shape, and adds the rules that the options name to its own. */
function underRules(entry: Entry, context: Context): Entry {
  const added = context.settings.rules;
  if (entry.kind !== "board" || !(added || context.puzzle)) return entry;
  return attempt(entry.line, () => {
    const placement = reshaped(entry, context);
    return {
      ...entry,
      placement: added ? toPlacement({ ...placement, rules: joinRules(placement.rules, added) }) : placement,
    };
  });
}

/** Applies the options that concern a board whatever its notation. */
function settled(entry: Entry, { settings, notes }: Context): Entry {
  const { line } = entry;
  if (entry.kind === "error" && entry.error.message.includes(LOST)) return faultOf(notDecoded(line));
  if (entry.kind !== "board") return entry;
  const { from, size, diagonals: count } = settings;
  const { notation, placement } = entry;
  const refuse = (message: string) => faultOf(unreadable(line, message));
  if (/^(param|dzn|cnf)$/.test(notation) && (from ?? notation) !== notation)
    return refuse(`this is not written as ${from}, which \`from\` names.`);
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
  const message = "No board was found in the text. Boards look like 2 4 1 3, (1,2) (2,4) or rows of . Q . .";
  throw new NQueensError("invalid-input", message);
}

export interface EntryStream {
  readonly entries: Generator<Entry>;
  /** How the entries so far were read. */
  notes(): Note[];
  /** What the text so far claims in words. */
  statements(): readonly Statement[];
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
  const shape = typeof expected === "number" ? { n: expected } : expected;
  const [size, puzzle] = [shape && Math.max(shape.n, columnsOf(shape)), shape?.rules && shape];
  const context = { settings: settingsOf(options), notes, size, puzzle };
  function* entries(): Generator<Entry> {
    const lines = splitLines(source, options.encoding);
    let hasEntries = false;
    try {
      const boards = joinNeighbours(draftsOf(lines, context));
      for (const entry of doubtLabels(dropReprints(boards, context), context)) {
        hasEntries = true;
        yield settled(underRules(entry, context), context);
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
