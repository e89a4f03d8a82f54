import { NQueensError } from "../../base/support/errors.ts";
import { createRandom, type Random } from "../../base/support/random.ts";
import { ProgressMeter } from "../../base/work/progress.ts";
import type { CountingOptions, Engine } from "../engine.ts";
import { describeRange, firstReaching, sizeOf } from "./ledger.ts";
import type { SourcedSubtotal } from "./overlaps.ts";
import { PASSES, type Pass, workOfAll } from "./passes.ts";
import { type Tally, toThirds } from "./tally.ts";

export interface AuditReport {
  seed: number;
  /** How many subtotals were recounted, and how many there are. */
  recounted: number;
  subtotals: number;
  /** The pieces in those recounted. A folded sum holds many. */
  pieces: number;
}

/** Keeps an even random choice of the subtotals that stream past (reservoir sampling), and recounts them. */
export class Audit {
  readonly #size: number;
  readonly #seed: number;
  readonly #random: Random;
  readonly #chosen: (SourcedSubtotal & { pass: Pass })[] = [];
  #seen = 0;

  constructor(size: number, seed: number) {
    this.#size = size;
    this.#seed = seed;
    this.#random = createRandom(seed);
  }

  offer(pass: Pass, subtotal: SourcedSubtotal): void {
    const at = this.#seen < this.#size ? this.#seen : this.#random.below(this.#seen + 1);
    this.#seen++;
    if (at < this.#size) this.#chosen[at] = { ...subtotal, pass };
  }

  async recount(tally: Tally, engine: Engine, options: CountingOptions): Promise<AuditReport> {
    const total = this.#chosen.reduce((work, claim) => work + tally.plan(claim.pass).workOf(claim), 0);
    const meter = new ProgressMeter({ total, expectedPace: engine.threads }, options.onProgress);
    for (const pass of PASSES) {
      const claims = this.#chosen.filter((claim) => claim.pass === pass).sort((a, b) => a.from - b.from);
      if (claims.length === 0) continue;
      const plan = tally.plan(pass);
      const found = claims.map(() => 0n);
      await engine.count(tally.task(pass), claims, workOfAll(plan, claims), (range, solutions) => {
        for (const [at, each] of solutions.entries())
          found[firstReaching(claims, range.from + at)] += toThirds(each);
        meter.advance(plan.workOf(range));
      });
      for (const [at, claim] of claims.entries()) {
        if (claim.thirds === found[at]) continue;
        const stored = `${claim.source} gives ${claim.thirds} thirds for ${describeRange(claim)} of the ${pass} pass`;
        throw new NQueensError(
          "self-check",
          `The audit (seed ${this.#seed}) failed: ${stored}, but a recount gives ${found[at]}.`,
        );
      }
    }
    meter.finish();
    return {
      seed: this.#seed,
      recounted: this.#chosen.length,
      subtotals: this.#seen,
      pieces: sizeOf(this.#chosen),
    };
  }
}
