// Reads a text line by line: with a strict parser where one fits, then as a grid, and else by its tokens.
import { attempt, MAX, NEVER_CLOSED, pastLimit } from "../entry.ts";
import { takeRecords } from "../formats/json.ts";
import { isRulesLine, manyStars, parseRulesLine, STARS } from "../formats/rules-line.ts";
import { type Context, entryRun, Run } from "../run.ts";
import { comingTexts, depthAfter, type Line, type Lines, Lookahead } from "../scan/lines.ts";
import { gridsAt } from "./grids.ts";
import { plainRun, variableRuns } from "./groups.ts";
import { proseRuns } from "./prose.ts";
import { Roles } from "./roles.ts";
import { rowsIn } from "./rows.ts";
import { type Table, tableUnder } from "./tables.ts";

/** A call with a name or nothing in it, a comparison, a declaration or an arrow. Two such lines make a program. */
const STATEMENT =
  /^\s*(?:[a-z][\w.<>[\]*]* ){0,4}(?:= )?[a-z][\w.]* ?\((?![\d[(]|s\)|\w+=\d).*[):;{]\s*$|\S [=!]==? \S|\w <- [\w.]+(\(|$)|^#?include <|\] ?\* ?\w|^\s*[a-z]+ [\w[\]]+ = .*;$/;
const isStatement = (text: string) => STATEMENT.test(text.slice(0, 200));

/** In a program, a line is code if it looks so, or goes on from the line of code above it. */
const isCode = (text: string, above: string) =>
  isStatement(text) ||
  /=|[;{]\s*$/.test(text) ||
  (above !== "" && (/^[\s})\]]/.test(text) || /[,[(]\s*$/.test(above)));

/** No row of marks has four different numbers running. A row of regions seldom has. */
const FOUR_NUMBERS = /\b(\d+)[ ,()]+(?!\1\b)(\d+)[ ,()]+(?!(?:\1|\2)\b)(\d+)[ ,()]+(?!(?:\1|\2|\3)\b)\d/;

/** Words and then one number, as in "Solution 12:". */
const HEADING = /^\W{0,9}(?:\p{L}{3,20} ){1,5}#?\d+[:.]?$/u;

function mayBeRow(text: string, { settings, puzzle }: Context, plain?: Run): boolean {
  if (plain && plain.values.length < 3) return plain.style === "" && /\b[01]{4}|\d{4}$|[,;\t]{2}/.test(text);
  if (plain?.spread.isPermutation && !settings.isPuzzle) return false;
  if (!/^(grid|csv|json)$/.test(settings.from ?? "grid")) return !settings.isPuzzle && /[Q♛♕]/.test(text);
  if (!plain && HEADING.test(text.slice(0, 200))) return false;
  return settings.isExact || !!puzzle?.rules?.regions || !FOUR_NUMBERS.test(text.slice(0, 200));
}

/** Beside a row, a few numbers are its label, but a puzzle's square is never one. */
const mayMatter = ({ entry, values, kind, style, context }: Run) =>
  entry ?? (values.length > 3 || (context.settings.isPuzzle && kind === "squares" && /^[[(]$/.test(style)));

export function* runsOf(lines: Lines, context: Context): Generator<Run[]> {
  const { settings, notes } = context;
  const sourceLines = settings.from ? 0 : comingTexts(lines).filter(isStatement).length;
  const isSource = sourceLines > 1;
  notes.hasSourceLine ||= sourceLines > 0;
  notes.isProgram ||= isSource;
  const [roles, batch]: [Roles, Run[]] = [new Roles(), []];
  let table: Table | undefined;
  // Lines since the last board, lone numbers running, open brackets and their first line, and this line if it is code.
  let [idle, numbers, depth, opened, code] = [0, 0, 0, 0, ""];

  function prose(line: Line): Run[] {
    const runs = proseRuns(line, context, code !== "");
    context = runs[0]?.context ?? context;
    return runs;
  }

  function take(): Line {
    const line = lines.next() as Line;
    if (depth === 0) opened = line.number;
    if (depth > 0 || /[[{]\s*([[({"]|$)/.test(line.text)) depth = depthAfter(line, depth);
    return line;
  }

  function takeGrids({ text }: Line, plain?: Run): Run[] | undefined {
    const isInColumn = numbers > 3 && plain?.kind === "number";
    const grids = !isInColumn && mayBeRow(text, context, plain) ? gridsAt(lines, context) : undefined;
    // The text around a row may hold a size, a total or another board.
    for (let left = grids?.taken ?? 0; left > 0; left--) {
      const line = take();
      const { rest } = rowsIn(line);
      if (rest) grids?.runs.push(...prose({ ...line, text: rest }).filter(mayMatter));
    }
    return grids?.runs;
  }

  /** If the runs are on several lines, it takes those. */
  function runsAt(line: Line): Run[] {
    const { text, number } = line;
    if (text === "") return [new Run("gap", number, context)];
    const plain = plainRun(line, context);
    const listed =
      table?.(line, context) ?? (plain ? (takeGrids(line, plain) ?? [plain]) : variableRuns(line, context));
    if (listed) return listed;
    // Refuses deep brackets before a long line is cut up.
    if (text.length > MAX.proseLine) depthAfter(line, depth);
    if (settings.isPuzzle && STARS.test(text.slice(0, MAX.proseLine))) throw manyStars(number);
    if (isRulesLine(text, settings)) {
      const header = parseRulesLine(text, number);
      const size = header.n ? Math.max(header.n, header.rules?.columns ?? 0) : context.size;
      context = { ...context, header, size };
      return [new Run("size", number, context, "grid").with({ size })];
    }
    const records = takeRecords(lines, context)?.flatMap((found) =>
      "kind" in found ? entryRun(found, context) : [...runsOf(new Lookahead([[found]]), context)].flat(),
    );
    const headed = records || text.length > MAX.proseLine ? undefined : tableUnder(line);
    table = headed ?? table;
    return records ?? (headed ? [new Run("text", number, context)] : (takeGrids(line) ?? prose(take())));
  }

  function mark(run: Run, { text, isComment }: Line): void {
    if (run.values.length > 0 || run.entry) idle = 0;
    const isObeyed =
      run.kind === "size" || (run.kind === "fault" && settings.isPuzzle && run.size === undefined);
    if (!isObeyed && (code || isComment)) run.aside = isSource ? "code" : "comment";
    numbers = run.kind === "number" ? numbers + 1 : 0;
    run.source = text;
    roles.give(run);
    batch.push(run);
  }

  for (let next = lines.peek(); next; next = lines.peek()) {
    const line = next;
    code = isSource && isCode(line.text, code) ? line.text : "";
    const runs = attempt(line.number, () => runsAt(line));
    if (lines.peek() === line) lines.next();
    if (line.text !== "" && ++idle > MAX.proseLines)
      throw pastLimit(line.number, MAX.proseLines, "lines in a row without a board");
    for (const run of Array.isArray(runs) ? runs : [entryRun(runs, context, "fault")]) mark(run, line);
    if (batch.length > 200 || line.text.length > 1000 || line.folded[0]) yield batch.splice(0);
  }
  yield depth > 0 && !isSource
    ? [...batch, new Run("fault", opened, context).unreadable(NEVER_CLOSED)]
    : batch;
}
