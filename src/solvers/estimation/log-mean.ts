import { studentQuantile } from "../../base/support/statistics.ts";

/** The mean of independent estimates that arrive as natural logarithms, and are too large to leave them. */
export class LogMean {
  replicas = 0;
  /** The sums are in units of e to this power: the first estimate above 0. */
  #logUnit = -Infinity;
  #sum = 0;
  #sumOfSquares = 0;

  add(logEstimate: number): void {
    this.replicas++;
    if (logEstimate === -Infinity) return;
    if (this.#logUnit === -Infinity) this.#logUnit = logEstimate;
    const estimate = Math.exp(logEstimate - this.#logUnit);
    this.#sum += estimate;
    this.#sumOfSquares += estimate ** 2;
  }

  /** Student's 95% interval, on logarithms to base 10 since the estimates lean to the right. Needs two replicas. */
  interval(): Record<"log10" | "low" | "high", number | null> {
    if (this.#sum === 0) return { log10: null, low: null, high: null };
    const mean = this.#sum / this.replicas;
    const variance = Math.max(0, this.#sumOfSquares - this.#sum * mean) / (this.replicas - 1);
    const relativeError = Math.sqrt(variance / this.replicas) / mean;
    const margin = (studentQuantile(0.975, this.replicas - 1) * relativeError) / Math.LN10;
    const log10 = (this.#logUnit + Math.log(mean)) / Math.LN10;
    return { log10, low: log10 - margin, high: log10 + margin };
  }
}
