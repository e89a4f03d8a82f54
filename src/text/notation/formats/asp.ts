import { quote } from "../../../base/support/text.ts";
import { unreadable } from "../entry.ts";
import { type Context, faultRun, Run } from "../run.ts";
import { asQueens, MAX_EXPANDED_SIZE } from "./models.ts";
import { pairChunks } from "./pairs.ts";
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

const FACT = /\s*([a-z_]\w*)\s?\((?:\s*(\d+)\s*(?:,\s*(\d+)\s*|\.\.\s*(\d+)\s*)?|[^()]*)\)\s*([.,;]?)/iy;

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

/** A line of answer-set facts, such as `board(4). block(1,1).`, or an answer that clingo prints. */
export function factsRun(text: string, line: number, context: Context): Run | undefined {
  if (!text.includes("(")) return undefined;
  const { queenMark, blockMark, isExact } = context.settings;
  // Array patterns are too slow here, where a file may have millions of lines.
  const values: number[] = [];
  const blocked: number[] = [];
  let size: number | undefined;
  let stranger: string | undefined;
  let end = 0;
  let opensBoard = false;
  FACT.lastIndex = 0;
  for (let fact = FACT.exec(text); fact; fact = end < text.length ? FACT.exec(text) : null) {
    end = FACT.lastIndex;
    const { 2: first, 3: second } = fact;
    const name = fact[1].toLowerCase();
    const kind = name === queenMark ? "queen" : name === blockMark ? "blocked" : PREDICATES.get(name);
    const isSquare = kind === "queen" || kind === "blocked";
    if (isSquare && second) (kind === "queen" ? values : blocked).push(Number(first), Number(second));
    else if ((kind === "size" || kind === "range") && first && !second) {
      size = Math.max(size ?? 0, Number(fact[4] ?? first));
      opensBoard ||= kind === "size";
    }
    // An unknown fact of a data file may be a rule of the puzzle.
    else if (isSquare || (isExact && first && fact[5] === "." && kind !== "square"))
      stranger ??= fact[0].trim();
  }
  const rest = end === text.length ? "" : text.slice(end).replace(/%.*/, "").trim();
  const isEmpty = values.length + blocked.length === 0 && size === undefined;
  if (rest.startsWith(":") || (isEmpty && (rest !== "" || !/^\w+\(-?\d[^A-Z[]*$/.test(stranger ?? ""))))
    return undefined;
  // Words after the last square are a label, but no fact has one.
  if (!stranger && rest !== "" && !text.includes(").")) return undefined;
  if (!(stranger ?? rest))
    return Object.assign(new Run("squares", line, context, "asp", values), {
      blocked,
      size,
      isClosed: opensBoard,
    });
  const message = `${quote(stranger ?? rest)} is not a fact like queen(1,2) or block(1,2). Name another predicate with \`queenMark\` or \`blockMark\`.`;
  return faultRun(unreadable(line, message), context);
}
