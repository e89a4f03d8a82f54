import { counted, groupDigits, listCounts } from "../../base/support/text.ts";
import { attackWords } from "../../problem/attacks.ts";
import { squareName } from "../../problem/board.ts";
import type { Verdict, Violation } from "../../problem/check.ts";
import { columnsOf, type Rules, type Shape } from "../../problem/problem.ts";
import type { ReadOptions } from "../../text/notation/options.ts";
import type { ListVerdict } from "./check-all.ts";
import { type Findings, MAX_NAMED } from "./verdicts.ts";

// Verdicts as sentences for people.

const andMore = (count: number) => (count > 0 ? [`and ${groupDigits(count)} more`] : []);

const sizeOf = ({ n, rules }: Shape) => (rules?.columns ? `${n} × ${rules.columns}` : String(n));

function violationWords(violation: Violation, verdict: Verdict, base: number, puzzle?: Shape): string {
  const { n, rules, dimensions } = verdict;
  if (violation.kind === "wrong-size") {
    if (dimensions && n === violation.expected) return "the puzzle is flat";
    return `the size is ${sizeOf(verdict)}, not ${sizeOf(puzzle ?? { n: violation.expected })}`;
  }
  const square = squareName(violation.square, base);
  return violation.kind === "missing-queen"
    ? `the fixed queen at ${square} is missing`
    : `${square} is ${rules?.walls ? "a wall, " : ""}blocked or on an excluded diagonal`;
}

/** A headline that starts with valid, incomplete or invalid, and then a line for each fault. */
export function verdictLines(verdict: Verdict, base: number, puzzle?: Shape): string[] {
  const {
    n,
    status,
    placed,
    attackingPairs,
    attacks,
    violations,
    rules,
    wanted = n,
    dimensions = 2,
  } = verdict;
  const side = groupDigits(n);
  const ruleNames = [
    ...(rules?.names ?? []),
    ...(["walls", "regions"] as const).filter((kind) => rules?.[kind]),
  ];
  const under = ruleNames.length > 0 ? ` (${ruleNames.join(", ")})` : "";
  const board = `${/^(8|1[18](,|$))/.test(side) ? "an" : "a"} ${`${side} × `.repeat(dimensions - 1)}${groupDigits(columnsOf(verdict))} board${under}`;
  const room = placed === verdict.upperBound ? "and no more can fit" : "none attacking";
  if (status === "complete") return [`valid: ${counted(placed, "queen")} on ${board}, ${room}`];
  if (status === "incomplete")
    return [`incomplete: ${groupDigits(placed)} of ${counted(wanted, "queen")} placed, none attacking`];
  const faults = violations
    .slice(0, MAX_NAMED)
    .map((violation) => violationWords(violation, verdict, base, puzzle));
  if (attackingPairs + violations.length === 0)
    return [`invalid: ${counted(placed, "queen")} on ${board}, but it is to hold ${groupDigits(wanted)}`];
  if (attackingPairs === 0) {
    const why = violations[0]?.kind === "wrong-size" ? "the size is wrong" : "the puzzle is not kept";
    return [`invalid: no queens attack, but ${why}`, ...faults];
  }
  const named = attacks.slice(0, MAX_NAMED).map((attack) => attackWords(attack, base));
  return [
    `invalid: ${counted(attackingPairs, "attacking pair")} among ${counted(placed, "queen")} on ${board}`,
    ...faults,
    ...named,
    ...andMore(attackingPairs - named.length),
  ];
}

function listHeadline(list: ListVerdict, rules?: Rules): string {
  const { n, expected, distinct, repeated, missing, fundamental } = list;
  const counts = `${groupDigits(distinct)} distinct, ${groupDigits(repeated)} repeated, ${groupDigits(missing)} missing`;
  return `${counts}, of the ${counted(expected, fundamental ? "fundamental solution" : "solution")} of size ${sizeOf({ n, rules })}`;
}

function listDetails(list: ListVerdict, base: number, perColumn = false): string[] {
  const text = (queens: number[]) =>
    queens
      .map((column, at) => (perColumn ? queens.indexOf(at) : column))
      .map((index) => (index < 0 ? "_" : index + base))
      .join(" ");
  return (["repeated", "missing"] as const).flatMap((word) => {
    const which = list.fundamental ? ", up to rotation and reflection" : "";
    const named = list[`${word}Solutions`]
      .slice(0, MAX_NAMED)
      .map((queens) => `${word}${which}: ${text(queens)}`);
    return [...named, ...andMore(list[word] - named.length)];
  });
}

function textHeadline({ counts, boards, sizes, lists, errors }: Findings, puzzle?: Shape): string {
  const rulesAt = (n: number) => (n === puzzle?.n ? puzzle.rules : undefined);
  if (errors.length > 0) return `${boards > 0 ? `${listCounts(counts)}. ` : ""}${errors[0].message}`;
  const verdicts = counts.valid === boards ? "all valid" : listCounts(counts);
  const named = sizes.map((n) => sizeOf({ n, rules: rulesAt(n) })).join(", ");
  const all = boards === 0 ? "no boards" : `${counted(boards, "board")} of size ${named}, ${verdicts}`;
  return [all, ...lists.map((list) => listHeadline(list, rulesAt(list.n)))].join("; ");
}

/** As `verdictLines`, for a whole text. */
export function textLines(status: string, found: Findings, reading: ReadOptions, puzzle?: Shape): string[] {
  const { base = 1, perColumn } = reading;
  const { faults, counts, lists } = found;
  const faultLines = faults.flatMap((fault) => {
    const [summary, ...rest] = fault.lines();
    const named = rest.filter((line, at) => at < 3 || line.startsWith("Read per"));
    return [`line ${fault.line}: ${summary}`, ...named.map((line) => `  ${line}`)];
  });
  return [
    `${status}: ${textHeadline(found, puzzle)}`,
    ...faultLines,
    ...andMore(counts.invalid + counts.incomplete - faults.length),
    ...lists.flatMap((list) => listDetails(list, base, perColumn)),
  ];
}
