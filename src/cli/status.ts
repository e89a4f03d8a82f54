import { type ErrorCode, messageOf, NQueensError } from "../support/errors.ts";

export const STATUS = { done: 0, negative: 1, badInput: 2, gaveUp: 3, failure: 4, interrupted: 130 } as const;

const STATUS_OF_ERROR: Record<ErrorCode, number> = {
  "invalid-argument": STATUS.badInput,
  "invalid-input": STATUS.badInput,
  "ambiguous-input": STATUS.badInput,
  "too-large": STATUS.badInput,
  unsupported: STATUS.badInput,
  aborted: STATUS.interrupted,
  timeout: STATUS.gaveUp,
  environment: STATUS.failure,
  "self-check": STATUS.failure,
};

/** A command that handles several inputs exits with the highest status among them. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Each clears a progress bar, which a remark would tear. */
export const beforeRemark = new Set<() => void>();

/** Anything that is not a result goes to standard error. */
export function remark(text: string): void {
  for (const clear of beforeRemark) clear();
  process.stderr.write(`${text}\n`);
}

/** Prints an error as one line, without a stack trace, and raises the exit status to match. */
export function reportError(error: unknown): void {
  remark(`nqueens: ${messageOf(error)}`);
  if (process.env.NQUEENS_DEBUG) console.error(error);
  raiseStatus(error instanceof NQueensError ? STATUS_OF_ERROR[error.code] : STATUS.failure);
}
