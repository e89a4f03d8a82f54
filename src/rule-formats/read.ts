// What the readers do differently for a board with rules.
import type { Board } from "../board/board.ts";
import { type Placement, squaresOf, toPlacement } from "../board/placement.ts";
import { columnsOf, RULE_NAMES, type RuleName, type Rules } from "../board/problem.ts";
import { joinRules } from "../board/rules.ts";
import { attempt, type BoardEntry, type Entry, unreadable } from "../notation/entry.ts";
import type { Context } from "../notation/span.ts";
import { quote } from "../support/text.ts";

/** The forgiving parser keeps runs of numbers in typed arrays. */
const plain = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(item as Int32Array) : item)),
  );

/** Others' JSON may have a remark under this key. A rule's bare name is refused, since to skip it would misread. */
export const statesRules = ({ rules }: Record<string, unknown>): boolean =>
  rules instanceof Object || RULE_NAMES.some((name) => String(rules).includes(name));

/** Version 2 of our JSON, or an answer of `solve` or `check` with rules. */
export function parseRuledRecord(record: Record<string, unknown>, line: number, { notes }: Context): Entry {
  const { n, rules, cells, queens, blocked, diagonals, outcome, reason, valid, ...others } = plain(record);
  const stranger = Object.keys(others).find(
    (key) => others[key] instanceof Object || /^(columns|place)$/.test(key),
  );
  if (stranger && outcome === undefined && valid === undefined)
    throw unreadable(
      line,
      `${quote(stranger)} is no part of a board, which has n, rules, cells, blocked and diagonals.`,
    );
  notes.format("JSON with rules, 0-based");
  if (outcome !== undefined && outcome !== "solved")
    return { kind: "unsolved", line, n, outcome: String(outcome), reason };
  const placement = toPlacement({ n, rules, queens: cells ?? queens ?? [], blocked, diagonals });
  return { kind: "board", line, notation: "json", placement, base: 0 };
}

/** The rules of a workbench link of version 2. */
export function rulesOfLink(fields: URLSearchParams, squares: (texts: string[]) => Board["queens"]): Rules {
  const list = (name: string, separator: string) => fields.get(name)?.split(separator).filter(Boolean);
  const whole = (name: string) => (fields.has(name) ? Number(fields.get(name) || Number.NaN) : undefined);
  return {
    names: list("rules", ",") as RuleName[] | undefined,
    columns: whole("columns"),
    place: whole("place"),
    walls: squares(list("walls", ";") ?? []),
    regions: list("regions", ";"),
  };
}

/** A list or pairs do not show a rectangle, so they were read on a square that holds the expected one. */
function reshaped({ placement, notation }: BoardEntry, { puzzle }: Context): Placement {
  if (!puzzle || placement.rules || notation === "grid") return placement;
  const [n, columns] = [puzzle.n, columnsOf(puzzle)];
  if (columns === n || placement.n !== Math.max(n, columns)) return placement;
  const queens = squaresOf(placement);
  const fits = queens.every(([row, column]) => row < n && column < columns);
  return fits ? toPlacement({ n, queens, rules: { columns } }) : placement;
}

/** Gives a board the expected shape, and adds the rules that the options name to its own. */
export function underRules(entry: Entry, context: Context): Entry {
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
