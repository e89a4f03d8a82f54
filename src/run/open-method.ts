// The one way from a caller's `method` to a run, for built-in methods and users' own alike.

import { NQueensError } from "../base/support/errors.ts";
import type { StopOptions } from "../base/work/deadline.ts";
import { pumpToEnd, takeTurns } from "../base/work/pump.ts";
import type { Counters, OwnMethod } from "../methods/method.ts";
import { type OptionValues, parseMethod } from "../methods/options.ts";
import type { Board } from "../problem/board.ts";
import { type DriveOptions, drive, type RunResult, type Turns } from "./driver.ts";
import { checkClaim } from "./own/claims.ts";
import { adoptMethod, isModuleName, type LoadedMethod } from "./own/load.ts";
import { defaultMethod } from "./planner.ts";
import { describeMethod, findMethod, type MethodDescription } from "./registry.ts";
import type { RunSetup } from "./run.ts";

export interface MethodChoice {
  /**
   * A name from `methods()` with any `:option=value`, or a method of your own, which runs on the calling thread.
   * The asynchronous functions also take a module's path or URL, which runs in a worker.
   */
  method?: string | OwnMethod;
  /** Values for the options that the method declares. */
  options?: Partial<OptionValues>;
}

/** What decides a run. The same settings and revision give the same run everywhere. */
export interface RunSettings extends MethodChoice, Pick<RunSetup, "seed" | "start" | "goal"> {}

function choose(board: Board, settings: RunSettings): Required<MethodChoice> {
  const given = settings.method ?? defaultMethod(board, settings);
  const { method, options } = typeof given === "string" ? parseMethod(given) : { method: given, options: {} };
  return { method, options: { ...options, ...settings.options } };
}

/** For a caller that cannot wait for a worker. */
export function chooseMethodHere(board: Board, settings: RunSettings): [LoadedMethod, Partial<OptionValues>] {
  const { method, options } = choose(board, settings);
  if (typeof method !== "string") return [adoptMethod(method), options];
  if (!isModuleName(method)) return [findMethod(method), options];
  const message = `A synchronous function cannot load ${method}. Import it, and give it as \`method\`.`;
  throw new NQueensError("invalid-argument", message, { option: "method" });
}

export interface RunOptions extends RunSettings, DriveOptions {
  /** Gets the counters some 50 times a second, and once more on abort. Returning a promise pauses the run. */
  onProgress?: (counters: Counters) => unknown;
  /** Sees the method once it is loaded. It may refuse it by throwing, or return more options for its run. */
  onLoaded?: (facts: MethodDescription) => DriveOptions | undefined;
}

async function openMethod(board: Board, settings: RunSettings & StopOptions) {
  const { method } = choose(board, settings);
  if (typeof method === "string" && isModuleName(method))
    return (await import("./own/in-worker.ts")).ModuleInWorker.load(method, settings);
  const [here] = chooseMethodHere(board, settings);
  return { facts: describeMethod(here), drive: drive.bind(null, here), close() {} };
}

/** Runs the chosen method wherever it belongs, and then checks what it has claimed. */
export async function* runInTurns(board: Board, settings: RunOptions): Turns {
  const { method: _, onProgress: __, onLoaded, ...options } = settings;
  const opened = await openMethod(board, settings);
  try {
    const more = { options: choose(board, settings).options, ...onLoaded?.(opened.facts) };
    const result = yield* opened.drive(board, { ...options, ...more });
    const check = checkClaim(result.method, board, result.claim, result.seconds);
    if (result.claim !== null) await pumpToEnd("The check", check, { signal: settings.signal });
    return result;
  } finally {
    opened.close();
  }
}

export function runMethod(board: Board, options: RunOptions = {}): Promise<RunResult> {
  return takeTurns(runInTurns(board, options), ({ counters }) => options.onProgress?.(counters));
}
