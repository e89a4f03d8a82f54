import { createHash } from "node:crypto";
import { refuseValue } from "../../base/support/arguments.ts";
import { type BoardInput, isConstrained } from "../../problem/board.ts";
import { toCountable } from "../count.ts";
import { inStandardOrder } from "../ledger/tally.ts";

/** What every cluster function takes. */
export interface ServerOptions {
  /** A redis:// or rediss:// URL. Default: NQUEENS_REDIS_URL, or else redis://127.0.0.1:6379. */
  redis?: string;
  signal?: AbortSignal;
  /** Receives sentences for people: a lost connection, an unsafe server setting, a run joined or refused. */
  onNotice?(text: string): void;
}

/** An empty board's size, or for any other board its size and a digest, as in 13-5f3a9c01d2e4. */
export type RunName = number | string;

export const RUN_NAME = /^\d{1,4}-[0-9a-f]{12}$/;

export const sizeIn = (name: RunName) => Number.parseInt(String(name), 10);

/** For messages: "size 24", or "board 13-5f3a9c01d2e4". */
export const runWords = (name: RunName) => `${RUN_NAME.test(`${name}`) ? "board" : "size"} ${name}`;

/** A run is asked for by its board or by its name. */
export function nameOf(given: BoardInput | string): RunName {
  if (typeof given === "string" && RUN_NAME.test(given)) return given;
  const isSize = typeof given === "string" && /^\d+$/.test(given);
  const board = inStandardOrder(toCountable(isSize ? Number(given) : (given as BoardInput)));
  if (!isConstrained(board)) return board.n;
  return `${board.n}-${createHash("sha256").update(JSON.stringify(board)).digest("hex").slice(0, 12)}`;
}

export function requireBetween(option: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  return refuseValue([`\`${option}\``, option], `a number from ${min} to ${max}`, value);
}
