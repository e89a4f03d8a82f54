import { refuseValue, requireWhole } from "../support/arguments.ts";
import { limits } from "../support/limits.ts";

/** What every cluster function takes. */
export interface ServerOptions {
  /** A redis:// or rediss:// URL. Default: NQUEENS_REDIS_URL, or else redis://127.0.0.1:6379. */
  redis?: string;
  signal?: AbortSignal;
  /** Receives sentences for people: a lost connection, an unsafe server setting, a run joined or refused. */
  onNotice?(text: string): void;
}

export function requireSize(n: unknown): number {
  return requireWhole("The size", n, 0, limits.countSize);
}

export function requireBetween(option: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  return refuseValue([`\`${option}\``, option], `a number from ${min} to ${max}`, value);
}
