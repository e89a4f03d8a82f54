import { type ErrorCode, NQueensError } from "../internal.ts";
import { messageOf, nameOptions } from "../text.ts";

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

let isOutputUnfinished = false;

/** From now on, output goes beside an existing file and does not replace it. Giving up and Ctrl-C imply this. */
export function markUnfinished(): void {
  isOutputUnfinished = true;
}

export const isUnfinished = () => isOutputUnfinished;

/** A command that handles several inputs exits with the highest status among them. */
export function raiseStatus(status: number): void {
  if (status === STATUS.gaveUp || status === STATUS.interrupted) markUnfinished();
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** The flags of the command that is running, by the names that the library has for them. */
export const flagsInUse = new Map<string, string | undefined>();

/** Rewords the options that a message of the library names: `perColumn` becomes --per-column. */
export function withFlagNames(message: string): string {
  return nameOptions(message, (option, value) => {
    const flag = flagsInUse.get(option);
    if (!flag || value === undefined || value === "true" || flag.startsWith("--no-")) return flag;
    // A shell would take a mark such as * for a pattern.
    return /^[\w.-]+$/.test(value) ? `${flag} ${value}` : `${flag} '${value}'`;
  });
}

/** Each clears a progress bar, which a remark would tear. */
export const beforeRemark = new Set<() => void>();

/** Anything that is not a result goes to standard error. */
export function remark(text: string): void {
  for (const clear of beforeRemark) clear();
  process.stderr.write(`${withFlagNames(text)}\n`);
}

/** Prints an error as one line, without a stack trace, and raises the exit status to match. */
export function reportError(error: unknown): void {
  // The supported versions are just those that can require an ES module.
  const { bun, deno, node } = process.versions;
  const isOldNode = !bun && !deno && !(process.features as { require_module?: boolean }).require_module;
  const hint = isOldNode && !(error instanceof NQueensError) ? ` (Node ${node} is not supported.)` : "";
  remark(`nqueens: ${messageOf(error)}${hint}`);
  if (process.env.NQUEENS_DEBUG) console.error(error);
  raiseStatus(error instanceof NQueensError ? STATUS_OF_ERROR[error.code] : STATUS.failure);
}

/** Gives the seed that was drawn, or says that the given one had no part in the run. */
export function seedRemark(given: number | undefined, used: number | null, method: string): string | null {
  if (given === undefined) return used === null ? null : `Repeat this run with --seed ${used}.`;
  return used === null ? `--seed changes nothing here, since ${method} uses no randomness.` : null;
}

/** For messages that echo a command line, where a URL, whole or not, may have landed in the wrong place. */
export function hideCredentials(text: string): string {
  return text.replace(/(:\/\/.*|[^\s']*:\S*)@/g, "…@").replace(/(pass\w*|auth)=.*/gi, "$1=…");
}
