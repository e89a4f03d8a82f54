import { hasCode, messageOf, NQueensError } from "../base/support/errors.ts";
import { pumpToEnd } from "../base/work/pump.ts";
import type { MethodFacts } from "../methods/method.ts";
import { type OptionValues, parseMethod, resolveOptions } from "../methods/options.ts";
import type { Board } from "../problem/board.ts";
import { requireCapability, requireFit } from "../run/fit.ts";
import { refuteCount } from "../run/own/claims.ts";
import { isModuleName } from "../run/own/load.ts";
import { findMethod } from "../run/registry.ts";
import type { ComparedMethod, Trial } from "./comparison.ts";
import { type Entrant, isProgramName, runEachSeed } from "./entrant.ts";
import { isSuccess } from "./rows.ts";
import { lostTrial, Runner } from "./runner.ts";
import type { CompareSettings, NamedBoard } from "./settings.ts";

/** One method of a comparison, with its workers. The caller must `stop` it. */
export class MethodUnderTest implements Entrant {
  readonly #label: string;
  readonly #name: string;
  readonly #settings: CompareSettings;
  readonly #signal: AbortSignal | undefined;
  readonly #runner: Runner;
  #options: OptionValues;
  /** A module that could not be loaded has no facts, and each of its trials gives the reason. */
  #facts: MethodFacts | undefined;
  #loadFailure = "";

  constructor(label: string, settings: CompareSettings, signal: AbortSignal | undefined) {
    if (isProgramName(label)) {
      const message = `${label} is a program. Only the compare of "nqueens/node" runs programs.`;
      throw new NQueensError("unsupported", message, { option: "methods" });
    }
    ({ method: this.#name, options: this.#options } = parseMethod(label));
    this.#label = label;
    this.#settings = settings;
    this.#signal = signal;
    this.#runner = new Runner(this.#name, signal, settings.timeout);
  }

  async load(): Promise<ComparedMethod> {
    const [label, isOwn] = [this.#label, isModuleName(this.#name)];
    try {
      this.#facts = isOwn ? await this.#runner.facts() : findMethod(this.#name);
    } catch (error) {
      if (!isOwn || hasCode(error, "aborted")) throw error;
      this.#loadFailure = messageOf(error);
      return { label, name: this.#name, revision: 1, random: false, options: this.#options };
    }
    const { name, revision, can } = this.#facts;
    // A user's method need not declare that it finds them all, since its count is checked.
    if (this.#settings.goal === "all" && !isOwn)
      requireCapability(this.#facts, "find every solution", ({ exhaustive }) => exhaustive);
    const options = resolveOptions(this.#facts, this.#options);
    this.#options = options;
    return {
      label,
      name: String(name),
      revision: Number(revision) || 1,
      random: Boolean(can.random),
      options,
    };
  }

  /** Why the method cannot take a board, or null if it can. */
  misfit(board: Board): string | null {
    try {
      if (this.#facts) requireFit(this.#facts, board);
      return null;
    } catch (error) {
      return messageOf(error);
    }
  }

  /** Runs the method on a board with each seed, after a warm-up. */
  async runTrials({ board }: NamedBoard, onTrial: (finished: number) => void): Promise<Trial[]> {
    const { goal, timeout } = this.#settings;
    const settings = { options: this.#options, board, goal, timeout };
    const trials = await runEachSeed(this.#settings, {
      onTrial,
      isRandom: Boolean(this.#facts?.can.random),
      warmUp: () => this.#facts && this.#runner.warmUp(settings),
      attempt: async (seed) => {
        const { queens: _, ...trial } = this.#facts
          ? await this.#runner.attempt(settings, seed)
          : lostTrial(seed, "error", this.#loadFailure);
        return trial;
      },
    });
    return isModuleName(this.#name) ? this.#markFalseClaims(trials, board) : trials;
  }

  stop(): void {
    this.#runner.stop();
  }

  /** The check runs once for each claimed number, after the timed runs. */
  async #markFalseClaims(trials: Trial[], board: Board): Promise<Trial[]> {
    const { goal, timeout } = this.#settings;
    const claims = trials.filter((trial) =>
      goal === "all" ? isSuccess(trial) : trial.outcome === "impossible",
    );
    for (const claimed of new Set(claims.map(({ solutions }) => solutions))) {
      const check = refuteCount(board, claimed, timeout, goal);
      const message = await pumpToEnd("The check", check, { signal: this.#signal });
      for (const trial of claims)
        if (message && trial.solutions === claimed) Object.assign(trial, { outcome: "wrong", message });
    }
    return trials;
  }
}
