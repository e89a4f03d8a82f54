import { type ComparedMethod, type ComparisonRow, FAILURES } from "./comparison.ts";
import { rowsOf } from "./rows.ts";
import { formatSizes } from "./sizes.ts";

const sentence = (text: string) => text.trimEnd().replace(/(?<![.?!])$/, ".");

function skipNotes(label: string, rows: ComparisonRow[]): string[] {
  const skipped = rows.filter((row) => row.skipped !== null);
  // A limit on size gives each row its own sentence, which differs only in the numbers.
  const kindOf = (row: ComparisonRow) => row.skipped?.replace(/\d[\d,]*/g, "");
  return [...new Set(skipped.map(kindOf))].map((kind) => {
    const alike = skipped.filter((row) => kindOf(row) === kind);
    const [{ board, skipped: why }] = alike;
    const others = alike.length > 1 ? ` and ${alike.length - 1} more` : "";
    const where = board === null ? `at n = ${formatSizes(alike.map(({ n }) => n))}` : `on ${board}${others}`;
    return `${label} was not run ${where}: ${why}`;
  });
}

const TROUBLES = { stuck: "gave up", timeout: "had to be stopped", wrong: "was wrong", error: "failed" };

function troubleNotes({ label, startUp }: ComparedMethod, rows: ComparisonRow[]): string[] {
  const explained = rows.flatMap((row) =>
    row.trials.filter(({ message }) => message).map((trial) => ({ row, trial })),
  );
  return FAILURES.flatMap((outcome) => {
    const alike = explained.filter(({ trial }) => trial.outcome === outcome);
    if (alike.length === 0) return [];
    const [{ row, trial }] = alike;
    const count = alike.length === 1 ? "1 run," : `${alike.length} runs, first`;
    const where = row.board === null ? `at n = ${row.n}` : `on ${row.board}`;
    // A program is given no seed.
    const seed = startUp === undefined ? ` with seed ${trial.seed}` : "";
    return sentence(`${label} ${TROUBLES[outcome]} in ${count} ${where}${seed}: ${trial.message}`);
  });
}

/** What a reader of the averages must be told: skipped rows, wrong answers and errors. */
export function notesOf(methods: ComparedMethod[], rows: ComparisonRow[]): string[] {
  return methods.flatMap((method) => {
    const own = rowsOf(rows, method);
    return [...troubleNotes(method, own), ...skipNotes(method.label, own)];
  });
}
