/** The stable part of an error: programs branch on it, and the CLI maps it to an exit status. */
export type ErrorCode =
  /** An argument, option or flag is of the wrong kind or out of range. */
  | "invalid-argument"
  /** A file or text cannot be read as what was asked for. */
  | "invalid-input"
  /** A text has several readings with different answers; the message names what settles it. */
  | "ambiguous-input"
  /** The input is past a documented limit. */
  | "too-large"
  /** The method or format cannot do this job on this board. */
  | "unsupported"
  /** The caller's signal stopped the work. */
  | "aborted"
  /** The time ran out on a function whose result has no outcome to say so. */
  | "timeout"
  /** A disk, a connection or a worker failed. */
  | "environment"
  /** A result failed a self-check, and was withheld. */
  | "self-check";

/**
 * The only error that the library throws on purpose. Its message names the cause and the place. An option
 * appears there as a program would write it, in backticks, and `nameOptions` rewords it for a front end.
 */
export class NQueensError extends Error {
  override readonly name = "NQueensError";
  readonly code: ErrorCode;
  /** The option that is at fault, or that would settle the matter. */
  readonly option: string | undefined;
  /** The line of the text that is at fault, counted from 1. */
  readonly line: number | undefined;

  constructor(code: ErrorCode, message: string, details?: ErrorOptions & { option?: string; line?: number }) {
    super(message, details);
    this.code = code;
    this.option = details?.option;
    this.line = details?.line;
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is NQueensError {
  return error instanceof NQueensError && codes.includes(error.code);
}

/** For work whose failure only means that there is nothing, as with a file that may be gone at any moment. */
export function orNothing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function abortError(signal?: AbortSignal): NQueensError {
  return new NQueensError("aborted", "Stopped before the end.", { cause: signal?.reason });
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortError(signal);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export { quote } from "./text.ts";
