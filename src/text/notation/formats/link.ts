import { quote } from "../../../base/support/text.ts";
import { toPlacement } from "../../../problem/placement.ts";
import type { Board, RuleName, Rules } from "../../../problem/problem.ts";
import { attempt, type Entry, offBoard, requireSize, unreadable } from "../entry.ts";
import type { Context } from "../run.ts";

// A link to the workbench, whose fields docs/workbench.md lists. It always counts from 1.

/** The rules of a workbench link of version 2. */
function rulesOfLink(fields: URLSearchParams, squares: (texts: string[]) => Board["queens"]): Rules {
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

function parseLink(fragment: string, line: number, { settings, notes }: Context): Entry {
  const fields = new URLSearchParams(fragment.replaceAll("&amp;", "&"));
  const [version, view] = [fields.get("v"), fields.get("view") ?? "play"];
  // A link that gives no size has its view's own.
  const usual = ["8", "6", "12"][["play", "watch", "count"].indexOf(view)];
  if (version !== "1" && version !== "2")
    throw unreadable(line, `this link has version ${quote(version)}, not 1 or 2.`);
  if (!usual) throw unreadable(line, `a link to the view ${quote(view)} holds no board.`);
  const size = fields.get("n") ?? usual;
  const n = requireSize(line, /^\d+$/.test(size) ? Number(size) : size);
  const squares = (texts: string[]) =>
    [...new Set(texts.filter(Boolean))].map((text) => {
      if (!/^\d+,\d+$/.test(text)) throw unreadable(line, `${quote(text)} is no row and column.`);
      const [row, column] = text.split(",").map(Number);
      for (const value of [row, column])
        if (value < 1 || (value > n && version === "1")) throw offBoard(line, value, n, 1);
      return [row - 1, column - 1] as const;
    });
  const listed = (...names: string[]) => squares(names.flatMap((name) => fields.get(name)?.split(";") ?? []));
  const [given, blocked] = [listed("queens", "fixed"), listed("blocked")];
  const rule = ["rules", "columns", "place", "walls", "regions"].find((name) => fields.get(name));
  if (rule && version === "1") throw unreadable(line, `only a link with v=2 takes the field ${rule}.`);
  // A local search's first board is a placement, but no part of the puzzle.
  const start = settings.isPuzzle ? null : fields.get("start");
  const queens = start ? squares(start.split(",").map((column, row) => `${row + 1},${column}`)) : given;
  notes.format("a workbench link");
  const rules = version === "2" ? rulesOfLink(fields, squares) : undefined;
  return { kind: "board", line, notation: "link", placement: toPlacement({ n, queens, blocked, rules }) };
}

const LINK = /#((?:\w+=[^&\s]*&){0,20}v=\d+(?:&[^\s"'<>)\]]*[\w=])?)(?![\w=])/g;

/** Adds a line's links to `found`, and gives the rest. */
export function withoutLinks(text: string, line: number, context: Context, found: Entry[]): string {
  return text.replace(LINK, (_, fragment) => {
    found.push(attempt(line, () => parseLink(fragment, line, context)));
    return "";
  });
}
