// Cloning keeps only the standard classes of errors, and none of their own fields.
import { type ErrorCode, NQueensError } from "../support/errors.ts";

/** An error on its way between threads. */
export interface Failure {
  name: string;
  message: string;
  stack?: string;
  code?: string;
  option?: string;
  line?: number;
  cause?: Failure;
}

/** What a worker answers to each call. Comlink's own way with errors is global, so it is left alone. */
export type Reply = { result: unknown } | { failure: Failure };

const STANDARD_CLASSES = [RangeError, ReferenceError, SyntaxError, TypeError];

export function toFailure(error: unknown): Failure {
  if (!(error instanceof Error)) return { name: "Error", message: String(error) };
  const { name, message, stack, code, option, line, cause } = error as Error & Failure;
  return { name, message, stack, code, option, line, cause: cause === undefined ? cause : toFailure(cause) };
}

export function toError({ name, message, stack, code, option, line, cause }: Failure): Error {
  const details = { option, line, ...(cause && { cause: toError(cause) }) };
  const ErrorClass = STANDARD_CLASSES.find((standard) => standard.name === name) ?? Error;
  const error =
    name === "NQueensError"
      ? new NQueensError(code as ErrorCode, message, details)
      : new ErrorClass(message, details);
  return Object.assign(error, { name }, code && { code }, stack && { stack });
}
