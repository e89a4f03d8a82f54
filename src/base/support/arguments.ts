import { NQueensError } from "./errors.ts";
import { groupDigits, quote } from "./text.ts";

export { groupDigits };

/** The words that start an error's sentence, such as "The size". For an option, its name goes with them. */
export type Subject = string | readonly [words: string, option: string];

export function refuseValue(subject: Subject, wanted: string, value: unknown): never {
  const [words, option] = typeof subject === "string" ? [subject] : subject;
  throw new NQueensError("invalid-argument", `${words} must be ${wanted}, not ${quote(value)}.`, { option });
}

/** Checks a whole number at the public boundary. */
export function requireWhole(
  subject: Subject,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  const range =
    max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${groupDigits(min)} to ${groupDigits(max)}`;
  return refuseValue(subject, `a whole number ${range}`, value);
}

/** As `requireWhole`, for typed text. Only digits pass, so `1e3`, `0x10` and `4.0` do not. */
export function parseWhole(subject: Subject, text: string, min: number, max?: number): number {
  return requireWhole(subject, /^\d{1,16}$/.test(text.trim()) ? Number(text) : text, min, max);
}

export function requireSeconds(subject: Subject, value: unknown): number {
  return typeof value === "number" && value > 0
    ? value
    : refuseValue(subject, "a number of seconds above 0", value);
}

/** As `requireSeconds`, for typed text. */
export function parseSeconds(subject: Subject, text: string): number {
  return requireSeconds(subject, /^\d*\.?\d+$/.test(text) ? Number(text) : text);
}

export function requireChoice<Choice extends string>(
  subject: Subject,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  return (
    choices.find((choice) => choice === value) ?? refuseValue(subject, `one of ${choices.join(", ")}`, value)
  );
}
