import type { Random } from "../../base/support/random.ts";
import type { Guide } from "./guide.ts";
import { Walker } from "./walker.ts";

interface Population {
  /** One particle after another, n columns each. */
  particles: Uint16Array;
  /** The logarithm of each particle's look-ahead. */
  logGuesses: Float64Array;
}

/** Late stages are cheap and risky, so they get more particles: in inverse proportion to √cost. */
function populationAt(n: number, filled: number, starters: number): number {
  const cost = (left: number) => left * left + 4 * n;
  return Math.round(starters * Math.sqrt(cost(n) / cost(n - filled)));
}

/** Systematic resampling: each particle's expected number of copies is in proportion to its weight. */
function resample(
  from: Population,
  weights: Float64Array,
  size: number,
  n: number,
  random: Random,
): Population {
  const next = { particles: new Uint16Array(size * n), logGuesses: new Float64Array(size) };
  const spacing = weights.reduce((sum, weight) => sum + weight, 0) / size;
  const lastAlive = weights.findLastIndex((weight) => weight > 0);
  const phase = random.fraction();
  let parent = 0;
  let reached = weights[0];
  for (let child = 0; child < size; child++) {
    while (reached <= (child + phase) * spacing && parent < lastAlive) reached += weights[++parent];
    next.particles.set(from.particles.subarray(parent * n, (parent + 1) * n), child * n);
    next.logGuesses[child] = from.logGuesses[parent];
  }
  return next;
}

/**
 * One run of sequential Monte Carlo from `starters` empty boards. Returns the natural logarithm of an
 * unbiased estimate of Q(n), which is −∞ if every particle met a dead end.
 */
export function runReplica(guide: Guide, starters: number, random: Random): number {
  const { n, stages } = guide;
  const walker = new Walker(guide);
  let population: Population = {
    particles: Uint16Array.from({ length: n }, (_, column) => column),
    logGuesses: Float64Array.of(0),
  };
  let weights = Float64Array.of(1);
  let filled = 0;
  let logEstimate = 0;
  for (const stage of stages) {
    population = resample(population, weights, populationAt(n, filled, starters), n, random);
    const { particles, logGuesses } = population;
    const isLast = stage === stages.at(-1);
    const logWeights = logGuesses.map((earlierGuess, index) => {
      const particle = particles.subarray(index * n, (index + 1) * n);
      const logWeight = walker.extend(particle, filled, stage.end, random);
      if (logWeight === -Infinity) return logWeight;
      logGuesses[index] = isLast
        ? Math.log(walker.countCompletions(particle, stage.end))
        : walker.lookAhead(particle, stage);
      return logWeight + logGuesses[index] - earlierGuess;
    });
    const greatest = logWeights.reduce((a, b) => Math.max(a, b));
    if (greatest === -Infinity) return greatest;
    weights = logWeights.map((logWeight) => Math.exp(logWeight - greatest));
    logEstimate += greatest + Math.log(weights.reduce((sum, weight) => sum + weight) / weights.length);
    filled = stage.end;
  }
  return logEstimate;
}
