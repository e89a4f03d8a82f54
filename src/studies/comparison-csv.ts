import { type CsvField, csvLine } from "../base/support/csv.ts";
import { checkOptions } from "../base/support/options.ts";
import {
  COUNTER_NAMES,
  type Comparison,
  type ComparisonRow,
  FAILURES,
  STOPPED_EARLY,
  type Trial,
} from "./comparison.ts";

type Field<Item> = [name: string, value: (item: Item) => CsvField];

const OUTCOMES = ["solved", "impossible", ...FAILURES] as const;
const STATISTICS = ["median", "q1", "q3", "min", "max", "mean", "deviation"] as const;

const PLACE: Field<ComparisonRow>[] = [
  ["method", (row) => row.method],
  ["n", (row) => row.n],
  ["board", (row) => row.board],
];

const ROW_FIELDS: Field<ComparisonRow>[] = [
  ...PLACE,
  ["runs", (row) => row.runs],
  ["seed", (row) => row.trials[0]?.seed],
  ...OUTCOMES.map((outcome): Field<ComparisonRow> => [outcome, (row) => row.outcomes[outcome]]),
  ["success_rate", (row) => row.successRate],
  ["success_low", (row) => row.successInterval?.low],
  ["success_high", (row) => row.successInterval?.high],
  ["solutions", (row) => row.solutions],
  ...(["seconds", ...COUNTER_NAMES] as const).flatMap((measure): Field<ComparisonRow>[] => [
    ...STATISTICS.map(
      (name): Field<ComparisonRow> => [`${measure}_${name}`, (row) => row.successful[measure]?.[name]],
    ),
    [`${measure}_failed_mean`, (row) => row.failed[measure]?.mean],
  ]),
  ["skipped", (row) => row.skipped],
];

const TRIAL_FIELDS: Field<Trial>[] = [
  ["seed", (trial) => trial.seed],
  ["outcome", (trial) => trial.outcome],
  ["solutions", (trial) => trial.solutions],
  ["seconds", (trial) => trial.seconds],
  ...COUNTER_NAMES.map((name): Field<Trial> => [name, (trial) => trial.counters?.[name]]),
  ["message", (trial) => trial.message],
];

/** Digits past the sixth of a fraction are noise. Whole numbers stay exact. */
const trimmed = (value: CsvField) =>
  typeof value === "number" && Math.abs(value) < 1e5 ? Number(value.toPrecision(6)) : value;

const namesOf = <Item>(fields: Field<Item>[]) => fields.map(([name]) => name);
const valuesOf = <Item>(fields: Field<Item>[], item: Item) => fields.map(([, value]) => trimmed(value(item)));

/** One line per row, or with `trials` one per run. Programs add a last column, and so does an early stop. */
export function comparisonCsv(
  { methods, rows, interrupted }: Comparison,
  options: { trials?: boolean } = {},
): string {
  checkOptions("comparisonCsv", options);
  const startUps = new Map(methods.map(({ label, startUp }) => [label, startUp]));
  const startUp: Field<ComparisonRow> = ["start_up", (row) => startUps.get(row.method)];
  const stop: Field<unknown>[] = interrupted ? [["comparison", () => STOPPED_EARLY]] : [];
  const fields = [
    ...ROW_FIELDS,
    ...(methods.some((method) => "startUp" in method) ? [startUp] : []),
    ...stop,
  ];
  const trialFields = [...TRIAL_FIELDS, ...stop];
  const header = options.trials ? [...namesOf(PLACE), ...namesOf(trialFields)] : namesOf(fields);
  // Row by row, since the fields of a million runs would not fit in memory together.
  const linesOf = (row: ComparisonRow) =>
    options.trials
      ? row.trials
          .map((trial) => csvLine([...valuesOf(PLACE, row), ...valuesOf(trialFields, trial)]))
          .join("")
      : csvLine(valuesOf(fields, row));
  return csvLine(header) + rows.map(linesOf).join("");
}
