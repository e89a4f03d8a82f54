import { quote } from "../../../base/support/text.ts";
import { requireFewBlocked, unreadable } from "../entry.ts";
import { type Context, Run } from "../run.ts";
import type { Line, Lines } from "../scan/lines.ts";
import { NumberList } from "../scan/numbers.ts";
import { asQueens, MAX_EXPANDED_SIZE } from "./models.ts";
import { pairChunks } from "./pairs.ts";
import { isRulesLine, parseRulesLine } from "./rules-line.ts";
import { closedSquareList, type Writer } from "./writer.ts";

export const asp: Writer = {
  summary: "answer-set facts: board(4). queen(1,2). block(3,3).",
  extensions: ["lp"],
  maxSize: MAX_EXPANDED_SIZE,
  separator: "\n",
  *write(placement) {
    const fact = (name: string) => ({ open: `${name}(`, close: ").\n", between: "" });
    yield `board(${placement.n}).\n`;
    yield* pairChunks(placement, 1, fact("queen"));
    yield* pairChunks(asQueens(placement.n, closedSquareList(placement)), 1, fact("block"));
  },
};

const ADVICE = "Name another predicate with `queenMark` or `blockMark`.";
const FACT = /\s*([a-z_]\w*)\s?\((?:\s*(\d+)\s*(?:,\s*(\d+)\s*|\.\.\s*(\d+)\s*)?|[^()]*)\)\s*[.,;]?/iy;

function factAt(text: string, start: number) {
  FACT.lastIndex = start;
  return start < text.length ? FACT.exec(text) : null;
}

/** A `range` lists every row or column, so its largest is the size. A `square` lists them all, and rules out none. */
const PREDICATES = new Map(
  Object.entries({
    queen: "q queen queens at pos position place placed queenat queen_at",
    blocked: "block blocked blocks forbidden reserved obstacle hole",
    size: "board size n dim",
    range: "num number row col column d index",
    square: "cell square field",
  }).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind] as const)),
);

/** A file of facts, such as `board(4). block(1,1).`. What clingo prints has no full stops, and is read as pairs. */
export const isFacts = (texts: readonly string[]) =>
  texts.some((text) => PREDICATES.has(/^\s*(\w+)\s?\([\d\s,.]+\)\s*\./.exec(text)?.[1].toLowerCase() ?? ""));

const noFacts = () => ({ line: 0, queen: new NumberList(), blocked: new NumberList(), size: 0, range: 0 });

function runOf({ line, queen, blocked, size, range }: ReturnType<typeof noFacts>, context: Context): Run {
  const run = new Run("squares", line, context, "asp", queen.values);
  return run.with({ blocked: blocked.values, size: Math.max(size, range) || undefined });
}

const notAFact = (text: string, line: number) =>
  unreadable(line, `${quote(text.trim())} is not a fact like queen(1,2) or block(1,2). ${ADVICE}`);

/** A size starts the next board. So does any other line, among answers that have no size. */
export function* parseFacts(lines: Lines, context: Context, others: Line[]): Generator<Run> {
  const { queenMark, blockMark, isExact } = context.settings;
  let board = noFacts();
  function finished(): Run {
    const run = runOf(board, context);
    board = noFacts();
    return run;
  }
  for (let next = lines.next(); next; next = lines.next()) {
    const text = next.isComment || next.text.includes(":-") ? "" : next.text.split("%", 1)[0];
    let [end, isKnown] = [0, false];
    // Array patterns and `matchAll` are too slow here, where a file may have millions of lines.
    for (let fact = factAt(text, 0); fact; fact = factAt(text, end)) {
      const { 0: whole, 2: first, 3: second, 4: last = first } = fact;
      const name = fact[1].toLowerCase();
      const kind = name === queenMark ? "queen" : name === blockMark ? "blocked" : PREDICATES.get(name);
      const isSquare = kind === "queen" || kind === "blocked";
      if (kind === "size" && board.size) yield finished();
      if (isSquare && second) board[kind].add([Number(first), Number(second)]);
      else if ((kind === "size" || kind === "range") && first && !second)
        board[kind] = Math.max(board[kind], Number(last));
      // An unknown fact of a data file may be a rule of the puzzle.
      else if (isSquare || (isExact && first && kind !== "square")) throw notAFact(whole, next.number);
      isKnown ||= kind !== undefined;
      if (isKnown) board.line ||= next.number;
      end += whole.length;
    }
    requireFewBlocked(next.number, board.blocked);
    const rest = isKnown ? text.slice(end).trim() : "";
    if (rest && (text.includes(").") || /\d/.test(rest))) throw notAFact(rest, next.number);
    if (isKnown) continue;
    const [, stated] = /^(?:const )?n ?= ?(\d+)\.?$/i.exec(next.text) ?? [];
    if (stated) board.range = Number(stated);
    else if (!isRulesLine(next.text, context.settings)) others.push(next);
    else context = { ...context, header: parseRulesLine(next.text, next.number) };
    if (board.queen.length > 0 && !(board.size + board.range) && !isExact) yield finished();
  }
  if (board.line) yield finished();
}
