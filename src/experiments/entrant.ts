import type { Board } from "../board/board.ts";
import type { Method } from "../methods/method.ts";
import { parseMethod, resolveOptions } from "../methods/options.ts";
import { requireCapability, requireFit } from "../run/fit.ts";
import { runMethod } from "../run/open-method.ts";
import { isModuleName, resolveMethodName } from "../run/own/load.ts";
import { findMethod } from "../run/registry.ts";
import { groupDigits } from "../support/arguments.ts";
import { counted } from "../support/counted.ts";
import { messageOf, NQueensError } from "../support/errors.ts";
import type { ComparedMethod, Trial } from "./comparison.ts";
import type { Plan } from "./plan.ts";
import { isSuccess } from "./rows.ts";
import { Runner } from "./runner.ts";
import type { Job, MethodFacts } from "./trial-worker.ts";

/** A method with its settings and its workers, as one comparison uses it. */
export interface Entrant {
  method: ComparedMethod;
  /** Its name, or its module's URL. */
  source: string;
  facts: MethodFacts;
  runners: Runner[];
}

/** A user's module is loaded in a worker, where whatever it does can be stopped. */
async function factsOf(name: string, source: string, signal?: AbortSignal): Promise<MethodFacts> {
  if (!isModuleName(name)) return findMethod(name);
  const runner = new Runner(source, signal);
  try {
    return await runner.describe();
  } catch (error) {
    // The worker knows the module by its URL, and the user by what they typed.
    if (error instanceof NQueensError)
      throw new NQueensError(
        error.code,
        error.message.replace(source, () => name),
      );
    throw error;
  } finally {
    runner.stop();
  }
}

/** No worker starts before the first run. The caller must stop the runners. */
export async function enter(label: string, plan: Plan, signal?: AbortSignal): Promise<Entrant> {
  const { method: name, options } = parseMethod(label);
  const source = resolveMethodName(name);
  const facts = await factsOf(name, source, signal);
  // A user's method need not declare that it finds them all, since its count is checked.
  if (plan.goal === "all" && !isModuleName(name))
    requireCapability(facts as Method, "find every solution", (can) => can.exhaustive);
  return {
    method: {
      label,
      name: String(facts.name),
      revision: Number(facts.revision) || 1,
      random: Boolean(facts.can.random),
      options: resolveOptions(facts, options),
    },
    source,
    facts,
    runners: Array.from({ length: Math.min(plan.threads, plan.runs) }, () => new Runner(source, signal)),
  };
}

/** Why a method cannot take a board, or null if it can. */
export function misfit({ facts }: Entrant, board: Board): string | null {
  try {
    requireFit(facts as Method, board);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * The driver checks each board that a user's method yields, but not its claims that there is none or
 * that it found them all. Those are held against a built-in method, as far as that gets in the same time.
 */
async function checkClaims(
  trials: Trial[],
  { board, goal, timeout }: Job,
  signal?: AbortSignal,
): Promise<Trial[]> {
  const isClaim = (trial: Trial) => (goal === "all" ? isSuccess(trial) : trial.outcome === "impossible");
  if (!trials.some(isClaim)) return trials;
  const reference = await runMethod(board, { goal, timeout, signal });
  const isExact = goal === "all" && ["solved", "impossible"].includes(reference.outcome);
  const truth = `${isExact ? "" : "at least "}${groupDigits(reference.solutions)}`;
  return trials.map((trial) => {
    const isRight = isExact
      ? trial.solutions === reference.solutions
      : trial.solutions >= reference.solutions;
    if (!isClaim(trial) || isRight) return trial;
    const message = `It ended with ${counted(trial.solutions, "solution")}, but the board has ${truth}.`;
    return { ...trial, outcome: "wrong", message };
  });
}

/** Runs a method on a board with each seed of the plan, after a warm-up. */
export async function runTrials(
  { method, source, runners }: Entrant,
  board: Board,
  { goal, runs, seed, timeout }: Plan,
  { signal, onTrial }: { signal?: AbortSignal; onTrial(finished: number): void },
): Promise<Trial[]> {
  const job = { method: source, options: method.options, board, goal, timeout };
  const trials: Trial[] = [];
  let [next, finished] = [0, 0];
  const work = async (runner: Runner) => {
    await runner.warmUp(job);
    while (next < runs) {
      const run = next++;
      const { queens: _, ...trial } = await runner.attempt(job, (seed + run) >>> 0);
      trials[run] = trial;
      onTrial(++finished);
      // Without randomness, every further run would time out as well.
      if (trial.outcome === "timeout" && !method.random) next = runs;
    }
  };
  await Promise.all(runners.map(work));
  return isModuleName(source) ? checkClaims(trials, job, signal) : trials;
}
