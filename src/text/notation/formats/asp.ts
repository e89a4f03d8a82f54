import { quote } from "../../../base/support/text.ts";
import { MAX, pastLimit, unreadable } from "../entry.ts";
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
const FACT = /\s*([a-z_]\w*)\s?\((?:\s*(\d+)\s*(?:,\s*(\d+)\s*|\.\.\s*(\d+)\s*)?|[^()]*)\)\s*[.,;]?/giy;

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

/** A size starts the next board. So does any other line, among answers that have no size. */
export function* parseFacts(lines: Lines, context: Context, others: Line[]): Generator<Run> {
  const { queenMark, blockMark, isExact } = context.settings;
  const empty = () => ({ line: 0, queen: new NumberList(), blocked: new NumberList(), size: 0, range: 0 });
  let board = empty();
  function finished(): Run {
    const { line, queen, blocked, size, range } = board;
    board = empty();
    return new Run("squares", line, context, "asp", queen.values).with({
      blocked: blocked.values,
      size: Math.max(size, range) || undefined,
    });
  }
  for (let next = lines.next(); next; next = lines.next()) {
    const text = next.isComment || next.text.includes(":-") ? "" : next.text.replace(/%.*/, "");
    const refuse = (what: string) =>
      unreadable(next.number, `${quote(what.trim())} is not a fact like queen(1,2) or block(1,2). ${ADVICE}`);
    let [end, isKnown] = [0, false];
    for (const { 0: fact, 1: word, 2: first, 3: second, 4: last = first } of text.matchAll(FACT)) {
      const name = word.toLowerCase();
      const kind = name === queenMark ? "queen" : name === blockMark ? "blocked" : PREDICATES.get(name);
      const isSquare = kind === "queen" || kind === "blocked";
      if (kind === "size" && board.size) yield finished();
      if (isSquare && second) board[kind].add([Number(first), Number(second)]);
      else if ((kind === "size" || kind === "range") && first && !second)
        board[kind] = Math.max(board[kind], Number(last));
      // An unknown fact of a data file may be a rule of the puzzle.
      else if (isSquare || (isExact && first && kind !== "square")) throw refuse(fact);
      isKnown ||= kind !== undefined;
      if (isKnown) board.line ||= next.number;
      end += fact.length;
    }
    if (board.blocked.length > MAX.values) throw pastLimit(next.number, MAX.values / 2, "blocked squares");
    if (isKnown && text.includes(").") && text.slice(end).trim()) throw refuse(text.slice(end));
    const [, stated] = (!isKnown && /^(?:const )?n ?= ?(\d+)\.?$/i.exec(next.text)) || [];
    if (stated) board.range = Number(stated);
    else if (!isKnown && isRulesLine(next.text, context.settings))
      context = { ...context, header: parseRulesLine(next.text, next.number) };
    else if (!isKnown) others.push(next);
    if (!isKnown && board.queen.length > 0 && !(board.size + board.range) && !isExact) yield finished();
  }
  if (board.line) yield finished();
}
